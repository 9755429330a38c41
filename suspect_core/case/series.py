"""Events that happen more than once. Each occasion is an event of its own."""

from __future__ import annotations

from calendar import FRIDAY, monthrange
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import count, takewhile

from suspect_core.case.model import Event, Repeat
from suspect_core.case.span import Span

_DAYS_APART = {Repeat.DAILY: 1, Repeat.WEEKDAYS: 1, Repeat.WEEKLY: 7, Repeat.FORTNIGHTLY: 14}


def later_spans(
    first: Span, repeats: Repeat, until: datetime, skipped: Collection[date]
) -> Iterator[Span]:
    """Those that begin before `until`."""
    begins = (_begin(first.begin, repeats, step) for step in count(1))
    for begin in takewhile(lambda each: each < until, begins):
        rests = repeats is Repeat.WEEKDAYS and begin.weekday() > FRIDAY
        if not rests and begin.date() not in skipped:
            yield first.shifted(begin - first.begin)


def occasions_of(key: str, events: Iterable[Event]) -> list[Event]:
    """All that an id names: one event, or every occasion of a series."""
    return [event for event in events if key in (event.id, event.series)]


def once_each(events: Iterable[Event]) -> list[Event]:
    """A series is told once, by its last occasion."""
    return sorted({e.series or e.id: e for e in events}.values(), key=lambda e: e.span.begin)


def is_remnant(event: Event) -> bool:
    """Whether it is the rest of an occasion that something else broke into."""
    return event.id.endswith("~")


def giving_way(events: Sequence[Event], apart: Callable[[Event, Event], bool]) -> Iterator[Event]:
    """A habit is broken off wherever a single event, or a rarer habit, has its doer elsewhere."""
    rarity = {each: rank for rank, each in enumerate((*Repeat, None))}
    rivals = {
        rank: [event for event in events if rarity[event.repeats] > rank]
        for rank in {rarity[event.repeats] for event in events}
    }
    for event in events:
        holes = (
            other.span
            for other in rivals[rarity[event.repeats]]
            if other.span.overlaps(event.span)
            and event.subject in (other.subject or "", *other.agents)
            and apart(event, other)
        )
        for number, span in enumerate(event.span.without(holes)):
            yield replace(event, id=event.id + "~" * number, span=span)


def _begin(first: datetime, repeats: Repeat, step: int) -> datetime:
    if repeats is not Repeat.MONTHLY:
        return first + timedelta(days=step * _DAYS_APART[repeats])
    year, month = divmod(first.year * 12 + first.month - 1 + step, 12)
    return first.replace(year, month + 1, min(first.day, monthrange(year, month + 1)[1]))
