"""He answers from the first source that can. Which one depends on the question and the cover alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.scopes import last_events
from suspect_core.dialogue.sources import everyday, prose, stance, story
from suspect_core.dialogue.sources.background import acquaintance, background, portrait
from suspect_core.dialogue.sources.inference import crime_told, infer
from suspect_core.dialogue.sources.nothing import asked_back, nothing, stranger
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Move, Said
from suspect_core.moves.reading import CHALLENGES, Intent, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Answer, Condition, Focus, Operator, Query
from suspect_core.speech import calendar, times
from suspect_core.speech.answers import story as tell_story
from suspect_core.speech.draft import Draft

_ABOUT = (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_MORE)
_OVERRULES = 0.9  # how sure a sentence must be to stand against a denial


def answer(question: Question, move: Move, found: Answer | None, mind: Mind) -> Said:
    """`found` is what the move's query finds in his story."""
    said = next(filter(None, _sources(question, move, found or Answer(Query(Focus.VERIFY)), mind)))
    timing = next(iter(question.period.timings), None)
    if timing and timing.mismatch and timing.spans:
        day = timing.spans[0].begin
        note = mind.line("weekday", date=times.ordinal(day.day), weekday=calendar.weekday(day))
        return replace(said, text=f"{said.text} {note}")
    return said


def _sources(question: Question, move: Move, found: Answer, mind: Mind) -> Iterator[Said | None]:
    when = move.gist.span or mind.context.last_time
    scene = _scene(question, found, when, mind)
    if question.intent is Intent.CITE_EVIDENCE:
        yield mind.stance("bluff")
    if question.intent is Intent.REMARK:
        yield mind.stance(
            "remark own" if any(map(mind.world.attends, found.events)) else "remark", Act.SOCIAL
        )
    if question.intent in CHALLENGES:
        yield stance.challenged(
            question, found.events or (scene if not question.entities else ()), mind
        )
    if question.intent is Intent.ASK_MORE and not question.nouns:
        yield _more(scene, mind)
    yield background(question, mind)
    if question.topic in (Topic.FATE, Topic.CONFIRM, Topic.UNUSUAL) or question.verb == "do":
        yield infer(question, scene, when, mind)
    if move.query:
        yield story.told(question, move, found, mind)
    yield infer(question, scene, when, mind)
    closed = bool(move.query) and not found.events and story.is_closed(question, move, mind)
    asked = stems(" ".join(phrase.text for phrase in question.part.phrases))
    made_up = [] if closed or question.present else everyday.details(scene, mind, asked)
    sentence = prose.best(question, found.events or scene, mind, made_up)
    if sentence and _may_stand(sentence, question, move, closed, mind):
        said = prose.answer_with(sentence, question, mind)
        bundle = tuple(line.text for line in made_up) if sentence.line in made_up else ()
        yield replace(said, to_hand=bundle or said.to_hand)
    if not closed and everyday.has_stock(question.topic) and _is_his_own(question):
        moment = when.begin if when else mind.crime.span.begin if mind.crime else mind.world.now
        yield everyday.everyday(question, scene, moment, mind)
    yield (
        stranger(question, mind)
        if not (closed and question.polar and question.topic is not Topic.RELATIONSHIP)
        else None
    )
    if move.query and closed or question.topic in (Topic.NONE, Topic.ALIBI) and move.query:
        yield story.denied(question, move, found, mind)
    yield everyday.on_a_detail(question, scene, mind)
    if question.intent in _ABOUT:
        yield _about(question, move, found, mind)
    if question.topic is Topic.RELATIONSHIP and question.sense == "know":
        yield acquaintance(question, mind)
    yield stance.opinion(question, mind)
    yield asked_back(question, move, mind)
    yield nothing(question, bool(found.events), mind)


def _scene(question: Question, found: Answer, when: Span | None, mind: Mind) -> Sequence[Event]:
    """His own events that the question is about, or that were under discussion when it came."""
    world = mind.world
    if found.events and (question.entities or question.verb and not question.sense):
        return found.events
    if question.period.timings and when:
        return list(filter(world.attends, select([Condition(Operator.BETWEEN, span=when)], world)))
    return last_events(mind.context, world)


def _may_stand(
    sentence: prose.Found, question: Question, move: Move, closed: bool, mind: Mind
) -> bool:
    """No denial may contradict a sentence of his, but only a sure one takes a denial's place."""
    if closed:
        timed = question.period.timings or question.intent is Intent.ACCUSE
        agrees = sentence.bearing.yes if question.polar else sentence.bearing.strength
        return (
            agrees >= _OVERRULES
            and not timed
            and not sentence.line.made_up
            and (mind.confessed or not move.accusing)
        )
    if question.polar:
        return True
    return (
        not prose.is_stale(sentence.line, mind)
        or sentence.bearing.strength >= _OVERRULES
        and question.intent not in _ABOUT
    )


def _is_his_own(question: Question) -> bool:
    """Nothing is made up about a thing of the case, or about how things stand today."""
    placed = question.topic in (
        Topic.ROUTE,
        Topic.CROWD,
        Topic.CONVERSATION,
        Topic.PAY,
        Topic.MEDIA,
        Topic.FOOD,
        Topic.DRINK,
        Topic.LOOKS,
        Topic.PHONE,
    )
    if question.topic is Topic.LOOKS:
        return any(each.pointer == "there" or each.slot.value == "place" for each in question.nouns)
    return not question.present and (
        placed or not question.entities or question.topic is not Topic.CARRYING
    )


def _more(scene: Sequence[Event], mind: Mind) -> Said | None:
    context = mind.context
    lines = list(prose.untold(mind, events=[event.id for event in scene]))[:2]
    held = [prose.Line("", text, made_up=True) for text in context.last_lines]
    lines = lines or [e for e in held if prose.fingerprint(e.text) not in context.recited][:2]
    lines = lines or list(prose.untold(mind, context.last_named[:1]))[:1] * bool(held)
    return prose.recite(lines, mind) if lines else None


def _about(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    """Whatever he has on the subject that he has not just said."""
    world = mind.world
    if lines := [e for e in prose.mentioning(question, mind) if not prose.is_stale(e, mind)]:
        return prose.recite(lines[:1], mind)
    crime = mind.crime
    if crime and not crime.subject and (crime in found.events or question.topic is Topic.CRIME):
        return crime_told(mind)
    events = [event for event in found.events if event.subject]
    if lines := list(prose.untold(mind, events=[event.id for event in events]))[:2]:
        if set(mind.context.last_events) >= {event.id for event in events}:
            return prose.recite(lines, mind)
    if events and question.entities and not {e.id for e in events} <= set(mind.context.last_events):
        return tell_story(Draft(move, found, world, mind.wording_seed), events[:3])
    entity = next((world.entities[key] for key in question.entities), None)
    return (entity and portrait(entity, question, mind)) or acquaintance(question, mind)
