"""What each of the three servers does for itself when `suspect` starts it."""

from __future__ import annotations

import gc
import logging
import os
import signal
import sys
import threading
from dataclasses import dataclass


@dataclass(frozen=True)
class _Absent:
    """An import hook that makes some packages look as if they were not installed."""

    packages: tuple[str, ...]

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.packages:
            raise ModuleNotFoundError(f"This server does without {name}.", name=name)


def prepare(name: str, *, without: tuple[str, ...] = ()) -> None:
    """`without` names large libraries that others import merely because they are installed."""
    threading.Thread(target=_follow_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the supervisor's to act on
    sys.meta_path.insert(0, _Absent(without))
    # Rasa's old libraries warn by the dozen, and reset any filter that is put on them.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True
    logging.basicConfig(level=logging.WARNING, format=f"%(asctime)s {name}: %(message)s")
    logging.getLogger("sanic.error").setLevel(logging.ERROR)  # it advises debug mode at a terminal
    gc.disable()


def settle() -> None:
    """Call once loaded: the collector then never walks the models and modules again."""
    gc.collect()
    gc.freeze()
    gc.enable()


def _follow_parent() -> None:
    """Standard input is a pipe from the supervisor, which closes even if that is killed."""
    os.read(0, 1)
    os._exit(0)
