"""What the server says to a participant."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import yaml


def says(key: str, /, **values: object) -> str:
    return _entries()[key].format(**values)


@cache
def _entries() -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_name("wording.yml").read_bytes()))
