"""The stretch of time that a question is about: its own, an anchor's, or the context's."""

from __future__ import annotations

from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.dialogue.clock import Timing, case_days, timing
from suspect_core.dialogue.events import anchors
from suspect_core.dialogue.events.question import MOVING, Question, Reading, between, pin
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import EVENT, Unclear
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.times import assembled
from suspect_core.language.verbs import classes
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Focus


@dataclass(frozen=True)
class Frame:
    question: Question
    spans: tuple[Span | None, ...] = (None,)  # to be tried in turn
    conditions: Reading = ()


def own_timing(clause: Clause, base: Span | None, question: Question) -> Timing:
    parts = [(link, point) for link, point in clause.times if point.lasting is None]
    return timing(assembled(parts)[0], base, question.world) if parts else Timing()


def from_edge(question: Question, edge: Span) -> Timing:
    """The time on the linked side of an anchor."""
    clause = question.clause
    if clause.link == "at":  # "the day after the sale"
        return own_timing(clause, edge, question)
    window = anchors.window(clause.link, edge, question.world)
    if own := own_timing(clause, question.context.last_time, question).spans:
        return Timing((anchors.clipped(window, own[0]) or own[0],))
    return Timing((anchors.same_day(window, clause.link) if question.sense == "leave" else window,))


def after_last(question: Question) -> tuple[Question, Timing]:
    """For "after that" and "beforehand", which count from the events last told."""
    clause, base, last = question.clause, question.context.last_time, question.context.last_query
    if question.told:
        anchor = occasions(question.told)[-1 if clause.link == "after" else 0]
        question, edge = replace(question, anchor=anchor), hull(anchor)
        if last and last.focus is Focus.END and not question.verifies:
            edge = Span(edge.end, edge.end)
        return question, from_edge(question, edge)
    if base:
        return question, from_edge(question, base)
    own = own_timing(clause, base, question)
    if not (own.spans or question.names_deed):
        raise Unclear(Lack.TIME)
    return question.reworded(replace(clause, link="")), own


def framed(question: Question, times: Timing) -> Frame:
    clause = question.clause
    if question.focus is Focus.COUNT and clause.times and not clause.dated:
        daily = (*times.spans, *times.wider)  # "how often at night" means any night
        events = [event for span in daily for event in select(between(span), question.world)]
        return Frame(question, conditions=(pin(events),))
    if times.needs_day and not (question.specific and times.wider):
        raise Unclear(Lack.DAY)
    if question.names_deed or not times.spans:
        spans = (*times.spans, *times.wider)
    elif question.verifies:
        spans = times.spans[:1] if times.guessed else (*times.spans, *times.wider[:2])
    else:
        spans = times.spans
    return Frame(question, spans) if spans else _from_context(question)


def _from_context(question: Question) -> Frame:
    """A question with no time of its own may be about the moment under discussion."""
    clause, told, last = question.clause, question.told, question.context.last_time
    if told and _asks_for_next(question):
        return _onward(question, told)
    if (
        told
        and clause.pick is not None
        and question.focus is Focus.ACTION
        and not question.specific
    ):
        return Frame(question, (anchors.stay_around(told, question.world),))
    general = clause.points(EVENT) or "ever" in clause.marks or clause.pick is not None
    if general or question.focus is Focus.COUNT:
        return Frame(question)
    if (
        clause.verb in classes()["notice"].same
        and not clause.others[1:]
        and _asks_for_sight(question)
    ):
        return Frame(question, (anchors.stay_around(told, question.world) if told else last, None))
    if question.specific and not _is_about_then(question) and "then" not in clause.marks:
        return Frame(question)
    if refuted := _refuted_time(question):
        return Frame(question, (refuted,))
    if told and not (last and last.instant and (clause.ongoing or question.sense == "be")):
        if clause.points("there") or ("then" in clause.marks and question.specific):
            return Frame(question, (anchors.stay_around(told, question.world),))
        if "then" in clause.marks or not all(map(question.world.attends, told)):
            return Frame(question, (hull(told),))
        return Frame(question, conditions=(pin(told),))
    timeless = question.specific or question.sense in ("meet", "use", "have")
    if last or timeless or question.focus is Focus.ACCOUNT or len(case_days(question.world)) == 1:
        return Frame(question, (last,))
    raise Unclear(Lack.TIME)


def _asks_for_sight(question: Question) -> bool:
    return question.clause.points("something") or question.clause.focus is Focus.THEME


def _asks_for_next(question: Question) -> bool:
    """“Where did you go?” after a stay, and “what did you do first?” after a journey."""
    clause, context = question.clause, question.context
    if question.specific:
        return False
    if question.told[-1].destination:
        return clause.pick == 0 and question.focus is Focus.ACTION
    ended = context.last_query is not None and context.last_query.focus is Focus.END
    went = context.last_clause is not None and context.last_clause.sense in MOVING and not ended
    return question.sense == "go" and question.focus is Focus.PLACE and not went


def _onward(question: Question, told: tuple[Event, ...]) -> Frame:
    onward = replace(
        question, clause=replace(question.clause, link="after", pick=None), anchor=told
    )
    return Frame(onward, (anchors.window("after", hull(told), question.world),))


def _is_about_then(question: Question) -> bool:
    """Yes/no questions that name something and still mean "at that moment"."""
    clause, sense = question.clause, question.sense
    if not question.verifies or clause.present:
        return False
    if clause.ongoing:  # "Were you sleeping?"
        return not (clause.mood is Mood.STATEMENT and clause.others)
    if sense in ("use", "have"):  # "Did you use a knife?"
        return [m.determiner in ("a", "an", "any") for m in clause.others] == [True]
    company = clause.points("someone") or "alone" in clause.marks
    if sense == "be":
        return bool(question.of_kind(Kind.PERSON)) or clause.points("there")
    seen = sense == "meet" and clause.subject is not None and clause.subject.pronoun == "someone"
    return seen or (sense in ("meet", "do") and company and clause.points("there"))


def _refuted_time(question: Question) -> Span | None:
    """“Did you see her on Sunday?” “No.” “Who did you see, then?” is still about Sunday."""
    before = question.context.last_clause
    if question.sense != "meet" or question.specific or before is None or before.focus:
        return None
    spans = own_timing(before, question.context.last_time, question).spans
    return spans[0] if spans else None
