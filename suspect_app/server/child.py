"""What each of the three servers does for itself when `suspect` starts it."""

from __future__ import annotations

import gc
import logging
import os
import signal
import sys
import threading
import warnings


def prepare(name: str, *, without: tuple[str, ...] = ()) -> None:
    """`without` names large libraries that others import merely because they are installed."""
    threading.Thread(target=_follow_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the supervisor's to act on
    sys.modules.update(dict.fromkeys(without))  # type: ignore[arg-type]
    warnings.simplefilter("ignore")
    logging.basicConfig(level=logging.WARNING, format=f"%(asctime)s {name}: %(message)s")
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
