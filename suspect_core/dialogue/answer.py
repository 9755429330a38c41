"""His sources offer replies in turn, from the question and the cover alone, and one is chosen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.dialogue.choice import chosen
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.scopes import last_events
from suspect_core.dialogue.sources import (
    background,
    denial,
    everyday,
    prose,
    stance,
    story,
    topics,
    views,
)
from suspect_core.dialogue.sources.beliefs import belief
from suspect_core.dialogue.sources.closure import is_a_deed, is_closed
from suspect_core.dialogue.sources.habits import habit, thinned, widened
from suspect_core.dialogue.sources.implied import admitted, entailed
from suspect_core.dialogue.sources.inference import acted_alone, asks_way_in, infer, stayed_outside
from suspect_core.dialogue.sources.intents import intent as what_he_meant
from suspect_core.dialogue.sources.mismatch import instead_of_yes
from suspect_core.dialogue.sources.nearest import nearest
from suspect_core.dialogue.sources.nothing import asked_back, nothing, stranger
from suspect_core.dialogue.sources.repertoire import CLOSER, CLOSEST, idiom, likest, rehearsed
from suspect_core.dialogue.sources.subjects import (
    about,
    how_it_was_done,
    more,
    particulars,
    the_way,
)
from suspect_core.dialogue.sources.sums import amount
from suspect_core.dialogue.sources.witness import asks_whom_he_saw, followed_up
from suspect_core.moves.move import Move, Said, Source
from suspect_core.moves.reading import CHALLENGES, Intent, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Answer, Condition, Focus, Operator, Query
from suspect_core.speech import calendar, times
from suspect_core.speech.phrases import familiar

_ABOUT = (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_MORE)
_INFERRED_FIRST = (Topic.FATE, Topic.CONFIRM, Topic.UNUSUAL, Topic.CRIME, Topic.ORIGIN, Topic.SIGHT)


def answer(question: Question, move: Move, found: Answer | None, mind: Mind) -> Said:
    """`found` is what the move's query finds in his story."""
    found = found or Answer(Query(Focus.VERIFY))
    wider = widened(question, found, mind)
    exact = (
        idiom(question, mind)
        or what_he_meant(question, move, found, mind)
        or belief(question, mind)
        or amount(question, move, found, mind)
        or habit(question, move, wider, mind)
    )
    final = exact is not None and exact.source is not Source.PROSE
    offers = chain([exact], () if final else _offers(question, move, thinned(wider), mind))
    said = chosen((_worded(each, question, mind) for each in offers if each), question, mind)
    timing = next(iter(question.period.timings), None)
    if timing and timing.mismatch and timing.spans:
        day = timing.spans[0].begin
        note = mind.line("weekday", date=times.ordinal(day.day), weekday=calendar.weekday(day))
        return replace(said, text=f"{said.text} {note}")
    return said


def _worded(said: Said, question: Question, mind: Mind) -> Said:
    if said.source not in (Source.STORY, Source.INFERENCE):
        return said
    known = (*question.entities, *mind.ground.people)
    return replace(said, text=familiar(said.text, known, mind.world))


def _offers(question: Question, move: Move, found: Answer, mind: Mind) -> Iterator[Said | None]:
    """After the sources, what he might say if the question was misread or none expects it."""
    yield from _sources(question, move, found, mind)
    if question.topic is not Topic.NONE:
        bare = replace(question, part=replace(question.part, topic=Topic.NONE))
        yield next(filter(None, _sources(bare, move, found, mind)))
    scene = _scene(question, found, move.gist.span or mind.context.last_time, mind)
    yield from nearest(question, scene, mind)
    yield from likest(question, mind)


def _sources(question: Question, move: Move, found: Answer, mind: Mind) -> Iterator[Said | None]:
    intent, when = question.intent, move.gist.span or mind.context.last_time
    scene = _scene(question, found, when, mind)
    if intent is Intent.CITE_EVIDENCE:
        yield stance.granted(story.told(question, move, found, mind), question, mind)
    if not found.events:
        yield stance.disowned(question, mind)
    yield followed_up(question, mind)
    yield from _views(question, move, found, scene, mind)
    yield from _from_his_story(question, move, found, scene, mind)
    yield from _beyond_his_story(question, move, found, scene, mind)


