"""Everyday life: details that no case holds, made up to fit and the same whenever he is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.aptness import DAILY
from suspect_core.dialogue.sources.kinds import has_the_kind
from suspect_core.dialogue.sources.lines import (
    Line,
    is_new,
    is_stale,
    recite,
    written,
)
from suspect_core.dialogue.sources.paraphrase import asks_of_him, is_a_person
from suspect_core.dialogue.sources.repertoire import CLOSER, rehearsed
from suspect_core.dialogue.sources.stocks import PRIVATE, draw, homes, subjects, words_of
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import content
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Topic
from suspect_core.reader.meaning import bearing
from suspect_core.resources.wordlists import words
from suspect_core.speech.aloud import is_rest

DAWN = timedelta(hours=6)  # the small hours belong to the night before
_OF_DETAILS = (
    Topic.NONE,
    Topic.MEDIA,
    Topic.HEALTH,
    Topic.ORIGIN,
    Topic.OPINION,
    Topic.PAY,
    Topic.HABIT,
    Topic.CONVERSATION,
    Topic.FEELING,
)


def everyday(
    question: Question, scene: Sequence[Event], when: Span | None, mind: Mind
) -> Said | None:
    """On the question's topic. `scene` holds his events at the time in question, `when`."""
    topic, world = question.topic, mind.world
    if not _may_make_up(question, mind):
        return None
    if own := [line for line in written(mind) if line.fact == (world.suspect, topic.value)]:
        fits = has_the_kind(own[0], question, mind)
        return prose.answer_with(own[0], question, mind) if fits else None
    moment = when.begin if when else mind.crime.span.begin if mind.crime else world.now
    special = (e for e in scene if draw(topic.value, e, e.span.begin, mind, special=True))
    event = next(special, None) or next(iter(scene), None)
    if not _leaves_room(topic, event, mind):
        return None
    if topic in DAILY:
        event, moment = None, (moment - DAWN).replace(hour=12, minute=0)
    elif event and event.span.length < DAWN:
        moment = event.span.begin
    lines = draw(topic.value, event, moment, mind)
    if not lines:
        return None
    named = {each.head for each in question.strangers} if question.polar else set()
    if topic is Topic.CARRYING and named - stems(" ".join(line.text for line in lines)):
        return recite(lines[:1], mind, yes=False)
    judged = [
        prose.Found(line, bearing(question.part.text, line.about, line.text)) for line in lines
    ]
    again = question.polar or bool(question.period.timings)
    fresh = [each for each in judged if again or not is_stale(each.line, mind)]
    found = max(fresh or judged, key=lambda each: each.bearing + 0.3 * (each is judged[0]))
    astray = found.bearing < prose.OFF_THE_POINT and not question.timed
    if astray and (general := rehearsed(question, mind, CLOSER)):
        return general
    if astray and question.intent in (Intent.ASK_WHO, Intent.ASK_WHERE, Intent.ASK_CHOICE):
        return None
    if found.bearing < prose.ON_TOPIC:
        if not has_the_kind(lines[0], question, mind) and question.intent is Intent.ASK_DOER:
            return None
        if is_stale(lines[0], mind) and not question.period.timings:
            return None
        found = judged[0]
    said = prose.answer_with(found.line, question, mind)
    return replace(said, to_hand=tuple(line.text for line in lines))


def details(question: Question, scene: Sequence[Event], mind: Mind) -> list[Line]:
    """Of the deed or the thing under discussion. A writer's own details leave no room for these."""
    world = mind.world
    if question.topic not in _OF_DETAILS or (question.present and question.topic is Topic.HABIT):
        return []
    asked = content(" ".join(phrase.text for phrase in question.part.phrases))
    idle = [e for e in scene if world.attends(e) and not (e.details or e.incriminatory)]
    idle = [event for event in idle if not is_rest(event)]
    named = [event for event in idle if asked & words_of(event, world)]
    events = named or (idle if len(idle) == 1 and not question.of_kind(Kind.PERSON, world) else [])
    return [
        line
        for event in events[:1]
        for word in subjects(event, asked, mind)[:2]
        for line in draw(homes()[word].topic, event, event.span.begin, mind, True, word)
    ]


def on_a_detail(question: Question, lines: Sequence[Line], mind: Mind) -> Said | None:
    """“What records?” gets the first thing that there is to say of them."""
    heads = {each.head for each in question.referents if not each.pointer}
    fresh = [line for line in lines if is_new(line, mind)]
    opening = question.intent is Intent.ASK_WHAT and fresh[:1] == lines[:1]
    asks = opening or question.intent in (Intent.ASK_ABOUT, Intent.ASK_MORE, Intent.ASK_ACCOUNT)
    named = not heads or any(heads & stems(line.about) for line in lines)
    if not (fresh and asks and named):
        return None
    return replace(recite(fresh[:1], mind), to_hand=tuple(line.text for line in lines))


def _leaves_room(topic: Topic, event: Event | None, mind: Mind) -> bool:
    """No small talk without company or during a misdeed, and no walk for one who rides."""
    world, misdeed = mind.world, bool(event and event.incriminatory)
    if topic is Topic.CONVERSATION:
        return bool(event and world.attends(event) and world.company(event)) and not misdeed
    if topic is Topic.ROUTE and event:
        told = stems(" ".join(line.text for line in written(mind) if line.event == event.id))
        return told.isdisjoint(words("verbs", "riding"))
    if topic is Topic.MEDIA:  # what was on is known only of something that he watched or read
        return bool(event and draw(topic.value, event, event.span.begin, mind, special=True))
    return not (misdeed and topic is Topic.CARRYING)


def _may_make_up(question: Question, mind: Mind) -> bool:
    """Nothing is made up about another person, a thing of the case, or how things stand today."""
    topic, world = question.topic, mind.world
    things = [r for r in question.of_kind(Kind.THING, world) if world.entities[r.ids[0]].facts]
    others = question.of_kind(Kind.PERSON, world) and topic is not Topic.CONVERSATION
    if question.verb in words("verbs", "inward"):
        return False
    subject = None if asks_of_him(question) else question.subject
    if topic in PRIVATE and subject and (is_a_person(subject, world) or not subject.whose):
        return False
    if topic is Topic.CONVERSATION and question.verb in ("say", "tell") and not question.polar:
        return False  # small talk is what people talk about, and not what one of them said
    if (
        topic is Topic.PHONE
        and question.polar
        and any(r.ids for r in question.nouns if r.head != "phone")
    ):
        return False
    if topic is Topic.CLOTHES and question.polar and any(r.whose for r in question.nouns):
        return False  # "Were you wearing your ring?" is not about the rest
    taken = question.verb == "drink" or question.sense
    if topic is Topic.DRINK and question.polar and not (question.nouns and taken):
        return False  # "Had you been drinking?" is not about tea
    if topic in (Topic.CROWD, Topic.PAY) and question.intent in (Intent.ASK_WHO, Intent.ASK_DOER):
        return False
    tendered = stems(question.part.text) & words("nouns", "tender")
    if topic is Topic.PAY and question.polar and not tendered:
        return False  # "Did you pay him?" is not about a purchase
    if topic is Topic.LOOKS:
        return bool(question.of_kind(Kind.PLACE, world)) and not others
    timed = question.intent in (
        Intent.ASK_WHEN,
        Intent.ASK_DURATION,
        Intent.ASK_UNTIL,
        Intent.ASK_WHY,
    )
    return not (things or others or question.present or (timed and topic is not Topic.SLEEP))
