"""The word lists of small talk."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import msgspec

from suspect_core.resources.shipped import shipped


@dataclass(frozen=True)
class Vocabulary:
    pet_questions: tuple[str, ...]
    suggestions: dict[str, tuple[str, str]]


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(shipped("talk/words.yml"), Vocabulary)
