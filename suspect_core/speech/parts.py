"""The parts that replies share: who, what was done, where and about when."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Role
from suspect_core.query.index import hull, occasions
from suspect_core.query.model import Operator
from suspect_core.speech import calendar
from suspect_core.speech.aloud import called_in, doer, is_rest
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import is_home, joined, located, names

Events = Sequence[Event]
STAYING = ("be", "go", "return", "arrive", "leave")


def done(draft: Draft, events: Events, *more: Role) -> str:
    events = [event for event in events if not is_rest(event)] or events
    asked = {value for condition in draft.query.conditions for value in condition.values}
    by_means = any(not asked.isdisjoint(event.manners) for event in events)
    roles = {*DEED, *more, *[Role.MANNER] * (draft.gist.indirect or by_means)} - {Role.TIME}
    if draft.gist.indirect and len(events) == 1 and not draft.is_here(events[0]):
        roles.add(Role.PLACE)
    if any(event.destination for event in events):
        roles |= {Role.PLACE, Role.MANNER}
    return draft.deeds(events, roles)


def who(draft: Draft, events: Events) -> str:
    world, event = draft.world, events[-1]
    mine = world.attends(event) and (draft.gist.subject == "I" or event.subject == world.suspect)
    return "I" if mine else doer(event, world, called_in(event, world, draft.gist.given))


def about_when(draft: Draft, events: Events) -> str:
    """When the question is not about the time."""
    draft.tell(events, (Role.TIME,))
    spans, world, asked = [hull(run) for run in occasions(events)], draft.world, draft.gist.span
    day = draft.day if asked else None
    if (asked and asked.length.days < 1) or draft.gist.choice:
        return calendar.several(spans, world, None if draft.gist.choice else day)
    about = not draft.ground.exact and len(spans) == 1
    return joined([calendar.in_passing(span, world, day, about) for span in spans])


def guessed_hour(draft: Draft) -> str:
    span = draft.gist.span
    guessed = span and draft.gist.guessed
    return calendar.stretch(span, draft.world, draft.ground.day) if span and guessed else ""


def company_in(draft: Draft, events: Events, again: bool = False) -> str:
    """`again` where the question has named them."""
    draft.tell(events, (Role.AGENT,))
    people = [person for event in events for person in draft.world.company(event)]
    people = [person for person in people if again and person in draft.gist.given] or people
    called = called_in(events[0], draft.world, {*draft.gist.given} & {*people}) if again else {}
    alone = called.get(people[0]) if len(set(people)) == 1 and not draft.gist.choice else None
    return alone or names(people, draft.world)


def is_stay(draft: Draft, events: Events) -> bool:
    world = draft.world
    settled = all(
        event.place and world.attends(event) and not event.destination for event in events
    )
    return draft.query.has(Operator.AT) and settled and draft.gist.sense in STAYING


def place_asked(draft: Draft, events: Events) -> str:
    world = draft.world
    places = list(dict.fromkeys(event.place or "" for event in events))
    draft.tell(events, (Role.PLACE,))
    asked = draft.query.places
    around = next(place for place in world.around(places[0]) if place in asked)
    if (places == [around] or len(places) > 2) and len(asked) == 1 and not draft.gist.choice:
        return "at home" if is_home(around, world) else "there"
    if len(places) > 2:
        return located(around, world)
    return joined([located(place, world) for place in places])
