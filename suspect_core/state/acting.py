"""What is kept for an actor between turns. Both lists are bounded."""

from __future__ import annotations

from dataclasses import dataclass

from suspect_core.case.span import Span


@dataclass(frozen=True)
class Exchange:
    asked: str
    said: str
    when: Span | None = None  # the time under discussion, if an improvised line is about one


@dataclass(frozen=True)
class Acting:
    recent: tuple[Exchange, ...] = ()
    improvised: tuple[Exchange, ...] = ()
