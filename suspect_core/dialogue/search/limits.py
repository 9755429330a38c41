"""The conditions that "else", "all night" and the time in hand put on a query."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import Deed
from suspect_core.dialogue.search.scopes import BRIEF, Scope, last_events
from suspect_core.english.inflection import stems
from suspect_core.moves.context import Context
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query
from suspect_core.resources.wordlists import words

WRONG_SIDE = 3  # a homecoming before the matter in hand counts as so many times further off
_OF_OCCASIONS = (Focus.TIME, Focus.END, Focus.DURATION)


def others(
    question: Question, deed: Deed, scope: Scope, context: Context, world: World
) -> tuple[Condition, ...]:
    """What "else", and "go out" with no place, leave out."""
    besides = any(not each.ids for each in question.having(Slot.EXCLUDED))
    away = deed.sense in ("go", "leave") and question.polar and not question.nouns
    told = last_events(context, world)
    if away:
        during = [Condition(Operator.BETWEEN, span=scope.span)] if scope.span else []
        there = select([*during, *deed.conditions[:1]], world) if during else told
        start = world.home if not context.last_place else context.last_place[0]
        start = there[0].place if there and not any(e.place == start for e in there) else start
        return (Condition(Operator.EXCEPT, Role.PLACE, (start,)),) if start else ()
    if not besides or not told:
        return ()
    pointers = {each.pointer for each in question.referents}
    if "someone" in pointers or question.intent in (Intent.ASK_WHO, Intent.ASK_DOER):
        return (
            Condition(
                Operator.EXCEPT, Role.AGENT, tuple(k for e in told for k in world.company(e))
            ),
        )
    if "somewhere" in pointers or question.intent is Intent.ASK_WHERE:
        return (Condition(Operator.EXCEPT, Role.PLACE, tuple(e.place for e in told if e.place)),)
    if deed.sense:
        return (Condition(Operator.EXCEPT, Role.ACTION, tuple(event.action for event in told)),)
    things = (*(key for event in told for key in event.themes), *context.last_thing)
    return (Condition(Operator.EXCEPT, Role.THEME, things),)


def elsewhere(
    question: Question, scope: Scope, conditions: Sequence[Condition], world: World
) -> tuple[Condition, ...]:
    """“Were you there all night?” is false if he was anywhere else in it."""
    place = next((each.values for each in conditions if each.operator is Operator.AT), None)
    said = stems(" ".join((question.verb, *question.part.said(Slot.TIME))))
    if not (place and scope.span and question.polar and said & words("verbs", "throughout")):
        return ()
    return (
        Condition(Operator.EQUAL, Role.SUBJECT, (world.suspect,)),
        Condition(Operator.BETWEEN, span=scope.span),
        Condition(Operator.EXCEPT, Role.PLACE, place),
    )


def timed(scope: Scope, focus: Focus, conditions: Sequence[Condition]) -> tuple[Condition, ...]:
    stay = any(each.operator in (Operator.AT, Operator.EXISTS) for each in conditions)
    whole = focus in _OF_OCCASIONS and (stay or len(conditions) > 1)
    during = Condition(Operator.DURING if whole else Operator.BETWEEN, span=scope.span)
    if scope.events and not (whole and stay and scope.span):
        events = Condition(Operator.EVENT, values=scope.events)
        return (events, during) if scope.span and focus not in _OF_OCCASIONS else (events,)
    return (during,) if scope.span else ()


def once_there(question: Question, scope: Scope, world: World) -> Scope:
    """He cannot have left a place before he got there."""
    places = [
        k for r in question.of_kind(Kind.PLACE, world) if r.slot is not Slot.GOAL for k in r.ids
    ]
    if world.home and not question.nouns and "again" in question.part.said(Slot.PICK):
        places = [world.home]
    if not (scope.span and question.polar and question.sense == "leave" and places):
        return scope
    during = Condition(Operator.BETWEEN, span=scope.span)
    there = select([Condition(Operator.AT, Role.PLACE, (*places,)), during], world)
    arrivals = (event.span.begin for event in there if world.attends(event))
    begin = max(scope.span.begin, next(arrivals, scope.span.begin))
    return replace(scope, span=Span(begin, scope.span.end))


def in_hand(
    query: Query, question: Question, when: Span | None, crime: Span | None, world: World
) -> Query:
    """Of several comings and goings, the one that is nearest to the matter in hand."""
    spans = [hull(run) for run in occasions(select(query.conditions, world))]
    if not spans[1:] or (question.timed and not (crime and when and when.overlaps(crime))):
        return query

    if when and crime and when.begin.date() == crime.begin.date():  # unless one borders on it
        near = Span(when.begin - BRIEF, when.end + BRIEF)
        when = when if any(map(near.overlaps, spans)) and not when.overlaps(crime) else crime
    if (matter := when or crime) is None:
        return query
    early, late = (1, WRONG_SIDE) if question.sense == "leave" else (WRONG_SIDE, 1)
    edges = (span.end if query.focus is Focus.END else span.begin for span in spans)
    gaps = [max(early * (matter.begin - edge), late * (edge - matter.end)) for edge in edges]
    during = (at for at, span in enumerate(spans) if span.overlaps(matter))
    return replace(query, pick=next(during, gaps.index(min(gaps))))
