"""Decides which people, things, facts and motives he will own to knowing.

What is left out here is as strange to him as a name that the interviewer made up.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from suspect_core.case.model import Entity, Event, Fact, Kind
from suspect_core.case.world import World
from suspect_core.deception.cover import PROP
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import DETERMINERS, head_phrase, lore, venue_of, words
from suspect_core.deception.parts import cast
from suspect_core.deception.proof import Proven


class Names:
    """Finds the entities that a text names."""

    def __init__(self, entities: Iterable[Entity]) -> None:
        self._ids: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for entity in entities:
            name = tuple(word for word in words(entity.speech) if word not in DETERMINERS)
            self._ids[name].add(entity.id)
        self._lengths = {len(name) for name in self._ids if name}

    def within(self, text: str) -> set[str]:
        said = [word for word in words(text) if word not in DETERMINERS]
        runs = (tuple(said[i : i + n]) for n in self._lengths for i in range(len(said)))
        return {key for run in runs for key in self._ids.get(run, ())}


def disclose(dossier: Dossier, proven: Proven, events: tuple[Event, ...]) -> World:
    """The World of those events, with nothing in it that would give a secret away."""
    truth = dossier.truth
    props = {key: _prop(key) for e in events for key in e.themes if key.startswith(PROP)}
    if proven.clean:
        return replace(truth, events=events)
    motives = _motives(dossier, proven, events)
    censor = _Censor(dossier, proven, events, motives)
    entities = {k: censor.entity(e) for k, e in truth.entities.items() if k not in censor.strangers}
    return replace(truth, entities=entities | props, events=events, motives=motives)


class _Censor:
    def __init__(
        self, dossier: Dossier, proven: Proven, events: Iterable[Event], motives: Mapping[str, str]
    ) -> None:
        self._dossier, self._proven = dossier, proven
        self._entities = dossier.truth.entities
        self._names = Names(self._entities.values())
        told = {event.id: event for event in events}
        frank = [event for key, event in told.items() if dossier.events.get(key) == event]
        self._touchy = {key for event in self._kept_back(told) for key in cast(event)}
        self._briefed = self._in_briefing()
        self._frank = {key for event in frank for key in cast(event)} | dossier.innocent_cast
        confessed = [dossier.events[key] for key in proven.confessed]
        self._cleared = {key for event in confessed for key in cast(event)} - self._touchy
        self._cleared.update(k for e in confessed if e in dossier.charges for k in e.themes)
        # Having given the motive for a deed, he can no longer hide the debts that it names.
        if any(reason in motives for event in confessed for reason in event.reasons):
            self._cleared.add(dossier.suspect.id)
        self.strangers = self._touchy - self._owned(told.values(), motives)

    def entity(self, entity: Entity) -> Entity:
        entity = replace(entity, facts=dict(self._facts(entity)))
        if entity.id in self._briefed or entity.id in self._cleared:
            return entity
        adjectives = lore().guilty_adjectives
        speech = " ".join(word for word in entity.speech.split() if word.lower() not in adjectives)
        return replace(
            entity,
            speech=speech,
            name=speech if _sounds_guilty(entity.name) else entity.name,
            type="" if _sounds_guilty(entity.type) else entity.type,
            synonyms=tuple(word for word in entity.synonyms if not _sounds_guilty(word)),
        )

    def _kept_back(self, told: Mapping[str, Event]) -> Iterator[Event]:
        dossier = self._dossier
        known = {event.id for event in dossier.truth.events}
        for event in dossier.case.events:
            if event.id in dossier.secret_ids:
                if not self._proven.is_open(event):
                    yield event
            elif (event.incriminatory or event.id in known) and event.id not in told:
                yield event

    def _in_briefing(self) -> set[str]:
        briefing, events = self._dossier.case.briefing, self._dossier.events
        proved = (cast(events[p.event], p.roles) for p in briefing.establishes if p.event)
        return self._names.within(briefing.text).union(*proved)

    def _owned(self, told: Iterable[Event], motives: Mapping[str, str]) -> set[str]:
        """What he has to know: whatever he speaks of or was shown, and common knowledge."""
        dossier, proven = self._dossier, self._proven
        owned = {*self._briefed, *(s.id for s in dossier.case.suspects)}
        owned.update(entity for entity, _ in proven.facts)
        for event in told:
            owned.update(cast(event), self._names.within(" ".join((*event.reasons, event.details))))
        for key, roles in (*proven.public.items(), *proven.pinned.items()):
            owned.update(cast(dossier.events[key], roles))
        owned.update(*map(self._names.within, motives.values()))
        owned.update(key for key in self._touchy if self._is_no_secret(self._entities[key]))
        everyone = owned | (self._entities.keys() - self._touchy)
        return owned.union(*map(dossier.truth.around, everyone))

    def _is_no_secret(self, entity: Entity) -> bool:
        if entity.id == self._dossier.suspect.home or any(f.cover for f in entity.facts.values()):
            return True
        venue = venue_of(entity) if entity.kind is Kind.PLACE else None
        return venue is not None and venue.public and not _sounds_guilty(entity.speech)

    def _facts(self, entity: Entity) -> Iterator[tuple[str, Fact]]:
        for topic, fact in entity.facts.items():
            cleared = entity.id in self._cleared and not self._names_stranger(fact.text)
            if cleared or (entity.id, topic) in self._proven.facts:
                yield topic, Fact(fact.text)
            elif fact.cover:
                yield topic, Fact(fact.cover)
            elif not fact.secret and not self._gives_away(entity, fact.text):
                yield topic, Fact(fact.text)

    def _names_stranger(self, text: str) -> bool:
        return not self.strangers.isdisjoint(self._names.within(text))

    def _gives_away(self, entity: Entity, text: str) -> bool:
        """Judges a sentence that the writer did not mark, as no original story marks any."""
        if self._names_stranger(text):
            return True
        if entity.id in self._briefed or any(f.cover or f.secret for f in entity.facts.values()):
            return False
        met_in_secret = entity.id in self._touchy and entity.id not in self._frank
        return _sounds_guilty(text) or (met_in_secret and entity.kind is not Kind.PLACE)


def _sounds_guilty(text: str) -> bool:
    return not lore().guilty_words.isdisjoint(words(text))


def _motives(dossier: Dossier, proven: Proven, events: Iterable[Event]) -> dict[str, str]:
    """The chains of motives behind the reasons he gives, cut where they would lead to the crime."""
    motives = dossier.truth.motives
    tainted = {reason for secret in dossier.secrets.events for reason in secret.reasons}
    kept: dict[str, str] = {}
    for reason in (reason for event in events for reason in event.reasons):
        wary = reason in tainted and not proven.exposed
        while reason in motives and reason not in kept:
            if wary and dossier.betrays(motives[reason]):
                break
            kept[reason] = motives[reason]
            reason = motives[reason]
    return kept


def _prop(key: str) -> Entity:
    speech = key.removeprefix(PROP)
    name = " ".join(word for word in words(speech) if word not in DETERMINERS)
    return Entity(key, Kind.THING, name, speech, type=head_phrase(speech)[-1])
