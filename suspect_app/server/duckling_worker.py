"""Duckling in a process of its own, which dies if one text takes too long.

Duckling tries every way to combine neighbouring times. Sixteen weekdays in a row take it minutes,
nothing can interrupt it, and every other player would wait. Such a text is made of plain days and
clock times, which the core reads without help.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile

CPU_SECONDS = 0.5  # for one text
# Duckling's patterns do not compile in a locale without UTF-8, or in one that is not installed.
_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


class Worker:
    def __init__(self) -> None:
        self._start()

    def parse(self, text: str, seconds: int) -> str:
        """The times in a text as Duckling's JSON, read at so many seconds since the epoch."""
        if self._process.poll() is not None:
            self._start()
        assert self._process.stdin and self._process.stdout
        print(json.dumps([text, seconds]), file=self._process.stdin, flush=True)
        if found := self._process.stdout.readline():
            return found
        self._process.communicate()
        if self._process.returncode != -signal.SIGPROF:
            raise ChildProcessError(f"Duckling stopped with status {self._process.returncode}.")
        return "[]"

    def _start(self) -> None:
        self._process: subprocess.Popen[str] = subprocess.Popen(
            [sys.executable, "-I", __file__],
            env={**os.environ, "LC_ALL": _LOCALE},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )


def _work() -> None:
    import duckling  # starts Haskell's runtime

    # A case's clock has no zone. Duckling takes a zone that it does not know for UTC.
    with tempfile.TemporaryDirectory() as empty:
        no_zones = duckling.load_time_zones(empty)
    english = duckling.default_locale_lang(duckling.parse_lang("EN"))
    times = duckling.parse_dimensions(["time"])
    for line in sys.stdin:
        text, seconds = json.loads(line)
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)  # whose signal ends the process
        context = duckling.Context(duckling.parse_ref_time(no_zones, "UTC", seconds), english)
        found = duckling.parse_text(text.replace("\0", " "), context, times, False)
        sys.stdout.buffer.write(f"{found}\n".encode())
        sys.stdout.flush()


if __name__ == "__main__":
    _work()
