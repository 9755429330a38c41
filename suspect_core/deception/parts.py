"""Reads, compares and blanks out the parts of events, role by role."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.deception.timeline import without
from suspect_core.english.sentences import sentences
from suspect_core.query.model import Query

EVERY_ROLE = frozenset(Role)


def filling(event: Event, role: Role) -> tuple[str, ...]:
    """What fills a role other than time: ids of entities, the action, or the reasons."""
    values = {
        Role.SUBJECT: (event.subject,),
        Role.ACTION: (event.action,),
        Role.PLACE: (event.place, event.destination),
        Role.AGENT: event.agents,
        Role.THEME: event.themes,
        Role.MANNER: event.manners,
        Role.REASON: event.reasons,
    }.get(role, ())
    return tuple(value for value in values if value is not None)


def every_part(event: Event) -> frozenset[Role]:
    """The roles for telling a whole event, without the claim to have been alone."""
    return EVERY_ROLE if event.agents else EVERY_ROLE - {Role.AGENT}


def cast(event: Event, roles: Collection[Role] = EVERY_ROLE) -> tuple[str, ...]:
    """The entities in those roles."""
    named = (Role.SUBJECT, Role.PLACE, Role.AGENT, Role.THEME, Role.MANNER)
    return tuple(dict.fromkeys(v for role in named if role in roles for v in filling(event, role)))


def only(event: Event, roles: Collection[Role]) -> Event:
    """The event without its score, names and details, and with other roles blank.

    It keeps its action and its time, since no event is without them.
    """
    return Event(
        id=event.id,
        action=event.action,
        span=event.span,
        subject=event.subject if Role.SUBJECT in roles else None,
        place=event.place if Role.PLACE in roles else None,
        destination=event.destination if Role.PLACE in roles else None,
        agents=event.agents if Role.AGENT in roles else (),
        themes=event.themes if Role.THEME in roles else (),
        manners=event.manners if Role.MANNER in roles else (),
        reasons=event.reasons if Role.REASON in roles else (),
    )


def party(event: Event) -> set[str]:
    """Those who take part in it."""
    return {*filter(None, [event.subject]), *event.agents}


def occasion(event: Event) -> str:
    """The id that it had before it was cut in pieces."""
    return event.id.partition(".")[0].rstrip("+")


def same_deed(one: Event, other: Event) -> bool:
    """Whether two events differ in nothing that he could tell but their times."""
    return one == replace(
        other, id=one.id, span=one.span, incriminatory=one.incriminatory, witnesses=one.witnesses
    )


def agrees(event: Event, told: Event, roles: Iterable[Role], world: World) -> bool:
    """Whether the event bears out what was told of those roles, time aside.

    A role told as empty ("I was alone") must be empty, and a place includes those inside it.
    """
    for role in roles:
        said, held = filling(told, role), filling(event, role)
        if role is Role.PLACE:
            held = (*world.around(event.place), *world.around(event.destination))
        if not set(said) <= set(held) or (held and not said):
            return False
    return True


def fill(span: Span, events: Iterable[Event]) -> bool:
    """Whether the events leave none of the span unaccounted for."""
    return not without(span, (event.span for event in events))


def is_part_of(said: str, text: str) -> bool:
    """Whether each sentence said is in the text. To leave some out is no lie."""
    return set(sentences(said)) <= set(sentences(text))


def asked_span(query: Query | None) -> Span | None:
    """The time that a query is about, if it names one."""
    conditions = query.conditions if query else ()
    return next((condition.span for condition in conditions if condition.span), None)


def asked_role(query: Query) -> Role | None:
    """The part of an event that a query asks for."""
    return next((role for role in Role if role.value == query.focus.value), None)