def _views(
    question: Question, move: Move, found: Answer, scene: Sequence[Event], mind: Mind
) -> Iterator[Said | None]:
    """For what asks for no fact: a challenge, or a question on what he thinks."""
    intent = question.intent
    yield stance.theory(question, mind)
    if question.topic in views.TOPICS:
        if views.names_an_event(question, move, found.events):
            yield story.told(question, move, found, mind)
        if views.denies_the_deed(question, move, found.events, mind):
            yield mind.stance("nothing to do with it")
        mind = views.as_he_stands(question, move, mind)
        yield views.own_words(question, found.events or scene, mind)
        yield rehearsed(question, mind, CLOSER)
        yield topics.stock(question, found.events or scene, mind)
    if intent in CHALLENGES or intent is Intent.REMARK:
        doubted = found.events or (() if question.entities else scene)
        yield stance.justified(question, doubted, mind)
        yield rehearsed(question, mind, CLOSER)
        yield stance.challenged(question, doubted, mind)
    yield stance.willing(question, mind)


def _from_his_story(
    question: Question, move: Move, found: Answer, scene: Sequence[Event], mind: Mind
) -> Iterator[Said | None]:
    when = move.gist.span or mind.context.last_time
    if question.intent is Intent.ASK_MORE and not question.nouns:
        yield more(scene, mind)
    if question.intent is Intent.ASK_ABOUT and any(r.events for r in question.nouns):
        yield about(question, move, found, mind) if mind.crime in found.events else None
    yield acted_alone(question, found.instead or scene, mind)
    yield stayed_outside(question, found.events, mind)
    yield background.background(question, bool(found.events), mind)
    if asks_whom_he_saw(question):
        yield infer(
            replace(question, part=replace(question.part, topic=Topic.SIGHT)), scene, when, mind
        )
    if question.topic in _INFERRED_FIRST or question.verb == "do" or asks_way_in(question):
        yield infer(question, scene, when, mind)
    if question.present and found.events:  # how things are done, and not what he once did
        yield prose.answered(question, (), mind, (), denies=False)
    yield the_way(question, found.events, mind)
    yield instead_of_yes(question, found.events, mind)
    yield story.told(question, move, found, mind)
    yield infer(question, scene, when, mind)


def _beyond_his_story(
    question: Question, move: Move, found: Answer, scene: Sequence[Event], mind: Mind
) -> Iterator[Said | None]:
    when = move.gist.span or mind.context.last_time
    if question.period.timings or question.intent in (Intent.ASK_WHERE, Intent.ASK_DOING):
        yield asked_back(question, move, mind)
    closed = bool(move.query) and not found.events and is_closed(question, move, mind)
    if question.verb == "do" and question.intent is Intent.ASK_HOW:
        yield how_it_was_done(mind)
    yield entailed(question, move, mind)
    made_up = [] if closed else everyday.details(question, scene, mind)
    yield prose.answered(question, found.events or scene, mind, made_up, denies=closed)
    yield (
        particulars(question, found.events or scene, mind)
        if not closed or not question.polar
        else None
    )
    yield story.kept(question, move, mind)
    if not closed:
        yield everyday.everyday(question, scene, when, mind)
    if not closed or story.has_another_word(found, mind):
        yield story.paraphrased(question, move, found, mind)
    if not (closed and question.polar):
        yield stranger(question, mind)
    yield admitted(question, mind)
    yield denial.blank(question, move, found, mind)
    if closed and not (question.entities or question.timed or is_a_deed(question, move, mind)):
        yield rehearsed(question, mind, CLOSEST)
    if closed:
        yield denial.denied(question, move, found, mind)

    yield everyday.on_a_detail(question, made_up, mind)
    if question.intent in _ABOUT:
        yield about(question, move, found, mind)
    yield rehearsed(question, mind)
    if question.topic not in views.TOPICS:
        yield topics.opinion(question, found.events, mind)
    yield asked_back(question, move, mind)
    yield nothing(question, bool(found.events), mind)


def _scene(question: Question, found: Answer, when: Span | None, mind: Mind) -> Sequence[Event]:
    """His own events that the question is about, or that were under discussion when it came."""
    world = mind.world
    if found.events and (question.entities or (question.verb and not question.sense)):
        return found.events
    told = last_events(mind.context, world)
    if when and (question.period.timings or question.anchor or not told):
        return list(filter(world.attends, select([Condition(Operator.BETWEEN, span=when)], world)))
    return told
