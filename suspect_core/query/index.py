"""Finds the events that meet some conditions without reading the whole timeline."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.query.conditions import OF_OCCASIONS, fits, holders, matches
from suspect_core.query.model import Condition, Operator

_KEYED = frozenset({Operator.EQUAL, Operator.EVENT, Operator.AT, Operator.TO, Operator.FROM})
_LONGEST_SCAN = 400  # days


class _Index:
    """The positions of the events, by every id and action in them and by every day."""

    def __init__(self, world: World) -> None:
        self._all = range(len(world.events))
        self._postings: dict[str | int, list[int]] = defaultdict(list)
        for position, event in enumerate(world.events):
            keys = {event.id, event.action, *event.reasons, *holders(event, None, world)}
            for key in (*keys, *_days(event.span)):
                self._postings[key].append(position)

    def candidates(self, conditions: Iterable[Condition]) -> Sequence[int]:
        lists = [[self._postings.get(key, []) for key in keys] for keys in _keys(conditions)]
        if not lists:
            return self._all
        shortest = min(lists, key=lambda postings: sum(map(len, postings)))
        return sorted({position for postings in shortest for position in postings})


def select(conditions: Sequence[Condition], world: World) -> tuple[Event, ...]:
    """In order of time."""
    plain = [condition for condition in conditions if condition.operator not in OF_OCCASIONS]
    near = (world.events[position] for position in _index(world).candidates(plain))
    found = [event for event in near if all(matches(event, one, world) for one in plain)]
    if len(plain) == len(conditions):
        return tuple(found)
    timed = [condition for condition in conditions if condition.operator in OF_OCCASIONS]
    kept = (run for run in occasions(found) if all(fits(hull(run), one) for one in timed))
    return tuple(event for run in kept for event in run)


def occasions(events: Iterable[Event]) -> list[tuple[Event, ...]]:
    """Events that follow one another without a gap are one visit, one wait, one meeting."""
    runs: list[list[Event]] = []
    for event in events:
        if runs and event.span.begin <= max(earlier.span.end for earlier in runs[-1][-4:]):
            runs[-1].append(event)
        else:
            runs.append([event])
    return [tuple(run) for run in runs]


def hull(events: Sequence[Event]) -> Span:
    return Span(min(e.span.begin for e in events), max(e.span.end for e in events))


@lru_cache(maxsize=64)
def _index(world: World) -> _Index:
    return _Index(world)


def _keys(conditions: Iterable[Condition]) -> Iterable[Iterable[str | int]]:
    for condition in conditions:
        span = condition.span
        if condition.operator in _KEYED:
            yield condition.values
        elif condition.operator is Operator.BETWEEN and span and span.length.days < _LONGEST_SCAN:
            yield _days(span)


def _days(span: Span) -> range:
    return range(span.begin.toordinal(), span.end.toordinal() + 1)
