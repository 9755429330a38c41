"""Moves a command from the user's own Python into the runtime."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from suspect_app.runtime import places
from suspect_app.runtime.build import build, check_platform


def enter_runtime(arguments: Sequence[str]) -> None:
    """Returns if this Python has Rasa. Otherwise the runtime's Python takes over the process."""
    if sys.version_info[:2] == (3, 10) and find_spec("rasa") and find_spec("duckling"):
        return
    check_platform()
    python = str(build(places.runtime_dir()))
    os.execve(python, [python, "-m", "suspect_app.cli", *arguments], environment())


def environment() -> dict[str, str]:
    """What the runtime's processes start with."""
    return {
        "OPENBLAS_NUM_THREADS": "1",  # one sentence at a time gains nothing from threads
        "OMP_NUM_THREADS": "1",
        "TOKENIZERS_PARALLELISM": "false",
        "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
        **{name: value for name, value in os.environ.items() if name != "PYTHONHOME"},
        "PYTHONPATH": str(places.project_dir()),
        "PYTHONNOUSERSITE": "1",
        "TF_CPP_MIN_LOG_LEVEL": "3",
        "RASA_TELEMETRY_ENABLED": "false",
    }
