"""Lays out the debrief's charts. Positions are percentages, so a chart fits any width."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import count, groupby

from suspect_core.case.span import Span
from suspect_core.tools.debrief.claims import Claim, Happening, Timeline
from suspect_core.tools.debrief.transcript import Exchange

_DAY = timedelta(days=1)
_MOST_TICKS = 7


@dataclass(frozen=True)
class TurnAxis:
    last: int

    def at(self, turn: int) -> float:
        return round(100 * turn / max(self.last, 1), 2)

    @property
    def ticks(self) -> range:
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if math.ceil((self.last + 1) / step) <= _MOST_TICKS)
        return range(0, self.last + 1, step)


@dataclass(frozen=True)
class Stretch:
    """Turns in a row with the same suspect, or the same mood."""

    label: str
    exchanges: tuple[Exchange, ...]

    @property
    def first(self) -> int:
        return self.exchanges[0].turn

    @property
    def last(self) -> int:
        return self.exchanges[-1].turn

    @property
    def moods(self) -> list[Stretch]:
        return _stretches(self.exchanges, lambda each: each.feeling.word)

    def points(self, feeling: str, axis: TurnAxis) -> str:
        """One figure of his mood as a line, in a square of 100 with +1 at the top."""
        return " ".join(
            f"{axis.at(each.turn)},{50 - 50 * getattr(each.feeling, feeling):.1f}"
            for each in self.exchanges
        )


def visits(transcript: Sequence[Exchange]) -> list[Stretch]:
    return _stretches(transcript, lambda each: each.name)


def _stretches(exchanges: Sequence[Exchange], label: Callable[[Exchange], str]) -> list[Stretch]:
    return [Stretch(key, tuple(group)) for key, group in groupby(exchanges, label)]


@dataclass(frozen=True)
class Bar:
    left: float
    width: float
    shows: Happening | Claim


@dataclass(frozen=True)
class Row:
    """A claim is written out once, and only if it is a lie or bears on a secret."""

    happening: Happening
    claims: tuple[Claim, ...]
    references: dict[str, list[int]]  # the turns of the other claims, by why they are left out


@dataclass(frozen=True)
class Day:
    name: str
    date: date
    truth: tuple[Bar, ...]
    claims: tuple[Bar, ...]
    rows: tuple[Row, ...]  # the events that begin on it, and were secret or spoken of


def days(timeline: Timeline) -> Iterator[Day]:
    """Only the days with a secret or a claim, since a case may span years."""
    made = {claim.id: claim for each in timeline.happenings for claim in each.claims}
    claims = [*made.values(), *timeline.loose]
    for day, rows in groupby(_rows(timeline), lambda row: row.happening.span.begin.date()):
        notable = tuple(row for row in rows if row.happening.secret or row.happening.claims)
        if notable:
            truth = _bars(timeline.happenings, day)
            yield Day(timeline.name, day, truth, _bars(claims, day), notable)


def _rows(timeline: Timeline) -> Iterator[Row]:
    written: set[Claim] = set()
    for happening in timeline.happenings:
        fresh: list[Claim] = []
        references: defaultdict[str, set[int]] = defaultdict(set)
        for claim in happening.claims:
            if not (claim.lie or happening.secret):
                references["truthful"].add(claim.turn)
            elif claim in written:
                references["continued"].add(claim.turn)
            else:
                fresh.append(claim)
        written.update(fresh)
        yield Row(happening, tuple(fresh), {key: sorted(references[key]) for key in references})


def _bars(items: Sequence[Happening | Claim], day: date) -> tuple[Bar, ...]:
    """The widest first, so that it hides no other."""
    midnight = datetime.combine(day, time())
    whole = Span(midnight, midnight + _DAY)
    bars = []
    for item in items:
        if item.span and item.span.overlaps(whole):
            begin, end = max(item.span.begin, whole.begin), min(item.span.end, whole.end)
            left, width = (begin - midnight) / _DAY, (end - begin) / _DAY
            bars.append(Bar(round(100 * left, 2), round(100 * width, 2), item))
    return tuple(sorted(bars, key=lambda bar: -bar.width))
