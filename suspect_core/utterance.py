"""What the interviewer said, with whatever a language pipeline found in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

# Turns sentences into vectors of length 1. Without one, sentences are compared by their words.
Encoder = Callable[[Sequence[str]], Sequence[Sequence[float]]]


@dataclass(frozen=True)
class TaggedWord:
    start: int
    end: int
    tag: str  # a universal part of speech: NOUN, VERB, PROPN...


@dataclass(frozen=True)
class FoundTime:
    """A time as Duckling read it against the case's clock, without a zone."""

    start: int
    end: int
    begin: datetime | None  # None in an interval that is open at that side
    until: datetime | None  # exclusive; None for a single value too
    grain: str  # second, minute, hour, day, week, month or year
    interval: bool = False


@dataclass(frozen=True)
class Utterance:
    """Only the text is needed; the rest sharpens the reading."""

    text: str
    intent: str | None = None
    confidence: float = 0.0
    words: tuple[TaggedWord, ...] = ()
    times: tuple[FoundTime, ...] = ()
