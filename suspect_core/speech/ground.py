"""What both sides already have in mind, so that he need not spell it out."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Ground:
    day: date | None = None  # the one under discussion, if it has been named aloud
    here: str | None = None  # the place of the last exchange
    people: tuple[str, ...] = ()  # who need no full name
    deeds: tuple[str, ...] = ()  # the events in which he has said what he did
    exact: bool = False  # a literal mind never says "about" of a time
