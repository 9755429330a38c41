"""Whether one event meets one condition."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.english.inflection import stems
from suspect_core.query.model import Condition, Operator

OF_OCCASIONS = frozenset({Operator.DURING, Operator.BEGINS, Operator.ENDS, Operator.LASTS})
ROUGHLY = 0.2  # "about an hour" is true of 50 to 70 minutes
_PARTS = (Role.SUBJECT, Role.AGENT, Role.THEME, Role.MANNER, Role.PLACE)


def matches(event: Event, condition: Condition, world: World) -> bool:
    values, role = condition.values, condition.role
    match condition.operator:
        case Operator.EQUAL:
            return _any_of(values, holders(event, role, world))
        case Operator.EXISTS:
            return any(value != world.suspect for value in holders(event, role, world))
        case Operator.EXCEPT if condition.span:
            return not event.span.overlaps(condition.span)
        case Operator.EXCEPT if role is Role.PLACE:
            ends = (event.place, event.destination)
            return any(end and not _any_of(values, world.around(end)) for end in ends)
        case Operator.EXCEPT:
            return bool({*holders(event, role, world)} - {*values, world.suspect, event.place})
        case Operator.ALONE:
            return not world.company(event)
        case Operator.EVENT:
            return event.id in values
        case Operator.AT:
            ends = (event.place, event.destination or event.place)
            return all(_any_of(values, world.around(end)) for end in ends)
        case Operator.TO:
            return _any_of(values, (*world.around(event.destination), *event.themes))
        case Operator.FROM:
            return bool(event.destination) and _any_of(values, world.around(event.place))
        case Operator.JOURNEY:
            return event.destination is not None
        case Operator.WORDS:
            return says(wording(event, role, world), values)
    return fits(event.span, condition)


def fits(span: Span, condition: Condition) -> bool:
    """Tests a condition on time."""
    if condition.span is None:
        asked = timedelta(minutes=float(condition.values[0]))
        return abs(span.length - asked) <= asked * ROUGHLY
    if condition.operator is Operator.BEGINS:
        return condition.span.holds(span.begin)
    if condition.operator is Operator.ENDS:
        return condition.span.holds(span.end)
    return span.overlaps(condition.span)


def holders(event: Event, role: Role | None, world: World) -> tuple[str, ...]:
    """What fills a role, or without one, every entity in the event."""
    match role:
        case Role.SUBJECT:
            return (event.subject,) if event.subject else ()
        case Role.ACTION:
            return (event.action,)
        case Role.AGENT:
            return tuple(dict.fromkeys((*world.company(event), *event.agents)))
        case Role.THEME:
            return event.themes
        case Role.MANNER:
            return event.manners
        case Role.REASON:
            return event.reasons
        case Role.PLACE:
            return world.around(event.place) + world.around(event.destination)
    return tuple(value for part in _PARTS for value in holders(event, part, world))


def wording(event: Event, role: Role | None, world: World) -> frozenset[str]:
    """The stems of the words in which he would tell a role, or the whole event."""
    if role is Role.REASON:
        return stems(" ".join(event.reasons))
    ids = holders(event, role, world) if role else (*event.agents, *event.themes, *event.manners)
    texts = [world.entities[key].speech for key in ids if key in world.entities]
    if role is None:
        texts += [event.action, event.details, *event.reasons, *event.names]
    return stems(" ".join(texts))


def says(found: frozenset[str], wanted: Iterable[str]) -> bool:
    return all(any(stems(one) <= found for one in word.split("|")) for word in wanted)


def _any_of(values: tuple[str, ...], found: tuple[str, ...]) -> bool:
    return any(value in values for value in found)
