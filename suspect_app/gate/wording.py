"""The gate's own sentences about a player's games."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import yaml


def says(key: str, /, **values: object) -> str:
    return str(_entries()[key]).format(**values)


def word_list(key: str) -> list[str]:
    return str(_entries()[key]).split()


@cache
def _entries() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("wording.yml").read_bytes()))
