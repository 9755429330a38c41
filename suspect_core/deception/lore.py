"""Common knowledge: what people do where and when, and what looks guilty."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache

import msgspec

from suspect_core.case.model import Entity
from suspect_core.case.persona import Voice
from suspect_core.resources.shipped import shipped

ALL_DAY = (0, 24)
DETERMINERS = frozenset({"a", "an", "the", "my", "some"})
# What follows one of these describes another place: "the alley behind the mall".
_QUALIFIER = re.compile(r" (?:of|in|on|at|to|by|near|behind|beside|outside|opposite|above|for) .*")


@dataclass(frozen=True)
class Pastime:
    action: str
    minutes: tuple[int, int]
    theme: str | None = None
    hours: tuple[int, int] = ALL_DAY
    why: tuple[str, ...] = ()
    since: int = 0  # the year from which it is common
    details: str = ""
    voices: tuple[Voice, ...] = tuple(Voice)  # of those who would say it


@dataclass(frozen=True)
class Venue:
    words: tuple[str, ...] = ()
    public: bool = True
    regulars: bool = False
    room: bool = False
    open: tuple[int, int] = ALL_DAY
    pastimes: tuple[Pastime, ...] = ()
    pretexts: tuple[Pastime, ...] = ()


@dataclass(frozen=True)
class Lore:
    crimes: frozenset[str]
    harmless: frozenset[str]
    lasting: frozenset[str]
    leisurely: frozenset[str]
    acquisitive: frozenset[str]
    inquisitive: frozenset[str]
    sociable: frozenset[str]
    guilty_words: frozenset[str]
    guilty_adjectives: frozenset[str]
    first_person: frozenset[str]
    pronouns: frozenset[str]
    negations: frozenset[str]
    culprits: frozenset[str]
    authorship: frozenset[str]
    everyday_things: frozenset[str]
    small_talk: tuple[str, ...]
    odds_and_ends: tuple[str, ...]
    reasons: Mapping[str, tuple[str, ...]]
    pretexts: Mapping[str, tuple[Pastime, ...]]
    venues: Mapping[str, Venue]


@cache
def lore() -> Lore:
    table = shipped("deception/lore.yml")
    listed = {key: item.split() if isinstance(item, str) else item for key, item in table.items()}
    return msgspec.convert(listed, Lore)


def words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r"['’]s\b", "", text.lower()))


def head_phrase(name: str) -> list[str]:
    """The words of a name up to its head noun."""
    return words(_QUALIFIER.sub("", name))


def verb(action: str) -> str:
    return action.partition(" ")[0]


def is_crime(action: str) -> bool:
    return verb(action) in lore().crimes


def is_everyday(thing: Entity) -> bool:
    return not lore().everyday_things.isdisjoint(head_phrase(thing.speech)[-1:])


def venue_of(place: Entity) -> Venue | None:
    """The kind of place that its head noun names, or else its type."""
    head = head_phrase(place.speech)
    keys = (" ".join(head[-2:]), " ".join(head[-1:]), place.type, " ".join(head[:1]))
    return next((_venues()[key] for key in keys if key in _venues()), None)


def time_left(hours: tuple[int, int], moment: datetime) -> timedelta:
    """How long those hours of the clock still last; nothing if the moment lies outside them."""
    if hours == ALL_DAY:
        return timedelta.max
    day = timedelta(days=1)
    passed = (moment - moment.replace(hour=hours[0], minute=0, second=0)) % day
    return max(timedelta(), timedelta(hours=hours[1] - hours[0]) % day - passed)


@cache
def _venues() -> Mapping[str, Venue]:
    return {word: venue for venue in lore().venues.values() for word in venue.words}
