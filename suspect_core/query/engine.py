"""The honest engine: it answers from whichever timeline it is given."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.query.conditions import OF_OCCASIONS, matches
from suspect_core.query.facts import recall
from suspect_core.query.index import occasions, select
from suspect_core.query.model import Answer, Condition, Operator, Query

__all__ = ["matches", "role_of", "run"]

MOST_CORRECTIONS = 3  # occasions; more would be a flood and no correction
ONE_SITTING = timedelta(hours=12)
# A false premise is likeliest to be wrong in the first of these.
_DOUBTED = (Role.REASON, Role.AGENT, Role.MANNER, Role.PLACE, Role.TIME, Role.THEME, Role.ACTION)


def run(query: Query, world: World) -> Answer:
    if query.about is not None:
        return recall(query, world)
    found = select(query.conditions, world)
    against = select(query.unless, world) if found and query.unless else ()
    if against:
        return Answer(query, instead=against)
    if found:
        return Answer(query, _picked(found, query.pick))
    for missed, near in _near_misses(query.conditions, world):
        return Answer(query, instead=near, missed=missed)
    return Answer(query)


def role_of(condition: Condition, world: World) -> Role | None:
    """The part of an event that a condition is about."""
    operator = condition.operator
    if operator in OF_OCCASIONS or operator is Operator.BETWEEN:
        return Role.TIME
    if operator in (Operator.AT, Operator.TO, Operator.FROM):
        return Role.PLACE
    if operator is Operator.ALONE:
        return Role.AGENT
    if operator is Operator.JOURNEY:
        return Role.ACTION
    if operator is Operator.EVENT or condition.values == (world.suspect,):
        return None
    if condition.role is not None:
        return condition.role
    entity = world.entities.get(condition.values[0]) if operator is Operator.EQUAL else None
    return _ROLE_BY_KIND[entity.kind] if entity else Role.THEME


_ROLE_BY_KIND = {Kind.PERSON: Role.AGENT, Kind.PLACE: Role.PLACE, Kind.THING: Role.THEME}


def _picked(found: tuple[Event, ...], pick: int | None) -> tuple[Event, ...]:
    if pick is None:
        return found
    runs = occasions(found)
    return runs[pick] if -len(runs) <= pick < len(runs) else ()


def _near_misses(
    conditions: tuple[Condition, ...], world: World
) -> Iterator[tuple[Condition, tuple[Event, ...]]]:
    roles = {condition: role_of(condition, world) for condition in conditions}
    for role in _DOUBTED:
        for missed in (condition for condition in conditions if roles[condition] is role):
            rest = [condition for condition in conditions if condition != missed]
            left = {roles[condition] for condition in rest} - {None}
            pinned = any(_pins(condition) for condition in rest)
            # Without its verb, a question is about the same matter only if its moment is fixed.
            if not pinned and (role is Role.ACTION or left <= {Role.TIME}):
                continue
            if role is Role.ACTION and not any(c.span for c in rest) and len(rest) > 2:
                continue
            near = select(rest, world)
            size = len(near) if left <= {Role.TIME} else len(occasions(near))
            lone = left == {Role.ACTION} and not pinned
            if lone and role is Role.AGENT and not all(world.company(event) for event in near):
                continue
            if near and size <= (1 if lone else MOST_CORRECTIONS):
                yield missed, near


def _pins(condition: Condition) -> bool:
    brief = condition.span is not None and condition.span.length <= ONE_SITTING
    return brief or condition.operator is Operator.EVENT
