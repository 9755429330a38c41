"""Leaving and arriving, which are the two ends of a stay or of a journey."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.dialogue.clock import Timing
from suspect_core.dialogue.events import anchors
from suspect_core.dialogue.events.qualifiers import qualifiers
from suspect_core.dialogue.events.question import CROSSING, Inquiry, Question, Reading, between, pin
from suspect_core.dialogue.events.search import search
from suspect_core.dialogue.references import EVENT, THERE, bound
from suspect_core.language.clause import YOU, Mention
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query

ABOUT_THEN = timedelta(minutes=10)


def with_implied_place(question: Question) -> Question:
    """“Did you go back?” means there, and “when did you get back?” means home."""
    clause, world, told, sense = question.clause, question.world, question.told, question.sense
    placed = question.of_kind(Kind.PLACE) or clause.strangers or clause.points("somewhere")
    implied = sense in CROSSING and clause.mine and clause.focus is not Focus.PLACE
    if not implied or placed or (question.riding and sense != "return"):
        return question
    travelled = any(event.destination for event in told)
    outing = " out" in clause.verb and not clause.verb.startswith("get")
    homeward = clause.verb == "get in" or (sense == "return" and (clause.focus or question.riding))
    if world.home and (outing or homeward or not question.context.last_place):
        ids = world.around(world.home) if homeward and travelled else (world.home,)
        return question.reworded(clause.with_mentions(Mention("home", ids=ids)))
    if sense == "leave" and clause.focus is Focus.TIME and travelled:
        setting_off = clause.with_mentions(Mention("it", pronoun=EVENT))
        return question.reworded(replace(setting_off, verbs=("go",)))
    if told and sense != "return" and (place := told[-1].destination or told[-1].place):
        return question.reworded(clause.with_mentions(replace(THERE, ids=(place,))))
    return question.reworded(bound(clause.with_mentions(THERE), question.context, world))


def crossing(question: Question, times: Timing) -> Inquiry | None:
    """None unless the question asks when, or whether, he left or arrived."""
    clause, places = question.clause, question.of_kind(Kind.PLACE)
    timely = question.focus in (Focus.TIME, Focus.END, Focus.VERIFY) and not times.needs_day
    if (
        question.sense not in CROSSING
        or not timely
        or not (question.riding or (places and clause.mine))
    ):
        return None
    span = times.spans[0] if times.spans else None
    onward = question.riding or any(mention.link in ("to", "for") for mention in places)
    departs = question.sense == "leave" and not onward
    if question.verifies and not (span and span.instant):
        return _outing(question, span) if departs else None
    if span and not span.instant and times.wider:
        span = times.wider[0]
    conditions, ends = _ends(question, span, departs)
    conditions, events = _one_occasion(question, conditions, dated=span is not None)
    focus = Focus.VERIFY if question.verifies else Focus.END if ends else Focus.TIME
    query = Query(focus, conditions, pick=clause.pick)
    return Inquiry(clause, query, question.sense, events, span if question.verifies else None)


def _outing(question: Question, span: Span | None) -> Inquiry:
    """“Did you leave town?” asks whether he was ever out of his own."""
    world, ids = question.world, question.of_kind(Kind.PLACE)[0].ids
    own = tuple(key for key in ids if key in world.around(world.home))
    away = Condition(Operator.EXCEPT, Role.PLACE, own or ids[:1])
    conditions = (question.me, away, *between(span), *qualifiers(question))
    query = Query(Focus.VERIFY, conditions)
    return Inquiry(question.clause, query, "leave", select(conditions, world), span)


def _ends(question: Question, span: Span | None, departs: bool) -> tuple[Reading, bool]:
    """The conditions on the stay or journey, and whether it is its end that is asked for."""
    clause, places = question.clause, question.of_kind(Kind.PLACE)
    subject = clause.subject or replace(YOU, ids=(question.world.suspect,))
    plain = replace(clause, subject=subject, verbs=("be" if departs else "go",))
    told = question.context.last_events if span is None and "again" not in clause.marks else ()
    found = search(question.reworded(plain), favoured=frozenset(told))
    leaves, journey = question.sense == "leave", any(e.destination for e in found.events)
    conditions, ends = found.conditions, leaves != journey
    if journey and departs:
        conditions = (question.me, Condition(Operator.FROM, values=places[0].ids))
    if span is None:
        return conditions, ends
    near = Span(span.begin - ABOUT_THEN, span.end + ABOUT_THEN) if span.instant else span
    conditions = (*conditions, _edge(ends, near))
    if journey and places and not select(conditions, question.world):
        stay = Condition(Operator.AT, values=places[0].ids)
        return (question.me, stay, _edge(leaves, near)), leaves
    return conditions, ends


def _edge(ends: bool, span: Span) -> Condition:
    return Condition(Operator.ENDS if ends else Operator.BEGINS, span=span)


def _one_occasion(
    question: Question, conditions: Reading, dated: bool
) -> tuple[Reading, tuple[Event, ...]]:
    clause, events = question.clause, select(conditions, question.world)
    runs = occasions(events)
    if len(runs) < 2 or clause.pick is not None:
        return conditions, events
    if "again" in clause.marks and events[-1].destination:  # "the train back"
        return (*conditions, pin(runs[-1])), runs[-1]
    if question.context.last_time is None or (dated and not clause.link):
        return conditions, events
    run = runs[0] if clause.link == "after" else anchors.likeliest(events, question.context)
    return (*conditions, Condition(Operator.DURING, span=hull(run))), run
