"""The word lists of small talk, and the bare form in which remarks are compared."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import msgspec

from suspect_core.affect.sentences import words
from suspect_core.shipped import shipped

_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")  # "hellooo"


@dataclass(frozen=True)
class Vocabulary:
    spellings: dict[str, str]
    padding: frozenset[str]
    openers: frozenset[str]
    assent: tuple[str, ...]
    pet_questions: tuple[str, ...]
    suggestions: dict[str, tuple[str, str]]


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(shipped("talk/words.yml"), Vocabulary)


@cache
def decoys() -> tuple[str, ...]:
    return msgspec.convert(shipped("talk/decoys.yml"), tuple[str, ...])


def bare(text: str, names: Collection[str] = ()) -> str:
    """A remark as a speech recogniser might give it, without padding or the names he is called."""
    known = vocabulary()
    said = [known.spellings.get(w, w) for w in words(_DRAWN_OUT.sub(r"\1", text.casefold()))]
    kept = [i for i, word in enumerate(said) if word not in known.padding and word not in names]
    first = next((i for i in kept if said[i] not in known.openers), None)
    return " ".join(said if first is None else said[first : kept[-1] + 1])
