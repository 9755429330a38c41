"""Events in order of time, and the arithmetic of their spans."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from itertools import accumulate

from suspect_core.case.model import Event
from suspect_core.case.span import Span


class Timeline:
    """Finds the events of a stretch of time without going through them all."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = tuple(sorted(events, key=lambda event: event.span))
        self._begins = [event.span.begin for event in self.events]
        self._reach = list(accumulate((event.span.end for event in self.events), max))

    def during(self, span: Span) -> list[Event]:
        nearby = self.events[
            bisect_left(self._reach, span.begin) : bisect_right(self._begins, span.end)
        ]
        return [event for event in nearby if event.span.overlaps(span)]

    def before(self, moment: datetime) -> Event | None:
        """Of the events that begin before the moment, the one that ends last."""
        count = bisect_left(self._begins, moment)
        return self.events[bisect_left(self._reach, self._reach[count - 1])] if count else None

    def after(self, moment: datetime) -> Event | None:
        index = bisect_left(self._begins, moment)
        return self.events[index] if index < len(self.events) else None


def end_place(event: Event) -> str | None:
    return event.destination or event.place


def hull(spans: Iterable[Span]) -> Span:
    begins, ends = zip(*((span.begin, span.end) for span in spans), strict=True)
    return Span(min(begins), max(ends))


def common(one: Span, other: Span) -> Span:
    """The part that two overlapping spans share."""
    return Span(max(one.begin, other.begin), min(one.end, other.end))


without = Span.without


def whole_days(span: Span) -> Span:
    last = max(span.begin, span.end - timedelta.resolution)
    begin, end = (datetime.combine(moment.date(), time()) for moment in (span.begin, last))
    return Span(begin, end + timedelta(days=1))
