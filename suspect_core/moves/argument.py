"""The case that a player makes with a charge, and its grades."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True)
class Argument:
    how: str = ""
    why: str = ""
    evidence: tuple[str, ...] = ()  # ids of items
    rest: tuple[str, ...] = ()  # the sentences of a charge in words, which may say either


class Aspect(str, Enum):
    HOW = "how"
    WHY = "why"
    EVIDENCE = "evidence"


class Mark(str, Enum):
    RIGHT = "right"
    PARTLY = "partly"
    WRONG = "wrong"
    MISSING = "missing"


@dataclass(frozen=True)
class Point:
    aspect: Aspect
    mark: Mark
    text: str  # with the right answer


@dataclass(frozen=True)
class Picks:
    """Answers to choose from. They give nothing away, so the right one may not be there yet."""

    how: tuple[str, ...] = ()
    why: tuple[str, ...] = ()
