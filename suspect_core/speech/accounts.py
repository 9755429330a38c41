"""Several events, or several stays, told in order."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import groupby

from suspect_core.case.model import Event, Role
from suspect_core.english.verbs import class_of
from suspect_core.query.index import hull, occasions
from suspect_core.resources.wordlists import words
from suspect_core.speech import calendar, times
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import joined, located, sentence, towards
from suspect_core.speech.sentences import manner

FULL = 3  # events told with their reasons and details
MOST_BEATS = 6  # sentences of one account; he goes on when he is asked to
LONG_WAIT = timedelta(hours=3)
TIMED_STAYS = 4


def account(draft: Draft, events: Sequence[Event], full: bool = False) -> str:
    """What he did, as one tells it aloud: few times, each place once, and no trivia."""
    beats = [event for event in events if not _trivial(event, events, draft)] or list(events)
    # The same deed again is the same stretch of his day.
    beats = [e for at, e in enumerate(beats) if not at or _sounds(e) != _sounds(beats[at - 1])]
    cut = len(beats) > MOST_BEATS
    if cut:
        days = [event.span.begin.date() for event in beats]
        whole = [at for at in range(3, MOST_BEATS + 1) if days[at] != days[at - 1]]
        beats = beats[: whole[-1] if whole else MOST_BEATS]
    sentences, detailed = [], full and len(beats) <= FULL
    for at, event in enumerate(beats):
        previous = beats[at - 1] if at else None
        if previous and previous.span == event.span and previous.place == event.place:
            sentences.append(sentence(draft.clause(event, DEED)))
        else:
            opening = _opening(draft, event, previous, at)
            sentences.append(sentence(_beat(draft, event, previous, opening, detailed)))
        said = class_of(event.action).topical and not event.themes  # "She told me" needs its what
        sentences += [event.details] * (detailed or said)
    return " ".join(filter(None, (*sentences, draft.line("goes on") * cut)))


def is_rest(event: Event) -> bool:
    return class_of(event.action).name == "rest" and not (event.agents or event.themes)


def _sounds(event: Event) -> tuple[object, ...]:
    return event.action, event.themes, event.agents, event.place, event.span.begin.date()


def _trivial(event: Event, events: Sequence[Event], draft: Draft) -> bool:
    """Buying the ticket and waiting for the train are part of the journey."""
    world = draft.world
    if is_rest(event):
        at = events.index(event)
        return at > 0 and events[at - 1].place == event.place and not events[at - 1].destination
    ticket = any("ticket" in world.entities[key].speech for key in event.themes)
    waiting = class_of(event.action).name in words("verbs", "trivial")
    slight = ticket or (waiting and event.span.length < LONG_WAIT)
    return slight and not event.details and any(each.destination for each in events)


def _beat(draft: Draft, event: Event, previous: Event | None, opening: str, why: bool) -> str:
    world, span, asked = draft.world, event.span, draft.gist.span
    runs_on = asked is not None and span.end >= asked.end and span.length > times.BRIEF
    until = f"until {times.clock(span.end)}" if span.length >= 2 * times.BRIEF else ""
    if span.end.date() != span.begin.date() and until and previous:
        until += " the next day" if span.end.hour > 11 else ""
    draft.tell([event], (Role.TIME, Role.PLACE))
    if is_rest(event) and event.place and world.attends(event):
        if event.action == "sleep" and previous and event.span.begin.hour not in range(6, 20):
            where = "" if event.place == previous.place else located(event.place, world)
            return f"{opening} I went to bed {where if 'bedroom' not in where else ''}"
        moved = previous and (previous.destination or previous.place) != event.place
        there = (
            f"went {towards(event.place, world)}" if moved else f"was {located(event.place, world)}"
        )
        stayed = (
            "and stayed there" if moved else "the whole time" if not previous else "from then on"
        )
        ending = stayed if runs_on else f"and stayed {until}" if moved and until else until
        return f"{opening} I {there} {ending}"
    roles = {*DEED, Role.MANNER, *[Role.REASON] * why}
    if event.destination or previous is None or previous.place != event.place:
        roles.add(Role.PLACE)
    if event.destination and previous:
        draft.tell([event], roles)
        event, until = (
            replace(event, place=None),
            until and f", and got in at {times.clock(span.end)}",
        )
    told = draft.clause(event, roles)
    return f"{opening} {told} {'' if why and event.reasons else until}".replace(" ,", ",")


def _opening(draft: Draft, event: Event, previous: Event | None, at: int) -> str:
    asked, begin, world = draft.gist.span, event.span.begin, draft.world
    if previous is None and asked and begin <= asked.begin and event.span.length > times.BRIEF:
        one_day = asked.length.days <= 1 or event.span.end > asked.end
        whole_day = asked.length.days == 1 and event.span.end < asked.end
        return (
            calendar.on(asked.begin, world)
            if whole_day
            else ""
            if one_day
            else calendar.on(event.span.end, world)
        )
    if previous is None:
        same_day = asked and asked.length.days <= 1 and asked.begin.date() == begin.date()
        lasts = event.span.length >= 2 * times.BRIEF and not event.destination
        return (
            f"{'from' if lasts else 'at'} {times.clock(begin)}"
            if same_day
            else calendar.instant(begin, world)
        )
    told_day = max(previous.span.begin, asked.begin if asked else begin.min).date()
    if begin.date() != told_day:
        return calendar.instant(begin, world)
    follows = begin - previous.span.end < times.BRIEF
    if follows and (at % 2 or previous.span.length >= 2 * times.BRIEF):
        return "then" if at % 2 else "after that"
    lasts = event.span.length >= 2 * times.BRIEF and not (event.destination or is_rest(event))
    return f"{'from' if lasts else 'at'} about {times.clock(begin)}"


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
