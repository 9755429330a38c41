"""Installs packages from conda-forge: `python conda.py PREFIX SPEC...`.

This runs as a script in the builder's own small environment, the only one with py-rattler.
"""

from __future__ import annotations

import argparse
import asyncio
import sys

from rattler import VirtualPackage, install, solve

CHANNELS = ["conda-forge"]


async def _install(prefix: str, specs: list[str]) -> None:
    records = await solve(CHANNELS, specs, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("prefix")
    parser.add_argument("specs", nargs="+")
    arguments = parser.parse_args()
    asyncio.run(_install(arguments.prefix, arguments.specs))
