"""The lines of wording.yml."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import yaml


@cache
def wording(channel: str) -> dict[str, str]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())[channel])
