"""Stretches of time on a case's own clock, which has no zone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True, order=True)
class Span:
    """Includes its beginning and excludes its end. Equal ends make an instant."""

    begin: datetime
    end: datetime

    @property
    def instant(self) -> bool:
        return self.begin == self.end

    @property
    def length(self) -> timedelta:
        return self.end - self.begin

    def holds(self, moment: datetime) -> bool:
        return moment == self.begin or self.begin < moment < self.end

    def overlaps(self, other: Span) -> bool:
        return self.holds(other.begin) or other.holds(self.begin)

    def without(self, holes: Iterable[Span]) -> list[Span]:
        """What is left once the holes are cut out."""
        pieces, begin = [], self.begin
        for hole in sorted(hole for hole in holes if hole.overlaps(self)):
            pieces.append(Span(begin, hole.begin))
            begin = max(begin, hole.end)
        if not pieces:
            return [self]
        return [piece for piece in (*pieces, Span(begin, self.end)) if piece.begin < piece.end]

    def shifted(self, by: timedelta) -> Span:
        return Span(self.begin + by, self.end + by)
