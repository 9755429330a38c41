"""The stocks of everyday details, and a seeded draw from the one that suits an occasion."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from random import Random

import msgspec

from suspect_core.case.model import Event, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.pointers import gender
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.sources.lines import (
    Line,
    deed_of,
)
from suspect_core.english.inflection import stems
from suspect_core.moves.reading import Topic
from suspect_core.resources.shipped import shipped

DETAIL = "detail"  # of the deed or the thing itself
PRIVATE = (Topic.CLOTHES, Topic.SLEEP, Topic.PHONE, Topic.CARRYING, Topic.ROUTE, Topic.PAY)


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


def subjects(event: Event, asked: frozenset[str], mind: Mind) -> list[str]:
    """The words of an event on which there is a stock, one for each: its objects come first."""
    stolen = mind.crime.themes if mind.crime else ()
    things = (mind.world.entities[key] for key in event.themes if key not in stolen)
    plain = [each.speech for each in things if not each.facts and each.kind is Kind.THING]
    reasons = [text for text in event.reasons if text not in mind.world.motives]
    groups = (*plain, "" if event.themes else event.action, *reasons)
    found = [word for text in groups for word in sorted(stems(text)) if word in homes()]
    by_stock = {homes()[word].about: word for word in reversed(found)}
    return sorted(
        by_stock.values(), key=lambda w: (not asked & {*homes()[w].about}, found.index(w))
    )


@cache
def homes() -> dict[str, Stock]:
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


def words_of(event: Event, world: World) -> frozenset[str]:
    things = (world.entities[key].speech for key in event.themes)
    return stems(" ".join((event.action, *things, *event.reasons)))


def draw(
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
        about = frozenset({word}) if word else words_of(event, world) | stems(there)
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
    whose = world.suspect if topic in PRIVATE else ""
    occasion = f"{moment.date()} {event.place if event else ''}"
    texts = Random(f"{mind.speaker.seed} {number} {occasion} {whose}").choice(stock.options)
    heading = f"me, {topic}"
    if event and stock.about:
        heading = " ".join(
            (deed_of(event, world), *event.reasons[: word in stems(" ".join(event.reasons))])
        )
    return [Line(heading, text, made_up=True) for text in texts]
