"""The move that a question makes: of all its readings, the first that his story bears out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.periods import period
from suspect_core.dialogue.linking.phrases import EVENT
from suspect_core.dialogue.linking.verbs import verb_of
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import Deed, comes_or_goes, deeds
from suspect_core.dialogue.search.forms import focus_of, form_of
from suspect_core.dialogue.search.gist import gist_of
from suspect_core.dialogue.search.limits import elsewhere, in_hand, once_there, others, timed
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.search.scopes import Scope, is_bare, scopes
from suspect_core.moves.context import Context
from suspect_core.moves.move import Move, SpeechAct
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.query.engine import run
from suspect_core.query.index import hull, occasions, select
from suspect_core.query.model import Condition, Focus, Operator, Query

MOST_REFERENTS = 3  # tried for one pronoun


@dataclass(frozen=True)
class _Reading:
    question: Question
    deed: Deed
    scope: Scope
    query: Query


def move_of(question: Question, crime: Event | None, context: Context, world: World) -> Move:
    """`crime` is the deed that he was brought in for, as far as this World holds it."""
    states = question.intent in (Intent.ASSERT, Intent.QUOTE, Intent.ACCUSE)
    move = Move(
        SpeechAct.ASSERTION if states else SpeechAct.QUESTION,
        question.part.text,
        form_of(question),
        mentions=question.entities,
        strange=tuple(each.said for each in question.strangers),
        accusing=question.part.tone is Tone.ACCUSING or question.intent is Intent.ACCUSE,
        negated=question.negated,
    )
    found = _likeliest(question, crime, context, world)
    if found is None:
        return replace(move, act=SpeechAct.INCOMPLETE)
    gist = gist_of(found.question, found.deed, found.scope, found.query, context, world)
    return replace(move, query=found.query, gist=gist, mentions=found.question.entities)


def _likeliest(
    question: Question, crime: Event | None, context: Context, world: World
) -> _Reading | None:
    choice = question.intent is Intent.ASK_CHOICE
    variants = list(_options(question, world) if choice else _bindings(question))
    groups = [list(_readings(each, crime, context, world)) for each in variants]
    readings = [each for group in groups for each in group]
    if choice:  # the option that fits the scene, before one that fits at some other time
        ranked = (pair for group in groups for pair in enumerate(group))
        readings = [each for _, each in sorted(ranked, key=lambda pair: pair[0])]
    fitting = None
    for each in readings:
        if events := run(each.query, world).events:
            if _fills(each.query.focus, events) or each.scope.named:
                return fitting if fitting and fitting.question is not each.question else each
            fitting = fitting or each
            if is_bare(question):
                break
    if fitting or not groups[0]:
        return fitting
    # What fits nowhere is denied as it was asked: at the time named, or else at any time.
    narrow = groups[0][0].scope.named or is_bare(question)
    meant = [each for each in groups[0] if each.scope == groups[0][0 if narrow else -1].scope]
    # To deny having gone somewhere is to deny having been there.
    stays = (each for each in meant if question.polar and each.query.has(Operator.AT))
    return next(stays, meant[0])


def _fills(focus: Focus, events: Sequence[Event]) -> bool:
    if focus is Focus.MANNER:
        return any(event.manners or event.details for event in events)
    return focus is not Focus.REASON or any(event.reasons for event in events)


def _bindings(question: Question) -> Iterator[Question]:
    """With each thing that its first pronoun may stand for. A yes or no is about the likeliest."""
    pronoun = next((each for each in question.nouns if each.pointer and each.ids[1:]), None)
    if pronoun is None or pronoun.pointer == "they":
        yield question
        return
    personal = pronoun.pointer in ("he", "she", "person")
    for key in pronoun.ids[: 1 if personal and question.polar else MOST_REFERENTS]:
        referents = (replace(r, ids=(key,)) if r is pronoun else r for r in question.referents)
        yield replace(question, referents=tuple(referents))


def _options(question: Question, world: World) -> Iterator[Question]:
    """Each of "by bus or by train?" as a question of its own. A room comes before its house."""
    timings = question.period.timings
    if len(timings) > 1:
        yield from (
            replace(question, period=replace(question.period, timings=(t,))) for t in timings
        )
        return
    slots = [each.slot for each in question.nouns]
    slot = next((each for each in reversed(slots) if slots.count(each) > 1), None)
    rivals = [each for each in question.nouns if each.slot is slot]
    for option in sorted(rivals, key=lambda r: -len(world.around(next(iter(r.ids), None)))):
        kept = (
            r
            for r in question.referents
            if r is option or (r not in rivals and r.slot is not Slot.ASKED)
        )
        yield replace(question, referents=tuple(kept))
    verbs = question.part.said(Slot.VERB)
    if not rivals:
        each_verb = (replace(question, verb=verb_of([each], world)) for each in verbs)
        yield from dict.fromkeys((*sorted(each_verb, key=lambda each: bool(each.sense)), question))


def _readings(
    question: Question, crime: Event | None, context: Context, world: World
) -> Iterator[_Reading]:
    focus = focus_of(question)
    owned = crime is not None and crime.subject == world.suspect
    if crime and _means_crime(question, context, owned):
        deed = _crime(crime, question, world)
        yield _Reading(question, deed, Scope(), Query(focus, deed.conditions))
        return
    known = crime.span if crime and crime.span.length.days < 1 else None
    anchor = _anchor(question, crime, context, world)
    if anchor and question.period.timings:  # "the day after the fire"
        phrases = [phrase for phrase in question.part.phrases if phrase.slot is Slot.TIME]
        around = any(span.holds(anchor.begin) for span in question.period.timings[0].spans[:1])
        when = replace(question.period, timings=()) if around else period(phrases, anchor, world)
        question = replace(question, period=when)
    ways = list(deeds(question, world))
    for scope in scopes(question, anchor, known, context, world):
        within = once_there(question, scope, world)
        for deed in ways:
            conditions = (*deed.conditions, *others(question, deed, within, context, world))
            arrives = focus is Focus.TIME and deed.sense in ("arrive", "return")
            departs = focus is Focus.END and deed.sense == "leave"
            edge = Focus.END if arrives else Focus.TIME if departs else focus
            asked = edge if Query(focus, conditions).has(Operator.JOURNEY) else focus
            conditions += timed(within, asked, conditions)
            query = Query(asked, conditions, pick=scope.pick)
            query = replace(query, unless=elsewhere(question, scope, conditions, world))
            if comes_or_goes(question):
                query = in_hand(query, question, scope.span or context.last_time, known, world)
            yield _Reading(question, deed, scope, query)


def _means_crime(question: Question, context: Context, owned: bool) -> bool:
    pointing = all(r.pointer in (EVENT, "it", "that") or r.head == "crime" for r in question.nouns)
    did_it = question.verb in ("do", "commit") and bool(question.nouns) and pointing
    blames = question.part.tone is Tone.ACCUSING or question.topic is Topic.CULPRIT
    lately = context.last_events and question.intent is not Intent.ASK_DOER
    if owned and question.intent is Intent.ASK_WHY and question.part.said(Slot.OBJECT) == ["it"]:
        lately = False
    return question.intent is Intent.ACCUSE or (
        did_it and ((blames and question.polar) or not lately)
    )


def _crime(crime: Event, question: Question, world: World) -> Deed:
    if question.intent is Intent.ASK_DOER:
        return Deed((Condition(Operator.EVENT, values=(crime.id,)),))
    parts = {
        Role.SUBJECT: (world.suspect,),
        Role.ACTION: (crime.action,),
        Role.THEME: crime.themes[:1],
    }
    return Deed(tuple(Condition(Operator.EQUAL, role, v) for role, v in parts.items() if v))


def _anchor(question: Question, crime: Event | None, context: Context, world: World) -> Span | None:
    """When the clause after "after", "before" or "when" took place."""
    anchor = question.anchor
    if anchor is None:
        return None
    if anchor.verb == "get" and anchor.of_kind(Kind.PLACE, world):  # "when you got home"
        anchor = replace(anchor, verb="arrive")
    if anchor.sense == "return" and not (anchor.nouns or world.home):  # to the place asked about
        places = (replace(each, slot=Slot.GOAL) for each in question.of_kind(Kind.PLACE, world))
        anchor = replace(anchor, referents=tuple(places))
    found = _likeliest(anchor, crime, context, world)
    events = run(found.query, world).events if found else ()
    if not events and not anchor.of_kind(Kind.PERSON, world):  # whatever he did with what it names
        named = [Condition(Operator.EQUAL, values=(key,)) for key in anchor.entities]
        events = tuple(filter(world.attends, select(named, world))) if named else ()
    if not events:
        owned = crime and crime.subject and anchor.strangers and not anchor.sense
        # An occasion that his story lacks, as in "during the parade", comes from the briefing.
        public = anchor.strangers and not anchor.verb and question.period.link == "while"
        deed = any(each.deeds for each in anchor.nouns) and anchor.sense not in MOVING
        return crime.span if crime and (owned or public or deed) else None
    span = hull(max(occasions(events), key=lambda run: max(e.incriminatory for e in run)))
    if anchor.sense in ("have", "use"):  # "after you took it" is not after all he did with it
        span = max(events, key=lambda event: event.incriminatory).span
    arrives = anchor.sense in ("arrive", "go", "return") and events[0].subject == world.suspect
    arrival = span.end if events[0].destination else span.begin
    return Span(arrival, arrival) if arrives else span
