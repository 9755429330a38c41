"""Finds the parts of a secret that a sentence of the writer's would tell.

A sentence tells a secret if it names the deed with its doer or its object, or if it puts the doer
together with two more of its parts, such as the place and the day.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from suspect_core.case.model import Event, Role
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import is_crime, lore, verb, words
from suspect_core.deception.mentions import Names, dates
from suspect_core.deception.parts import cast, fill
from suspect_core.english.inflection import stem
from suspect_core.english.sentences import sentences
from suspect_core.english.verbs import class_of

ENOUGH_PARTS = 2  # beside the doer, where the deed is not named
_OPENING = 4  # words, within which a "not" denies the sentence


@dataclass(frozen=True)
class Setting:
    """What a text is about, and so what its pronouns may stand for."""

    about: tuple[str, ...] = ()  # entities that count as named in every sentence
    nearby: tuple[str, ...] = ()  # those that count where there is a pronoun
    shared: bool = False  # every suspect has this text, so "I" may have been meant for another


@dataclass(frozen=True)
class Slip:
    secret: Event
    entities: frozenset[str]  # of the secret's cast
    roles: frozenset[Role]  # its action and its time, if they are told
    borrowed: bool = False  # another suspect's admission, which he can never make

    def within(self, roles: Collection[Role]) -> bool:
        """Whether those parts of the secret are all that it tells."""
        known = self.entities.issubset(cast(self.secret, roles)) and self.roles.issubset(roles)
        return known and not self.borrowed


Reading = tuple[tuple[str, tuple[Slip, ...]], ...]  # each sentence, with what it tells


class Slips:
    """Follows from the case alone. Get one from `slips_of`."""

    def __init__(self, dossier: Dossier) -> None:
        self.names = Names(dossier.truth.entities.values())
        self._him = dossier.suspect.id
        self._suspects = {suspect.id for suspect in dossier.case.suspects}
        secrets = {event.id: event for event in _secrets(dossier)}
        self._by_entity = _by_entity(secrets.values())
        self._crimes = [event for event in secrets.values() if is_crime(event.action)]
        innocent = (event for event in dossier.truth.events if event.id not in secrets)
        self._innocent = _by_entity((*innocent, *dossier.suspect.cover))
        self._readings: dict[tuple[str, Setting], Reading] = {}

    def read(self, text: str, setting: Setting) -> Reading:
        if (text, setting) not in self._readings:
            self._readings[text, setting] = tuple(self._read(text, setting))
        return self._readings[text, setting]

    def _read(self, text: str, setting: Setting) -> Iterator[tuple[str, tuple[Slip, ...]]]:
        nearby = set(setting.nearby)
        for sentence in sentences(text):
            said = words(sentence)
            named = self.names.meant(sentence).union(setting.about)
            nearby |= named
            named |= set() if lore().pronouns.isdisjoint(said) else nearby
            speaks = not lore().first_person.isdisjoint(said)
            slips = self._slips(sentence, named | {self._him} if speaks else named)
            if speaks and setting.shared:
                slips += self._borrowed(sentence, named)
            yield sentence, tuple(slips)

    def _borrowed(self, sentence: str, named: set[str]) -> list[Slip]:
        others = sorted(self._suspects - named - {self._him})
        return [
            Slip(slip.secret, slip.entities, slip.roles, borrowed=True)
            for other in others
            for slip in self._slips(sentence, named | {other})
            if slip.secret.subject == other
        ]

    def _slips(self, sentence: str, named: set[str]) -> list[Slip]:
        near = (e for key in sorted(named - {self._him}) for e in self._by_entity.get(key, ()))
        secrets = {event.id: event for event in (*self._crimes, *near)}.values()
        found = (self._slip(sentence, named, secret) for secret in secrets)
        return [slip for slip in found if slip and not self._is_innocent(slip, sentence)]

    def _slip(self, sentence: str, named: set[str], secret: Event) -> Slip | None:
        doers = named & {secret.subject, *self._suspects.intersection(secret.agents)}
        parts = named.intersection(cast(secret)) - doers
        target = not parts.isdisjoint(secret.themes or parts)
        if not doers and not target:
            return None
        said, crime = _asserted(sentence, habits=bool(doers)), is_crime(secret.action)
        plain, loose = _verbs(secret.action)
        acts = _has(said, plain) and (target or crime or bool(parts))
        if doers and crime and not acts:
            acts = (target and _has(said, loose)) or _takes_the_blame(said, secret)
        timed = dates(sentence, secret.span)
        denied = not lore().negations.isdisjoint(words(sentence)[:_OPENING])
        if not acts and (denied or not doers or len(parts) + timed < ENOUGH_PARTS):
            return None
        roles = (*[Role.ACTION] * acts, *[Role.TIME] * timed)
        return Slip(secret, frozenset(key for key in (*doers, *parts) if key), frozenset(roles))

    def _is_innocent(self, slip: Slip, sentence: str) -> bool:
        """Whether all that it tells is true of something that he has no need to hide."""
        events = min((self._innocent.get(key, ()) for key in slip.entities), key=len)
        return any(
            slip.entities.issubset(cast(event))
            and (Role.ACTION not in slip.roles or event.action == slip.secret.action)
            and (Role.TIME not in slip.roles or dates(sentence, event.span))
            for event in events
        )


slips_of = lru_cache(maxsize=128)(Slips)


def _secrets(dossier: Dossier) -> Iterator[Event]:
    """His own, and everyone else's: a fact that all share may tell another's."""
    covers = {each.id: each.cover for each in dossier.case.suspects if each is not dossier.suspect}
    for event in dossier.case.events:
        cover = [
            lie for lie in covers.get(event.subject or "", ()) if lie.span.overlaps(event.span)
        ]
        if (
            event.incriminatory
            or event.id in dossier.secret_ids
            or (cover and fill(event.span, cover))
        ):
            yield event


def _by_entity(events: Iterable[Event]) -> dict[str, list[Event]]:
    index = defaultdict(list)
    for event in events:
        for key in cast(event):
            index[key].append(event)
    return index


@lru_cache(maxsize=1024)
def _asserted(sentence: str, habits: bool) -> str:
    """The stems of its words, without those that are denied, as in "I never stole it".

    A habit, as in "It sells rings", tells of a deed only where its doer is named.
    """
    said = [word for word in words(sentence) if habits or not word.endswith("s")]
    pairs = zip(("", *said), said, strict=False)
    return f" {' '.join(stem(word) for last, word in pairs if last not in lore().negations)} "


@cache
def _stemmed(phrase: str) -> str:
    return f" {' '.join(map(stem, words(phrase)))} "


def _has(said: str, phrases: Iterable[str]) -> bool:
    return any(_stemmed(phrase) in said for phrase in phrases)


@cache
def _verbs(action: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Those that name a deed, and those that may if its doer and its object are named too."""
    frame = class_of(action)
    return (verb(action), *frame.same), (*frame.loose, *lore().crimes)


def _takes_the_blame(said: str, secret: Event) -> bool:
    """As in "I started the fire" or "Ann is the thief"."""
    frame = class_of(secret.action)
    if _has(said, (f"be the {noun}" for noun in (*frame.doer, *lore().culprits))):
        return True
    nouns = (*secret.names, *(f"the {noun}" for noun in frame.nouns))
    return _has(said, lore().authorship) and _has(said, nouns)
