"""`python -m benchmarks [PART...]` prints the table of docs/performance.md."""

from __future__ import annotations

import argparse
import os
import platform
import re
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks import served
from benchmarks.checking import checking
from benchmarks.costliest import costliest
from benchmarks.figure import Figure, table
from benchmarks.scale import scale
from suspect_app.runtime.steps import announce
from tests.servers import ROOT, Server

SERVED = {"stock": served.beside_stock, "length": served.length, "memory": served.memory}
PARTS = [*SERVED, "core", "check"]


def measure(parts: Sequence[str]) -> Iterator[Figure]:
    if wanted := [part for part in SERVED if part in parts]:
        # Not in the system's temporary folder, which may be memory, where a commit costs nothing.
        (ROOT / "build").mkdir(exist_ok=True)
        began = time.perf_counter()
        with (
            tempfile.TemporaryDirectory(dir=ROOT / "build") as folder,
            Server(Path(folder)) as server,
        ):
            yield Figure("Start to Ready", "s", time.perf_counter() - began, at_most=20)
            for part in wanted:
                announce(f"Measuring {part}...")
                yield from SERVED[part](server)
    if "core" in parts:
        announce("Measuring core...")
        yield from scale()
        yield from costliest()
    if "check" in parts:
        announce("Measuring check...")
        yield from checking()


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            processor = named[1]
    memory = psutil.virtual_memory().total / 2**30
    return f"{os.cpu_count()} cores of {processor}, {memory:.0f} GiB, {platform.system()}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    load = os.getloadavg()[0]
    print(table(list(measure(parts))))
    print(f"\nMeasured on {hardware()}, with a load average of {load:.1f} at the start.")


if __name__ == "__main__":
    main()
