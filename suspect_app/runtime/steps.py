"""Slow set-up work that is announced, done once, and taken up again after an interruption."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from suspect_app.errors import CommandError


def announce(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(doing: str, *command: str | Path, **options: Any) -> None:
    announce(f"{doing}...")
    if subprocess.run(command, stdout=sys.stderr, check=False, **options).returncode:
        raise CommandError(
            f"{doing} failed, for the reason above. Run the command again; downloads are kept."
        )


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Makes other processes wait for their turn in a folder. The lock dies with its holder."""
    import fcntl  # absent on Windows, where the user must get as far as the platform check

    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            announce(f"Waiting for another process that is working in {folder}...")
            fcntl.flock(file, fcntl.LOCK_EX)
        yield
