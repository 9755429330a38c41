"""Reads the data files that come with the package."""

from __future__ import annotations

from importlib.resources import files
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def shipped(path: str) -> Any:
    """The contents of a YAML file, named by its path inside the package."""
    return yaml.load(files("suspect_core").joinpath(path).read_text(encoding="utf-8"), _LOADER)
