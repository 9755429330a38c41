"""The conditions that small words add: alone, else, all day, still."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Kind, Role
from suspect_core.case.span import Span
from suspect_core.dialogue.events.deeds import Deed
from suspect_core.dialogue.events.question import Question, Reading, between
from suspect_core.dialogue.events.search import Found, search
from suspect_core.language.nouns import worded
from suspect_core.language.verbs import class_of, classes
from suspect_core.query.conditions import holders
from suspect_core.query.engine import role_of
from suspect_core.query.model import Condition, Focus, Operator

_BY_FOCUS = {Focus.AGENT: Role.AGENT, Focus.THEME: Role.THEME, Focus.PLACE: Role.PLACE}
_BY_PRONOUN = {"someone": Role.AGENT, "something": Role.THEME, "somewhere": Role.PLACE}
_SOMEONE, _ALONE = Condition(Operator.EXISTS, Role.AGENT), Condition(Operator.ALONE)


def qualifiers(question: Question) -> Reading:
    return tuple(_qualifiers(question))


def _qualifiers(question: Question) -> Iterator[Condition]:
    clause, last = question.clause, question.context.last_time
    if "alone" in clause.marks and question.verifies:
        yield _ALONE
    if "else" in clause.marks and (besides := _besides(question)):
        yield besides
    elif "together" in clause.marks or _asks_for_company(question):
        yield _SOMEONE
    if question.focus is Focus.MANNER and question.sense == "use" and not question.told:
        yield Condition(Operator.EXISTS, Role.MANNER)
    if "other day" in clause.marks and last:
        midnight = last.begin.replace(hour=0, minute=0)
        yield Condition(Operator.EXCEPT, Role.TIME, span=Span(midnight, midnight + timedelta(1)))
    for _, point in clause.times if question.verifies else ():
        if point.lasting:
            yield Condition(Operator.LASTS, values=(str(point.lasting),))
    if clause.qualities and not clause.points("something"):  # "anything odd" is anything
        yield Condition(Operator.WORDS, values=worded(" ".join(clause.qualities)))


def _asks_for_company(question: Question) -> bool:
    over_hours = bool(question.clause.times) and not question.clause.clocked
    met = question.sense in ("meet", "go") or (question.sense == "be" and over_hours)
    return question.focus is Focus.AGENT and met


def _besides(question: Question) -> Condition | None:
    clause, context = question.clause, question.context
    roles = (_BY_PRONOUN[m.pronoun] for m in clause.phrases if m.pronoun in _BY_PRONOUN)
    role = next(roles, _BY_FOCUS.get(question.focus))
    if role is None or (role is Role.THEME and question.sense in ("do", "happen")):
        return None
    named = tuple(key for m in clause.phrases if m.link == "besides" for key in m.ids)
    if role is Role.PLACE:
        told = tuple(event.destination or event.place or "" for event in question.told)
    else:
        held = (key for event in question.told for key in holders(event, role, question.world))
        told = tuple(key for key in held if key in context.last_named)
    recalled = context.last_thing[:1] if role is Role.THEME else ()
    return Condition(Operator.EXCEPT, role, named or told or recalled)


def same_deed(question: Question) -> Deed | None:
    """In "did you take anything else?", the verb means what it meant of the first thing."""
    clause = question.clause
    if "else" not in clause.marks or question.sense:
        return None
    plain = tuple(replace(m, link="") if m.link == "besides" else m for m in clause.mentions)
    told = frozenset(question.context.last_events)
    first = search(question.reworded(replace(clause, mentions=plain)), favoured=told)
    fits = plain != clause.mentions or any(event.id in told for event in first.events)
    return first.deed if first.events and fits else None


def in_person(found: Found, question: Question) -> Found:
    """One does not see a man by telephoning him."""
    world = question.world
    of_company = any(role_of(condition, world) is Role.AGENT for condition in found.conditions)
    present = tuple(event for event in found.events if not class_of(event.action).remote)
    if any(mention.deeds for mention in question.clause.phrases):  # "the call to Ann"
        return found
    if found.deed.sense not in ("meet", "be") or not of_company or present == found.events:
        return found
    remote = tuple(verb for frame in classes().values() if frame.remote for verb in frame.same)
    not_remote = Condition(Operator.EXCEPT, Role.ACTION, remote)
    return replace(found, conditions=(*found.conditions, not_remote), events=present)


def refutation(found: Found, question: Question) -> Reading:
    """What would make a no of the yes: an outing in "all day", a sale in "still have"."""
    if not question.verifies or not found.events:
        return ()
    if _ALONE in found.conditions:
        rest = (condition for condition in found.conditions if condition != _ALONE)
        return *rest, *between(found.span), _SOMEONE
    return _interruption(found, question) or _parting(found, question)


def _interruption(found: Found, question: Question) -> Reading:
    clause, deed = question.clause, found.deed
    if found.span is None or not ("whole" in clause.marks or clause.verb in ("stay", "remain")):
        return ()
    places = [c.values for c in found.conditions if c.operator is Operator.AT]
    if deed.frame.name == "rest":
        other = Condition(Operator.EXCEPT, Role.ACTION, deed.frame.same)
    elif deed.sense == "be" and places:
        other = Condition(Operator.EXCEPT, Role.PLACE, places[0])
    else:
        return ()
    return question.me, other, *between(found.span)


def _parting(found: Found, question: Question) -> Reading:
    clause, world = question.clause, question.world
    held = (world.entities.get(key) for condition in found.conditions for key in condition.values)
    things = tuple(entity.id for entity in held if entity and entity.kind is Kind.THING)
    keeps = clause.present or clause.verb in ("keep", "retain", "hang on to")
    if found.deed.sense not in ("have", "be") or not things or not keeps:
        return ()
    verbs = tuple(verb for frame in classes().values() if frame.parts_with for verb in frame.same)
    return (
        Condition(Operator.EQUAL, Role.SUBJECT, (world.suspect,)),
        Condition(Operator.EQUAL, Role.ACTION, verbs),
        Condition(Operator.EQUAL, Role.THEME, things),
    )
