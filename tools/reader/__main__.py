"""Trains each network whose corpus has changed since its weights were made."""

from __future__ import annotations

from multiprocessing import get_context

from suspect_core.reader.network import WEIGHTS
from tools.reader import corpus, networks, pressure, recipes


def main() -> None:
    if not (WEIGHTS / "meaning.onnx.gz").exists():
        networks.export_words()
        networks.export(networks.Meaning(), "meaning")
    with get_context("spawn").Pool(2) as pool:
        pool.map(_refresh, [("reader",), ("judge", "chooser")])
    if corpus.is_stale("pressure"):
        pressure.rebuild()


def _refresh(names: tuple[str, ...]) -> None:
    for name in filter(corpus.is_stale, names):
        recipes.rebuild(name)


if __name__ == "__main__":
    main()
