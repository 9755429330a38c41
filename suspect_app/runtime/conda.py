"""Installs packages from conda-forge: `python conda.py PREFIX SPEC... [--bare SPEC]`.

This runs as a script in the builder's own small environment, the only one with py-rattler.
"""

from __future__ import annotations

import argparse
import asyncio
import sys

from rattler import Gateway, VirtualPackage, install, solve

CHANNELS = ["conda-forge"]


async def _install(prefix: str, specs: list[str], bare: list[str]) -> None:
    gateway = Gateway()
    records = await solve(CHANNELS, specs, gateway, virtual_packages=VirtualPackage.detect())
    for spec in bare:
        (found,) = await gateway.query(CHANNELS, ["noarch"], [spec], recursive=False)
        records.append(max(found, key=lambda record: record.build_number))
    await install(records, prefix, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("prefix")
    parser.add_argument("specs", nargs="+")
    parser.add_argument("--bare", action="append", default=[], help="without its dependencies")
    arguments = parser.parse_args()
    asyncio.run(_install(arguments.prefix, arguments.specs, arguments.bare))
