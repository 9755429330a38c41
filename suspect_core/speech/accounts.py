"""Several events, or several stays, told in order."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import groupby

from suspect_core.case.model import Event, Role
from suspect_core.query.index import hull, occasions
from suspect_core.speech import times
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import joined, located, sentence, towards
from suspect_core.speech.sentences import manner

FULL = 3  # events told with their reasons and details
TIMED = 9  # events told with their times
TIMED_STAYS = 4


def account(draft: Draft, events: Sequence[Event], full: bool = False) -> str:
    """What he did, with each place and day said once."""
    sentences = []
    previous = None
    for event in events:
        roles = {*DEED, Role.MANNER}
        if event.destination or previous is None or previous.place != event.place:
            roles.add(Role.PLACE)
        if full and len(events) <= FULL:
            roles.add(Role.REASON)
        draft.tell([event], (Role.TIME, Role.PLACE))
        opening = _opening(draft, event, previous, timed=len(events) <= TIMED)
        sentences.append(sentence(f"{opening} {draft.clause(event, roles)}"))
        if full and len(events) <= FULL:
            sentences.append(event.details)
        previous = event
    return " ".join(filter(None, sentences))


def deeds(
    draft: Draft, events: Sequence[Event], roles: Collection[Role], ongoing: bool = False
) -> str:
    """Without a capital or a full stop. Events that sound the same are said once."""
    parts = list(dict.fromkeys(draft.clause(event, roles, ongoing) for event in events))
    for start in (f"I {parts[0].split()[1]} ", "I "):
        if all(part.startswith(start) for part in parts):
            return start + joined([part.removeprefix(start) for part in parts])
    return joined(parts)


def stays(events: Sequence[Event]) -> list[list[Event]]:
    runs = (groupby(run, lambda e: (e.place, e.destination)) for run in occasions(events))
    return [list(stay) for run in runs for _, stay in run]


def whereabouts(draft: Draft, events: Sequence[Event]) -> str:
    """As in "at the inn until 1 pm, then at home"."""
    found = [stay for stay in stays(events) if stay[0].place]
    one_day = hull(events).length.days < 2 and len(occasions(events)) == 1
    parts = []
    for stay in found:
        draft.tell(stay, (Role.PLACE, Role.TIME) if len(found) > 1 else (Role.PLACE,))
        timed = stay is not found[-1] and len(found) <= TIMED_STAYS and one_day
        until = f" until {times.clock(hull(stay).end)}" if timed else ""
        parts.append(_where(draft, stay[0]) + until)
    return ", then ".join(parts) if one_day else joined(parts)


def movements(draft: Draft, events: Sequence[Event]) -> str:
    """As in "to the inn, then home"."""
    draft.tell(events, (Role.PLACE,))
    ends = (event.destination or event.place for event in events)
    parts = [towards(place, draft.world) for place, _ in groupby(ends) if place]
    return ", then ".join(parts) if len(occasions(events)) == 1 else joined(parts)


def _where(draft: Draft, event: Event) -> str:
    world, place = draft.world, event.place or ""
    if event.destination is None:
        return located(place, world)
    by = f" {manner(event, world)}" if event.manners else ""
    draft.tell([event], (Role.ACTION, Role.MANNER))
    return f"on my way {towards(event.destination, world)}{by}"


def _opening(draft: Draft, event: Event, previous: Event | None, timed: bool) -> str:
    asked, span = draft.gist.span, event.span
    if previous is None and asked and span.begin < asked.begin:
        return (
            f"on {times.day(span.end)}, until {times.clock(span.end)},"
            if span.end < asked.end
            else ""
        )
    if previous is None:
        return times.roughly(span) + ","
    if previous.span == span:
        return "at the same time"
    told_day = (
        previous.span.end if asked and previous.span.begin < asked.begin else previous.span.begin
    )
    if span.begin.date() != told_day.date():
        return times.roughly(span) + ","
    if not timed:
        return "then" if previous.place == event.place else "after that"
    overnight = span.end.date() != span.begin.date() and span.end.hour >= span.begin.hour
    return f"from {times.clock(span.begin)}" if overnight else times.hours(span)
