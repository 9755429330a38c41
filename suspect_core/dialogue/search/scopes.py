"""The times that a question may be about, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.clock import whole_case
from suspect_core.dialogue.linking.phrases import EVENT
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import comes_or_goes, is_definite
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.english.tokens import split
from suspect_core.english.verbs import class_of
from suspect_core.moves.context import Context
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Operator

NEAR = timedelta(hours=6)  # "after that" is first sought so far on
BRIEF = timedelta(minutes=30)  # "and then?" runs on past a shorter deed
_STEPPING = (Intent.ASK_DOING, Intent.ASK_WHERE, Intent.ASK_ACCOUNT)
_SIDES = ("before", "after")
_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True)
class Scope:
    span: Span | None = None
    events: tuple[str, ...] = ()
    pick: int | None = None
    named: bool = False  # by the question itself, and not taken over from the talk so far
    onward: bool = False  # its events are those that came next


def last_events(context: Context, world: World) -> tuple[Event, ...]:
    return select([Condition(Operator.EVENT, values=context.last_events)], world)


def is_bare(question: Question) -> bool:
    """Whether it says nothing by which to tell one event from another."""
    own = [
        r for r in question.nouns if r.pointer not in (EVENT, "there") and (r.ids or not r.pointer)
    ]
    return not own and question.sense not in ("", "use", "have", "know")


def scopes(
    question: Question, anchor: Span | None, crime: Span | None, context: Context, world: World
) -> list[Scope]:
    """Empty if he has to ask when. `anchor` is the time that "after you left" speaks of."""
    link, bare, said = question.period.link, is_bare(question), split(question.part.text)
    link = "" if question.topic is Topic.FATE and not question.anchor else link
    again = question.polar and ("back" in said or question.sense == "return")
    if question.period.timings:
        timing = question.period.timings[0]
        spans = timing.spans if bare else (*timing.spans, *timing.wider)
        if crime and not question.period.dated and _is_astray(spans, context, world):
            spans = (*(s for s in (*spans, *timing.wider) if s.overlaps(crime)), *spans)
        ends = [span for each in question.period.timings for span in each.spans[:1]]
        if question.intent is Intent.ASK_ACCOUNT and ends[1:]:  # from the one to the other
            spans = (Span(min(ends).begin, max(span.end for span in ends)),)
        if again or (question.polar and question.sense == "leave"):
            spans = spans[:1]  # at some other time he surely did
        if link == "rest" and context.last_time:
            spans = tuple(_rest_of(span, context.last_time) for span in spans)
        return [Scope(span, pick=question.pick, named=True) for span in spans]
    if question.topic is Topic.ALIBI and crime:
        return [Scope(crime, named=True)]
    perfect = question.part.auxiliary in ("have", "has", "had")
    if perfect and question.polar and crime and said[-1:] == ["before"]:  # "Have you ever...?"
        return [Scope(Span(min(whole_case(world).begin, crime.begin), crime.begin))]
    link = link or next((word for word in said if word in _SIDES and question.anchor), "")
    link = "before" if bare and said[-1:] == ["from"] and question.sense in MOVING else link
    moves_on = question.intent in _STEPPING and question.part.auxiliary not in ("were", "was")
    if question.anchor:
        onward = (question.anchor.sense or question.anchor.verb) in (*MOVING, "get") and moves_on
        link = "after" if onward and link != "before" else link
    elif link in ("then", "rest") and moves_on:
        link = "after"
    unknown = question.anchor.nouns if question.anchor and anchor is None else []
    if any(each.strange or (link in _SIDES and not each.pointer) for each in unknown):
        return []
    told = last_events(context, world)
    visit = tuple(e for e in told if e.place != world.home and e.place in question.entities)
    if (
        visit and again and question.sense in MOVING and not (link or question.anchor)
    ):  # "Did you go back there?"
        told, link = occasions(visit)[0], "after"
    around = anchor or (hull(told) if told else context.last_time)
    there = any((event.destination or event.place) in question.entities for event in told)
    if (
        around
        and question.polar
        and question.sense == "go"
        and "straight" in said
        and (anchor or (told and not there))
    ):
        steps = _steps(around, Span(around.end, around.end + NEAR), True, question, world)
        return [Scope(None, (step.id,), named=True) for step in steps]
    if around and (question.anchor or link in (*_SIDES, "until")):
        return list(_beside(around, link, question, world))
    return [Scope()] if comes_or_goes(question) else _in_scene(question, context, world)


def _is_astray(spans: Sequence[Span], context: Context, world: World) -> bool:
    """An hour with no day is that of the crime, unless it fits what is under discussion."""
    if not spans or context.last_time is None:
        return True
    around = Span(context.last_time.begin - NEAR / 2, context.last_time.end + NEAR / 2)
    busy = select([Condition(Operator.BETWEEN, span=spans[0])], world)
    return not (busy and around.overlaps(spans[0]))


def _in_scene(question: Question, context: Context, world: World) -> list[Scope]:
    told, when = last_events(context, world), context.last_time
    scene = [Scope(when, tuple(event.id for event in told))] if told else []
    scene += [Scope(when)] if when else []
    anywhen, bare = Scope(pick=question.pick), is_bare(question)
    if context.last_denied and bare and not question.verb and not question.referents:
        return []  # "When?" after "No, I didn't."
    placed = any(each.pointer == "there" and each.ids for each in question.nouns)
    ever = question.part.said(Slot.PICK) or question.pick is not None
    if ever or question.intent is Intent.ASK_COUNT or question.period.link == "habit":
        return scene if bare and scene and not (placed or question.referents) else [anywhen]
    if question.topic is Topic.ACCOMPLICE and scene and question.sense in ("be", "meet"):
        return scene[:1]
    if bare:
        return [*scene, anywhen] if placed and not (question.polar and scene) else scene
    # "Did you buy anything?" is about the scene, but "did you kill anyone?" is not.
    vague = question.polar and not question.nouns and question.part.auxiliary not in ("have", "has")
    vague = vague or (question.intent is Intent.ASK_DOER and not question.referents)
    grave = question.part.tone is Tone.ACCUSING or (
        is_definite(question.verb) and not question.referents
    )
    clipped = question.polar and not (question.verb or question.part.auxiliary)
    clipped = clipped or any(each.pointer == EVENT for each in question.nouns)
    people = question.nouns == question.of_kind(Kind.PERSON, world)
    company = question.sense == "be" and people and not question.present  # "Was she with you?"
    clipped = clipped or (question.polar and question.period.link == "then")
    clipped = clipped or (question.intent is Intent.ASK_DOER and question.topic is Topic.PAY)
    if scene and (clipped or (vague and not grave) or (question.polar and (company or placed))):
        return scene
    return [*scene, *([Scope(_day_of(when))] if when else []), anywhen]


def _beside(around: Span, link: str, question: Question, world: World) -> Iterator[Scope]:
    if link not in ("before", "after", "until", "rest"):
        yield Scope(around, named=True)
        return
    case, later = whole_case(world), link in ("after", "rest")
    span = Span(around.end, max(around.end, case.end))
    near = Span(around.end, around.end + NEAR)
    if not later:
        span = Span(min(case.begin, around.begin), around.begin)
        near = Span(around.begin - NEAR, around.begin)
    his = question.subject is None or question.subject.pointer == EVENT
    if question.intent in _STEPPING and is_bare(question) and his:
        steps = _steps(around, span, later, question, world)
        ids = tuple(event.id for event in steps)
        yield Scope(None if steps else span, ids, named=True, onward=later and bool(steps))
        return
    ever_since = question.polar and question.part.auxiliary in ("have", "has")
    if not ever_since:
        yield Scope(near, named=True)
    if ever_since or not (is_bare(question) or (question.polar and question.sense == "leave")):
        yield Scope(span, pick=0 if later else -1, named=True)


def _steps(
    around: Span, span: Span, later: bool, question: Question, world: World
) -> Sequence[Event]:
    """What he did, or where he went, next or just before."""
    him = Condition(Operator.EQUAL, values=(world.suspect,))
    events = [
        event
        for event in select([Condition(Operator.BETWEEN, span=span), him], world)
        if world.attends(event)
        and not around.begin <= event.span.begin <= event.span.end <= around.end
    ][:: 1 if later else -1]
    if question.intent is Intent.ASK_ACCOUNT:
        return events
    if question.intent is Intent.ASK_WHERE or question.sense == "go":
        moment = max(around.begin, around.end - _MINUTE) if later else around.begin
        at = select([Condition(Operator.BETWEEN, span=Span(moment, moment)), him], world)
        places = {event.place for event in at[:1] if not event.destination}
        return ([e for e in events if (e.destination or e.place) not in places] or events)[:1]
    slight = (
        events
        and later
        and (events[0].span.length <= BRIEF or class_of(events[0].action).name == "wait")
    )
    return events[: 2 if slight else 1]


def _rest_of(span: Span, told: Span) -> Span:
    return Span(told.end, span.end) if span.holds(told.end) and span.length.days < 2 else span


def _day_of(span: Span) -> Span:
    start = datetime.combine(span.begin.date(), time())
    return Span(start, max(span.end, start + min(timedelta(1), datetime.max - start)))
