"""Makes `rasa run` and `rasa shell` listen on loopback unless they are given `--interface`.

Rasa 3.6 loads one plugin, and looks for it under this name. It is loaded for every project that
this runtime's `rasa` runs, so it imports nothing of ours.
"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, _SubParsersAction

import pluggy


def init_hooks(manager: pluggy.PluginManager) -> None:
    manager.register(sys.modules[__name__])


@pluggy.HookimplMarker("rasa")
def refine_cli(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    for command in ("run", "shell"):
        subparsers.choices[command].set_defaults(interface="127.0.0.1")
