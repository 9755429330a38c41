"""Fills in the sentences of the game and of his concessions, which are kept in data files."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from random import Random

from suspect_core.resources.shipped import shipped


class Wording:
    """Each key of the file has one sentence, or a list to draw from."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __call__(self, key: str, seed: int = 0, /, **values: object) -> str:
        entry = self._entries[key]
        template = entry if isinstance(entry, str) else Random(f"{key} {seed}").choice(entry)
        return template.format(**values)

    @cached_property
    def _entries(self) -> Mapping[str, str | list[str]]:
        return dict(shipped(self._path))
