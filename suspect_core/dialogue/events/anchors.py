"""Times given by other events: "after the sale", "before that", "when you got there"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.clock import whole_case
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events.question import between
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Operator

HORIZON = timedelta(days=2)  # how far to look for the next event
NIGHT_ENDS = timedelta(hours=30)  # from the midnight before


def likeliest(events: Sequence[Event], context: Context) -> tuple[Event, ...]:
    """Of several such occasions, the one under discussion."""
    runs = occasions(events)
    told = [run for run in runs if any(event.id in context.last_events for event in run)]
    base = context.last_time
    if told or base is None:
        return (told or runs)[0]
    same_day = [run for run in runs if run[0].span.begin.date() == base.begin.date()]
    later = [run for run in same_day if run[0].span.begin >= base.begin]
    return (later or same_day or sorted(runs, key=lambda r: abs(r[0].span.begin - base.begin)))[0]


def window(link: str, anchor: Span, world: World) -> Span:
    case = whole_case(world)
    if link in ("before", "until"):
        return Span(min(case.begin, anchor.begin) - timedelta(seconds=1), anchor.begin)
    if link == "after":
        return Span(anchor.end, max(case.end, anchor.end) + timedelta(seconds=1))
    return anchor


def same_day(span: Span, link: str) -> Span:
    """The part of a window that lies in the anchor's own day and night."""
    edge = span.begin if link == "after" else span.end
    midnight = edge.replace(hour=0, minute=0, second=0)
    return clipped(span, Span(midnight, midnight + NIGHT_ENDS)) or span


def clipped(one: Span, other: Span) -> Span | None:
    if not one.overlaps(other):
        return None
    return Span(max(one.begin, other.begin), min(one.end, other.end))


def nearest(events: Sequence[Event], link: str, edge: Span) -> tuple[Event, ...]:
    """The event next to the anchor, with any that share its time."""
    after = link == "after"
    clear = [e for e in events if (e.span.begin >= edge.begin if after else e.span.end <= edge.end)]
    pool = clear or list(events)
    if not pool:
        return ()
    chosen = pool[0] if after else max(pool, key=lambda event: event.span.end)
    return tuple(event for event in pool if event.span == chosen.span)


def own(span: Span, world: World) -> tuple[Event, ...]:
    return select((Condition(Operator.EQUAL, None, (world.suspect,)), *between(span)), world)


def moves(span: Span, world: World) -> list[Event]:
    """His events in the span that take him to another place."""
    events = own(replace(span, begin=span.begin - HORIZON), world)
    found, here = [], None
    for event in events:
        there = event.destination or event.place
        if event.span.begin >= span.begin and there != here and there is not None:
            found.append(event)
        here = there or here
    return found


def stay_around(events: Sequence[Event], world: World) -> Span:
    """The whole visit of which the events are part."""
    place = events[0].place
    if place is None or any(event.destination for event in events):
        return hull(events)
    there = Condition(Operator.AT, values=(place,))
    during = Condition(Operator.DURING, span=events[0].span)
    stay = select((Condition(Operator.EQUAL, None, (world.suspect,)), there, during), world)
    return hull([*events, *stay])


def within_sight(window: Span) -> Span:
    return replace(window, end=min(window.end, window.begin + 2 * HORIZON))
