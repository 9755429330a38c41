"""Builds the query for a question about events."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.clock import Timing
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events import anchors, narrowing, timeframe
from suspect_core.dialogue.events.crossings import crossing, with_implied_place
from suspect_core.dialogue.events.qualifiers import in_person, qualifiers, refutation, same_deed
from suspect_core.dialogue.events.question import (
    CROSSING,
    MOVING,
    STAYING,
    Inquiry,
    Question,
    Reading,
    between,
    focus_of,
    is_pinned,
    pin,
)
from suspect_core.dialogue.events.search import Found, search
from suspect_core.dialogue.figures import is_definite, loosened
from suspect_core.dialogue.follow_ups import PINNED
from suspect_core.dialogue.references import Unclear, bound
from suspect_core.language.clause import YOU, Clause
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import worded
from suspect_core.language.verbs import class_of
from suspect_core.query.conditions import holders
from suspect_core.query.engine import run
from suspect_core.query.index import hull, select
from suspect_core.query.model import Condition, Focus, Operator, Query

SOON = timedelta(hours=3)
_FILLED = {Focus.AGENT: Role.AGENT, Focus.MANNER: Role.MANNER}
_ASKS_AGAIN = ("why", "and why", "why is that", "why was that")


def inquire(clause: Clause, context: Context, world: World) -> Inquiry:
    """The literal reading if it fits an event. Raises Unclear in place of a flood."""
    inquiry = _inquiry(Question(clause, context, world, focus_of(clause)))
    for plain in () if inquiry.events else _plainer(clause, world):
        with suppress(Unclear):
            if (other := _inquiry(Question(plain, context, world, focus_of(plain)))).events:
                inquiry = other
                break
    narrowing.check_size(inquiry.events, inquiry.query.focus)
    return inquiry


def _plainer(clause: Clause, world: World) -> list[Clause]:
    # In "where did you hide it afterwards?" there was only one hiding, whatever it came after.
    unlinked = clause.link and not clause.anchor and clause.focus and is_definite(clause, world)
    plain = loosened(clause, world)
    return [*([replace(clause, link="")] if unlinked else []), *([plain] if plain else [])]


def _inquiry(question: Question) -> Inquiry:
    question = with_implied_place(question)
    clause = question.clause
    if PINNED in clause.marks and question.told:
        return _about_told(question)
    if clause.anchor is not None:
        return _anchored(question, clause.anchor)
    if clause.link:
        return _at(*timeframe.after_last(question))
    return _at(question, timeframe.own_timing(clause, question.context.last_time, question))


def _anchored(question: Question, anchor: Clause) -> Inquiry:
    """If the anchor never happened, that is what he denies."""
    clause, scene = question.clause, question.context
    own = timeframe.own_timing(clause, scene.last_time, question).spans
    if own and clause.link != "at":
        scene = replace(scene, last_time=own[0], last_events=())
    parts = (anchor, *anchor.also[:1]) if clause.link == "between" else (anchor,)
    found = [_anchor(part, scene, question.world) for part in parts]
    if absent := [one for one in found if not one.events]:
        return replace(absent[0], query=replace(absent[0].query, focus=Focus.TIME))
    runs = [anchors.likeliest(one.events, scene) for one in found]
    question, edge = replace(question, anchor=runs[0]), _edge(found[0], hull(runs[0]))
    if runs[1:]:
        first, last = sorted(map(hull, runs))
        return _at(question, Timing((Span(first.end, max(first.end, last.begin)),)))
    if clause.link == "while" and (found[0].sense in MOVING or "end" in anchor.marks):
        question = question.reworded(replace(clause, link="after"))  # "when you got there"
    return _at(question, timeframe.from_edge(question, edge))


def _anchor(anchor: Clause, context: Context, world: World) -> Inquiry:
    his = anchor.verbs and not anchor.subject and "passive" not in anchor.marks
    anchor = replace(
        anchor,
        subject=YOU if his else anchor.subject,
        verbs=anchor.verbs or ("be",),
        ongoing=False,
        focus=Focus.TIME,
        also=(),
    )
    if anchor.verb == "be" and "again" in anchor.marks:  # "once you were back"
        anchor = replace(anchor, verbs=("return",), subject=YOU)
    anchor = bound(anchor, context, world)
    focus = Focus.TIME if anchor.sense in (*MOVING, "be") else Focus.VERIFY
    found = _inquiry(Question(anchor, context, world, focus))
    plain = None if found.events else loosened(anchor, world)
    return _inquiry(Question(plain, context, world, focus)) if plain else found


def _edge(anchor: Inquiry, span: Span) -> Span:
    if anchor.query.focus is Focus.END or "end" in anchor.clause.marks:
        return Span(span.end, span.end)
    if anchor.sense in CROSSING or "start" in anchor.clause.marks:
        return Span(span.begin, span.begin)
    return span


def _at(question: Question, times: Timing) -> Inquiry:
    if crossed := crossing(question, times):
        return crossed
    frame = timeframe.framed(question, times)
    question = frame.question
    more = (*qualifiers(question), *frame.conditions)
    found = search(question, frame.spans, more, narrowing.favourites(question), same_deed(question))
    found = narrowing.narrowed(in_person(found, question), question)
    inquiry = _settled(found, question)
    span = found.span
    named = span is not None and (bool(question.clause.times) or span.instant)
    if not named or (times.needs_day and not inquiry.events):
        return inquiry
    widened = span is not None and span.instant and span in times.wider
    return replace(inquiry, span=span, guessed=times.guessed or widened)


def _settled(found: Found, question: Question) -> Inquiry:
    clause, world, sense = question.clause, question.world, found.deed.sense
    conditions: Reading = (*found.conditions, *between(found.span))
    anyones = question.focus is Focus.ACCOUNT or question.sense == "happen"
    if not (clause.subject or question.specific or anyones or is_pinned(conditions)):
        conditions = (question.me, *conditions)
    focus = question.focus
    if focus is Focus.THEME and sense not in ("", "have"):
        focus = Focus.ACTION
    if found.events and _asks_for_fate(question, sense, focus):
        conditions = tuple(c for c in conditions if c.operator is not Operator.EVENT)
        conditions, focus = (*conditions, pin(_fate(select(conditions, world)))), Focus.ACTION
    pick = None if narrowing.picks_an_event(question) else clause.pick
    query = Query(focus, conditions, pick=pick, unless=refutation(found, question))
    events = run(replace(query, unless=()), world).events if found.events else ()
    inquiry = Inquiry(clause, query, sense, events)
    return inquiry if sense in STAYING else _with_sequel(inquiry, world)


def _asks_for_fate(question: Question, sense: str, focus: Focus) -> bool:
    """As in "Where is it now?", "who has it?", "what did you do with it?"."""
    clause, things = question.clause, question.of_kind(Kind.THING)
    if not things or clause.pick or clause.times or clause.link:
        return False
    if focus is Focus.PLACE and clause.subject in things:
        return clause.verb == "end up" or (sense == "be" and clause.present)
    if focus is Focus.ACTION:
        return any(mention.link in ("with", "to") for mention in things)
    return sense == "have" and focus in (Focus.AGENT, Focus.SUBJECT)


def _fate(handled: tuple[Event, ...]) -> list[Event]:
    gone = [event for event in handled if class_of(event.action).parts_with]
    used = [event for event in handled if event.manners]
    return gone[-1:] or used[-3:] or [*handled[-1:]]


def _about_told(question: Question) -> Inquiry:
    """A bare "why?" or "who with?"."""
    clause, world, told = question.clause, question.world, question.told
    reasons = question.context.last_reasons
    pressed = reasons and (clause.words in _ASKS_AGAIN or reasons[-1] in world.motives)
    if question.focus is Focus.REASON and pressed:
        given = Condition(Operator.EQUAL, Role.REASON, reasons)
        return Inquiry(clause, Query(Focus.REASON, (pin(told), given)), events=told, deeper=True)
    role = _FILLED.get(question.focus)
    filled = [event for event in told if role and holders(event, role, world)]
    conditions = [pin(filled or told), *qualifiers(question)]
    if clause.asked and clause.asked.words and clause.asked.strange:
        conditions.append(Condition(Operator.WORDS, values=worded(clause.asked.words)))
    sense = question.sense if question.sense in STAYING or question.focus is Focus.END else ""
    settled = {(event.place, event.destination) for event in told} == {(told[0].place, None)}
    if sense in ("be", "go") and settled and told[0].place:
        conditions.append(Condition(Operator.AT, values=(told[0].place,)))
    focus = Focus.ACTION if question.focus is Focus.THEME and question.sense else question.focus
    inquiry = Inquiry(clause, Query(focus, tuple(conditions)), sense, select(conditions, world))
    return inquiry if sense else _with_sequel(inquiry, world)


def _with_sequel(inquiry: Inquiry, world: World) -> Inquiry:
    """With no reason of its own, the next use of its thing explains it: a ticket, the journey."""
    if inquiry.query.focus is not Focus.REASON or len(inquiry.events) != 1:
        return inquiry
    event = inquiry.events[0]
    later = () if event.reasons else anchors.own(Span(event.span.end, event.span.end + SOON), world)
    for other in (other for other in later if other.reasons):
        tickets = lexicon_of(world).about([other.destination]) if other.destination else ()
        if not {*event.themes}.isdisjoint((*other.themes, *other.manners, *tickets)):
            return replace(
                inquiry, query=Query(Focus.REASON, (pin((event, other)),)), indirect=True
            )
    return inquiry
