"""Everyday life: details that no case holds, made up to fit and the same whenever he is asked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

import msgspec

from suspect_core.case.model import Event
from suspect_core.case.world import World
from suspect_core.dialogue.linking.pointers import gender
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.prose import Line
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Topic
from suspect_core.reader.meaning import bearing
from suspect_core.resources.shipped import shipped

DETAIL = "detail"  # of the deed or the thing itself
DAWN = timedelta(hours=6)  # the small hours belong to the night before
_DAILY = (Topic.CLOTHES, Topic.WEATHER, Topic.SLEEP, Topic.PHONE, Topic.CARRYING)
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


def has_stock(topic: Topic) -> bool:
    return any(stock.topic == topic.value for stock in stocks())


def everyday(
    question: Question, events: Sequence[Event], moment: datetime, mind: Mind
) -> Said | None:
    """On the question's topic. `events` are those under discussion, and `moment` is their time."""
    topic, world = question.topic, mind.world
    event = next((e for e in events if _draw(topic.value, e, e.span.begin, mind, True)), None)
    event = event or next(iter(events), None)
    if topic in _DAILY:
        event, moment = None, (moment - DAWN).replace(hour=12, minute=0)
    elif event and event.span.length < DAWN:
        moment = event.span.begin
    lines = _draw(topic.value, event, moment, mind)
    if (
        not lines
        or question.of_kind(world.entities[world.suspect].kind, world)
        and topic in _PRIVATE
    ):
        return None
    judged = [prose.Found(e, bearing(question.part.text, e.about, e.text)) for e in lines]
    fresh = [each for each in judged if question.polar or not prose.is_stale(each.line, mind)]
    found = max(fresh or judged, key=lambda each: each.bearing.strength + 0.3 * (each is judged[0]))
    if found.bearing.strength < prose.IN_HAND:
        if prose.is_stale(lines[0], mind):
            return None
        found = judged[0]
    said = prose.answer_with(found, question, mind)
    return replace(said, to_hand=tuple(line.text for line in lines))


def details(events: Sequence[Event], mind: Mind, asked: frozenset[str] = frozenset()) -> list[Line]:
    """Of the deeds and things in the events. A writer's own details leave no room for these."""
    bare = [event for event in events if not event.details and mind.world.attends(event)]
    bare.sort(key=lambda event: not asked & _words(event, mind.world))
    return [
        line
        for event in bare[:1]
        for word in _subjects(event, mind.world, asked)[:2]
        for line in _draw(_home_of(word), event, event.span.begin, mind, True, word)
    ]


def on_a_detail(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """“What records?” gets the first thing that there is to say of them."""
    asked = stems(" ".join(phrase.text for phrase in question.part.phrases))
    opens = question.intent in (
        Intent.ASK_ABOUT,
        Intent.ASK_WHAT,
        Intent.ASK_MORE,
        Intent.ASK_ACCOUNT,
    )
    fitting = [e for e in events if asked & _words(e, mind.world) or not question.nouns]
    lines = details(fitting, mind, asked) if opens else []
    fresh = [line for line in lines if prose.fingerprint(line.text) not in mind.context.recited]
    if not fresh or (question.intent is Intent.ASK_WHAT and fresh[0] is not lines[0]):
        return None
    return replace(prose.recite(fresh[:1], mind), to_hand=tuple(line.text for line in lines))


def _subjects(event: Event, world: World, asked: frozenset[str]) -> list[str]:
    """The words of an event on which there is a stock, one for each: its objects come first."""
    plain = [world.entities[key] for key in event.themes if not world.entities[key].facts]
    groups = (
        " ".join(e.speech for e in plain),
        "" if event.themes else event.action,
        *event.reasons,
    )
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


def _home_of(word: str) -> str:
    return _homes()[word].topic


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
    heading = prose.deed_of(event, world) if event and stock.about else f"me, {topic}"
    return [Line(heading, text, made_up=True) for text in texts]
