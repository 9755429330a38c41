"""Everyday life: details that no case holds, made up to fit and the same whenever he is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

import msgspec

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.pointers import gender
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.aptness import DAILY
from suspect_core.dialogue.sources.kinds import has_the_kind
from suspect_core.dialogue.sources.lines import (
    Line,
    deed_of,
    is_new,
    is_stale,
    recite,
    written,
)
from suspect_core.dialogue.sources.repertoire import CLOSER, rehearsed
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import content
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Topic
from suspect_core.reader.meaning import bearing
from suspect_core.resources.shipped import shipped
from suspect_core.resources.wordlists import words
from suspect_core.speech.aloud import is_rest

DETAIL = "detail"  # of the deed or the thing itself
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
_PRIVATE = (Topic.CLOTHES, Topic.SLEEP, Topic.PHONE, Topic.CARRYING, Topic.ROUTE, Topic.PAY)


@dataclass(frozen=True)
class Stock:
    topic: str
    options: tuple[tuple[str, ...], ...]
    about: tuple[str, ...] = ()
    hours: tuple[int, int] = (0, 24)
    years: tuple[int, int] = (0, 9999)
    months: tuple[int, ...] = ()
    gender: str = ""

    def suits(self, moment: datetime, own_gender: str) -> bool:
        first, last = self.hours
        return (
            (moment.hour - first) % 24 < ((last - first) % 24 or 24)
            and self.years[0] <= moment.year <= self.years[1]
            and moment.month in (self.months or (moment.month,))
            and self.gender in ("", own_gender)
        )


@cache
def stocks() -> tuple[Stock, ...]:
    return msgspec.convert(shipped("dialogue/sources/everyday.yml"), tuple[Stock, ...])


def everyday(
    question: Question, scene: Sequence[Event], when: Span | None, mind: Mind
) -> Said | None:
    """On the question's topic. `scene` holds his events at the time in question, `when`."""
    topic, world = question.topic, mind.world
    if not _may_make_up(question, mind):
        return None
    if own := [line for line in written(mind) if line.fact == (world.suspect, topic.value)]:
        return prose.answer_with(own[0], question, mind)
    moment = when.begin if when else mind.crime.span.begin if mind.crime else world.now
    special = (e for e in scene if _draw(topic.value, e, e.span.begin, mind, special=True))
    event = next(special, None) or next(iter(scene), None)
    if topic is Topic.CONVERSATION and not (
        event and world.attends(event) and world.company(event)
    ):
        return None
    if topic in DAILY:
        event, moment = None, (moment - DAWN).replace(hour=12, minute=0)
    elif event and event.span.length < DAWN:
        moment = event.span.begin
    lines = _draw(topic.value, event, moment, mind)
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
    named = [event for event in idle if asked & _words(event, world)]
    events = named or (idle if len(idle) == 1 and not question.of_kind(Kind.PERSON, world) else [])
    return [
        line
        for event in events[:1]
        for word in _subjects(event, asked, mind)[:2]
        for line in _draw(_homes()[word].topic, event, event.span.begin, mind, True, word)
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


def _may_make_up(question: Question, mind: Mind) -> bool:
    """Nothing is made up about another person, a thing of the case, or how things stand today."""
    topic, world = question.topic, mind.world
    things = [r for r in question.of_kind(Kind.THING, world) if world.entities[r.ids[0]].facts]
    others = question.of_kind(Kind.PERSON, world) and topic is not Topic.CONVERSATION
    if question.verb in words("verbs", "inward"):
        return False
    if (
        topic is Topic.PHONE
        and question.polar
        and any(r.ids for r in question.nouns if r.head != "phone")
    ):
        return False
    if topic is Topic.CLOTHES and question.polar and any(r.whose for r in question.nouns):
        return False  # "Were you wearing your ring?" is not about the rest
    if topic is Topic.DRINK and question.polar and not question.nouns:
        return False  # "Had you been drinking?" is not about tea
    if topic is Topic.CROWD and question.intent is Intent.ASK_WHO:
        return False
    if topic is Topic.LOOKS:
        return bool(question.of_kind(Kind.PLACE, world)) and not others
    timed = question.intent in (
        Intent.ASK_WHEN,
        Intent.ASK_DURATION,
        Intent.ASK_UNTIL,
        Intent.ASK_WHY,
    )
    return not (things or others or question.present or (timed and topic is not Topic.SLEEP))


def _subjects(event: Event, asked: frozenset[str], mind: Mind) -> list[str]:
    """The words of an event on which there is a stock, one for each: its objects come first."""
    stolen = mind.crime.themes if mind.crime else ()
    things = (mind.world.entities[key] for key in event.themes if key not in stolen)
    plain = [each.speech for each in things if not each.facts and each.kind is Kind.THING]
    reasons = [text for text in event.reasons if text not in mind.world.motives]
    groups = (*plain, "" if event.themes else event.action, *reasons)
    found = [word for text in groups for word in sorted(stems(text)) if word in _homes()]
    by_stock = {_homes()[word].about: word for word in reversed(found)}
    return sorted(
        by_stock.values(), key=lambda w: (not asked & {*_homes()[w].about}, found.index(w))
    )


@cache
def _homes() -> dict[str, Stock]:
    """One topic for each word, so that a film is the same film whatever is asked."""
    order = (
        Topic.MEDIA.value,
        Topic.CONVERSATION.value,
        DETAIL,
        Topic.FOOD.value,
        Topic.DRINK.value,
    )
    ranked = [
        stock for topic in reversed(order) for stock in reversed(stocks()) if stock.topic == topic
    ]
    return {word: stock for stock in ranked for word in stock.about}


def _words(event: Event, world: World) -> frozenset[str]:
    things = (world.entities[key].speech for key in event.themes)
    return stems(" ".join((event.action, *things, *event.reasons)))


def _draw(
    topic: str,
    event: Event | None,
    moment: datetime,
    mind: Mind,
    special: bool = False,
    word: str = "",
) -> list[Line]:
    """Seeded by the occasion and not by who tells it, so that two who were there agree."""
    world, about = mind.world, frozenset[str]()
    if event:
        place = world.entities.get(event.place or "")
        there = f"{place.speech} {place.type} {'home' * (place.id == world.home)}" if place else ""
        about = frozenset({word}) if word else _words(event, world) | stems(there)
    fitting = [
        (number, stock)
        for number, stock in enumerate(stocks())
        if stock.topic == topic
        and stock.suits(moment, gender(mind.himself))
        and (about & {*stock.about} or not (stock.about or special))
    ]
    if not fitting:
        return []
    number, stock = fitting[0]
    whose = world.suspect if topic in _PRIVATE else ""
    occasion = f"{moment.date()} {event.place if event else ''}"
    texts = Random(f"{mind.speaker.seed} {number} {occasion} {whose}").choice(stock.options)
    heading = f"me, {topic}"
    if event and stock.about:
        heading = " ".join(
            (deed_of(event, world), *event.reasons[: word in stems(" ".join(event.reasons))])
        )
    return [Line(heading, text, made_up=True) for text in texts]
