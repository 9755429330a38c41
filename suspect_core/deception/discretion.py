"""Decides which people, things, facts and motives he will own to knowing.

What is left out here is as strange to him as a name that the interviewer made up.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from suspect_core.case.model import Entity, Event, Fact, Kind
from suspect_core.case.world import World
from suspect_core.deception.cover import PROP
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import DETERMINERS, head_phrase, lore, venue_of, words
from suspect_core.deception.parts import cast
from suspect_core.deception.proof import Proven
from suspect_core.deception.slips import Setting, slips_of
from suspect_core.deception.tact import Tact
from suspect_core.english.sentences import sentences


def disclose(dossier: Dossier, proven: Proven, tact: Tact, events: tuple[Event, ...]) -> World:
    """The World of those events, with nothing in it that would give a secret away.

    One who has come clean has still no knowledge of the secrets of others.
    """
    truth = dossier.truth
    props = {key: _prop(key) for e in events for key in e.themes if key.startswith(PROP)}
    motives = _motives(dossier, proven, tact, events)
    censor = _Censor(dossier, proven, tact, events, motives)
    entities = {k: censor.entity(e) for k, e in truth.entities.items() if k not in censor.strangers}
    return replace(truth, entities=entities | props, events=events, motives=motives)


class _Censor:
    def __init__(
        self,
        dossier: Dossier,
        proven: Proven,
        tact: Tact,
        events: Iterable[Event],
        motives: Mapping[str, str],
    ) -> None:
        self._dossier, self._proven, self._tact = dossier, proven, tact
        self._entities = dossier.truth.entities
        self._names = slips_of(dossier).names
        told = {event.id: event for event in events}
        frank = [e for e in told.values() if _is_as_it_happened(e, dossier.events.get(e.id))]
        self._touchy = {key for event in self._kept_back(told) for key in cast(event)}
        self._briefed = self._in_briefing()
        self._frank = {key for event in frank for key in cast(event)} | dossier.innocent_cast
        his = {key for event in dossier.secrets.events for key in cast(event)}
        # Silence about one of his acquaintances would point at whoever has something to hide.
        self._frank |= {*dossier.suspect.knows, *(s.id for s in dossier.case.suspects)} - his
        confessed = [dossier.events[key] for key in proven.confessed]
        self._cleared = {key for event in confessed for key in cast(event)} - self._touchy
        self._cleared.update(k for e in confessed if e in dossier.charges for k in e.themes)
        # Having given the motive for a deed, he can no longer hide the debts that it names.
        if any(reason in motives for event in confessed for reason in event.reasons):
            self._cleared.add(dossier.suspect.id)
        if proven.clean:
            self._cleared.update(self._entities.keys() - self._touchy, his, [dossier.suspect.id])
        self.strangers = self._touchy - self._owned(told.values(), motives)

    def entity(self, entity: Entity) -> Entity:
        entity = self._labelled(replace(entity, facts=dict(self._facts(entity))))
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

    def _labelled(self, entity: Entity) -> Entity:
        """Without the labels that tell a deed: "the knife that Ann stabbed him with"."""

        def tells(label: str) -> bool:
            return " " in label and self._tact.sayable(label, Setting((entity.id,))) != label

        if not any(map(tells, (entity.name, entity.type, *entity.synonyms))):
            return entity
        return replace(
            entity,
            name=entity.speech if tells(entity.name) else entity.name,
            type="" if tells(entity.type) else entity.type,
            synonyms=tuple(word for word in entity.synonyms if not tells(word)),
        )

    def _kept_back(self, told: Mapping[str, Event]) -> Iterator[Event]:
        dossier = self._dossier
        known = {event.id for event in dossier.truth.events}
        for event in dossier.case.events:
            if event.id in dossier.secret_ids:
                if not self._proven.is_open(event):
                    yield event
            elif event.id not in told:
                if event.incriminatory or event.id in known:
                    yield event
            elif event.incriminatory and not _is_as_it_happened(told[event.id], event):
                yield event  # he has only what was reported of it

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
            if text := self._fact(entity, topic, fact):
                yield topic, Fact(text, heard_from=self._informant(fact, text), asked=fact.asked)

    def _informant(self, fact: Fact, text: str) -> str | None:
        """He has his cover from nobody."""
        told = fact.mistaken or text != fact.cover
        return fact.heard_from if told and fact.heard_from not in self.strangers else None

    def _fact(self, entity: Entity, topic: str, fact: Fact) -> str:
        if (entity.id, topic) in self._proven.facts:
            return fact.text
        setting = self._tact.of_fact(entity.id, topic)
        if fact.cover and (fact.mistaken or (entity.id, topic) in self._dossier.intents):
            return fact.cover  # which no other confession takes back
        kept = sentences(self._tact.sayable(fact.text, setting))
        kept = [sentence for sentence in kept if not self._names_stranger(sentence)]
        cleared = entity.id in self._cleared and not (fact.cover and self._shields(entity, fact))
        if cleared and kept == sentences(fact.text):
            return fact.text
        if fact.cover or fact.secret:
            return self._tact.sayable(fact.cover or "", setting)
        return " ".join(each for each in kept if cleared or not self._gives_away(entity, each))

    def _shields(self, entity: Entity, fact: Fact) -> bool:
        """Whether it names someone else with whom he still has a secret."""
        named = self._names.within(fact.text) - {entity.id, self._dossier.suspect.id}
        people = {key for key in named if self._entities[key].kind is Kind.PERSON}
        return not (self._proven.clean or self._touchy.isdisjoint(people))

    def _names_stranger(self, text: str) -> bool:
        return not self.strangers.isdisjoint(self._names.within(text))

    def _gives_away(self, entity: Entity, text: str) -> bool:
        """Judges a sentence that the writer did not mark, as no original story marks any."""
        if entity.id in self._briefed or any(f.cover or f.secret for f in entity.facts.values()):
            return False
        met_in_secret = entity.id in self._touchy and entity.id not in self._frank
        return _sounds_guilty(text) or (met_in_secret and entity.kind is not Kind.PLACE)


def _is_as_it_happened(told: Event, real: Event | None) -> bool:
    """Whatever he leaves out of its prose."""
    return real is not None and real == replace(
        told, details=real.details, reasons=real.reasons, names=real.names
    )


def _sounds_guilty(text: str) -> bool:
    return not lore().guilty_words.isdisjoint(words(text))


def _motives(
    dossier: Dossier, proven: Proven, tact: Tact, events: Iterable[Event]
) -> dict[str, str]:
    """The chains of motives behind the reasons he gives, cut where they would lead to the crime."""
    motives = dossier.truth.motives
    tainted = {reason for secret in dossier.secrets.events for reason in secret.reasons}
    kept: dict[str, str] = {}
    for event, reason in ((each, why) for each in events for why in each.reasons):
        wary = reason in tainted and not proven.exposed
        owned, setting = tact.owns_purpose(event.id), tact.of_reason(event)
        while reason in motives and reason not in kept:
            if wary and dossier.betrays(motives[reason]):
                break
            told = {secret.id for _, secret in tact.withheld(motives[reason], setting)}
            if told - ({event.id} if owned else set()):
                break
            kept[reason] = motives[reason]
            reason = motives[reason]
    return kept


def _prop(key: str) -> Entity:
    speech = key.removeprefix(PROP)
    name = " ".join(word for word in words(speech) if word not in DETERMINERS)
    return Entity(key, Kind.THING, name, speech, type=head_phrase(speech)[-1])
