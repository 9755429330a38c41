"""Where he was and where he went, without what he did there."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from suspect_core.case.model import Event, Role
from suspect_core.query.index import hull, occasions
from suspect_core.speech import times
from suspect_core.speech.aloud import is_rest, ride
from suspect_core.speech.beats import is_trivial
from suspect_core.speech.draft import Draft
from suspect_core.speech.phrases import joined, located, towards

TIMED_STAYS = 3


def stays(events: Sequence[Event]) -> list[list[Event]]:
    runs = (groupby(run, lambda e: (e.place, e.destination)) for run in occasions(events))
    return [list(stay) for run in runs for _, stay in run]


def whereabouts(draft: Draft, events: Sequence[Event]) -> str:
    """As in "at the inn until 1 pm, and then at home"."""
    found = [stay for stay in stays(events) if stay[0].place]
    if len(found) > TIMED_STAYS:  # the ways between go without saying
        hops = [s for s in found if s[0].destination and hull(s).length <= times.BRIEF]
        waits = [s for s in found if all(is_trivial(e, events, draft.world) for e in s)]
        found = [stay for stay in found if stay not in hops + waits] or found
    one_day = hull(events).length.days < 2 and len(occasions(events)) == 1
    parts: list[str] = []
    for stay in found:
        draft.tell(stay, (Role.PLACE, Role.TIME) if len(found) > 1 else (Role.PLACE,))
        timed = stay is not found[-1] and one_day and not stay[0].destination
        timed = timed and (len(found) <= TIMED_STAYS or stay is found[0])
        until = f" until {times.clock(hull(stay).end)}" if timed else ""
        where = _where(draft, stay[0])
        again = one_day and any(part.startswith(where) for part in parts)
        parts.append(f"{'back ' * again}{where}{until}")
    return _in_turn(parts) if one_day else joined(parts)


def movements(draft: Draft, events: Sequence[Event]) -> str:
    """As in "to the inn, and then home"."""
    draft.tell(events, (Role.PLACE,))
    asked = draft.gist.span
    if asked and events[1:] and is_rest(events[0]) and events[0].span.begin <= asked.begin:
        events = events[1:]  # he was there already
    ends = (event.destination or event.place for event in events)
    parts = [towards(place, draft.world) for place, _ in groupby(ends) if place]
    return _in_turn(parts) if len(occasions(events)) == 1 else joined(parts)


def _in_turn(parts: Sequence[str]) -> str:
    return ", and then ".join(filter(None, (", then ".join(parts[:-1]), *parts[-1:])))


def _where(draft: Draft, event: Event) -> str:
    world = draft.world
    if event.destination is None:
        return located(event.place or "", world)
    transport = ride(event, world)
    draft.tell([event], (Role.ACTION, *[Role.MANNER] * bool(transport)))
    return f"on {transport or 'my way'} {towards(event.destination, world)}"
