"""The times that a question may be about, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.clock import whole_case
from suspect_core.dialogue.linking.phrases import EVENT
from suspect_core.dialogue.question import Question
from suspect_core.moves.context import Context
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Operator

_STEPPING = (Intent.ASK_DOING, Intent.ASK_WHERE, Intent.ASK_ACCOUNT)
_NEXT = 2  # events told at "and then?"
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Scope:
    span: Span | None = None
    events: tuple[str, ...] = ()
    pick: int | None = None
    named: bool = False  # by the question itself, and not taken over from the talk so far


def last_events(context: Context, world: World) -> tuple[Event, ...]:
    return select([Condition(Operator.EVENT, values=context.last_events)], world)


def scopes(
    question: Question, anchor: Sequence[Event], crime: Span | None, context: Context, world: World
) -> list[Scope]:
    """Empty if he has to ask when. `anchor` holds the events that "after you left" speaks of."""
    period, link = question.period, question.period.link
    if period.timings:
        timing = period.timings[0]
        spans = timing.spans or (timing.wider if not is_bare(question) else ())
        if "rest" in " ".join(question.part.said(Slot.TIME)).split() and context.last_time:
            spans = tuple(_rest_of(span, context.last_time) for span in spans)
        wider = () if is_bare(question) else timing.wider
        return [Scope(span, named=True) for span in (*spans, *wider)]
    if question.topic is Topic.ALIBI and crime:
        return [Scope(crime, named=True)]
    if (
        link == "then"
        and question.intent in _STEPPING
        and question.part.auxiliary not in ("were", "was")
    ):
        link = "after"
    if question.anchor or link in ("before", "after", "until"):
        told = last_events(context, world)
        around = hull(anchor) if anchor else hull(told) if told else context.last_time
        if question.anchor and not anchor:
            around = (
                crime if any(each.deeds for each in question.anchor.nouns) else context.last_time
            )
        if around:
            return list(_beside(around, link, question, world))
    return _in_scene(question, context, world)


def is_bare(question: Question) -> bool:
    """Whether it says nothing by which to tell one event from another."""
    own = [
        r for r in question.nouns if r.pointer not in (EVENT, "there") and (r.ids or not r.pointer)
    ]
    return not own and question.sense in ("be", "do", "happen", "go", "leave", "arrive", "meet")


def _in_scene(question: Question, context: Context, world: World) -> list[Scope]:
    told, when = last_events(context, world), context.last_time
    scene = [Scope(when, tuple(event.id for event in told))] if told else []
    scene += [Scope(when)] if when else []
    anywhen = Scope(pick=question.pick)
    if (
        question.part.said(Slot.PICK)
        or question.pick is not None
        or question.intent is Intent.ASK_COUNT
    ):
        return [anywhen, *scene] if not is_bare(question) or not scene else [*scene]
    if is_bare(question):
        placed = any(each.pointer == "there" and each.ids for each in question.nouns)
        if context.last_denied and not placed and not context.last_time:
            return []
        return [*scene, anywhen] if placed and not question.polar else scene
    # "Did you buy anything?" is about the scene, but "did you ever kill anyone?" is not.
    vague = question.polar and not question.entities and not question.strangers
    if vague and scene and question.part.tone is not Tone.ACCUSING and question.referents:
        return scene
    return [*scene, *([Scope(_day_of(when))] if when else []), anywhen]


def _beside(around: Span, link: str, question: Question, world: World) -> Iterator[Scope]:
    case = whole_case(world)
    if link not in ("before", "after", "until"):
        yield Scope(around, named=True)
        return
    later = link == "after"
    span = (
        Span(around.end, max(around.end, case.end))
        if later
        else Span(min(case.begin, around.begin), around.begin)
    )
    if question.intent not in _STEPPING or not is_bare(question):
        near = Span(around.end, around.end + timedelta(hours=6))
        near = near if later else Span(around.begin - timedelta(hours=6), around.begin)
        yield Scope(near, named=True)
        if not is_bare(question):
            yield Scope(span, pick=0 if later else -1, named=True)
        return
    his = [
        Condition(Operator.BETWEEN, span=span),
        Condition(Operator.EQUAL, values=(world.suspect,)),
    ]
    events = [e for e in select(his, world) if world.attends(e) and not _within(e.span, around)]
    events = events if later else events[::-1]
    if question.intent is Intent.ASK_WHERE or question.sense == "go":
        at = select([Condition(Operator.BETWEEN, span=_edge(around, later)), his[1]], world)
        places = {event.destination or event.place for event in at[:1]}
        events = [e for e in events if (e.destination or e.place) not in places] or events
    count = {Intent.ASK_ACCOUNT: len(events), Intent.ASK_DOING: _NEXT if later else 1}
    chosen = [
        e
        for run in occasions(sorted(events[: count.get(question.intent, 1)], key=lambda e: e.span))
        for e in run
    ]
    yield (
        Scope(None, tuple(event.id for event in chosen), named=True)
        if chosen
        else Scope(span, named=True)
    )


def _within(span: Span, other: Span) -> bool:
    return other.begin <= span.begin and span.end <= other.end


def _edge(span: Span, last: bool) -> Span:
    moment = max(span.begin, span.end - _MINUTE) if last else span.begin
    return Span(moment, moment)


def _rest_of(span: Span, told: Span) -> Span:
    return Span(told.end, span.end) if span.holds(told.end) and span.length.days < 2 else span


def _day_of(span: Span) -> Span:
    start = datetime.combine(span.begin.date(), time())
    return Span(start, max(span.end, start + timedelta(1)))
