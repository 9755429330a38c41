"""Every way to name the entities of one World, derived from its own words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.language import thesaurus
from suspect_core.language.inflection import (
    conjugations,
    doer,
    lemma,
    lemmas,
    plain,
    singular,
    stems,
)
from suspect_core.language.nouns import (
    DESCRIPTION,
    GUESS,
    KIND,
    OWN,
    SYNONYM,
    category,
    key,
    other_names,
    synonyms,
)
from suspect_core.language.tokens import split, standard
from suspect_core.language.verbs import class_of
from suspect_core.language.wordlists import labels, words
from suspect_core.query.conditions import wording

_DESCRIBED = re.compile(
    r"(?:^just|'s|\bis|\bwas|\band) (?:just )?(?:an?|the|my) ([^,.;]+?)(?= and |[,.;]|$)"
)
_HOLDS = re.compile(
    r"(?:full of|filled with|containing|contains|contained|holds|held) (?:the )?(\w+)"
)
_DESCRIBING = ("details", "relationship", "job")
_CONTAINERS = ("of", "de", "do", "da")
_LONGEST_HEAD = 3  # words


@dataclass
class _Entry:
    entity: Entity
    proper: bool
    cores: list[tuple[str, ...]] = field(default_factory=list)  # names without their tails
    named: set[str] = field(default_factory=set)  # every word of its names
    described: set[str] = field(default_factory=set)  # those, and the words of its facts


class Lexicon:
    def __init__(self, world: World) -> None:
        self.world = world
        self.actions = frozenset(event.action for event in world.events)
        self.verbs = frozenset(action.split()[0] for action in self.actions)
        self.vehicles = {m for event in world.events if event.destination for m in event.manners}
        self.phrases: set[tuple[str, ...]] = set()  # proper names of several words
        self.event_names: dict[str, list[str]] = defaultdict(list)
        self.topics = {topic for entity in world.entities.values() for topic in entity.facts}
        self._entries: dict[str, _Entry] = {}
        self._heads: dict[str, dict[str, float]] = defaultdict(dict)
        self._holders: dict[str, list[str]] = defaultdict(list)
        for entity in world.entities.values():
            self._add(entity)
        self._add_events()
        told = " ".join(" ".join((*e.reasons, *e.names, e.details)) for e in world.events)
        forms = {form for verb in self.actions for form in conjugations(verb.split()[0])}
        spelt = {word for entry in self._entries.values() for word in _spelt(entry.entity)}
        self.names = frozenset(
            {
                *spelt,
                *self._holders,
                *(
                    w + "e" * w.endswith(("s", "x", "ch")) + "s"
                    for w in self._holders
                    if len(w) > 2
                ),
            }
        )
        self.told = frozenset(
            word for event in world.events for word in wording(event, None, world)
        )
        self.proper = frozenset(
            plain(w) for e in world.entities.values() for w in re.findall(r"\b[A-Z]\w+", e.speech)
        )
        self._held: dict[str, list[str]] = defaultdict(list)
        self._add_containers()
        self.words = self.names | {*forms, *split(told), *self.topics}

    def find(self, phrase: Sequence[str], marked: bool = False) -> tuple[tuple[str, ...], float]:
        """The entities that a noun phrase without a tail names best, and how surely."""
        said = [singular(word) for word in phrase if word != "'s"]
        scores: dict[str, tuple[float, float]] = {}
        for size in range(1, min(len(said), _LONGEST_HEAD) + 1):
            for entity, sureness in self._heads.get(" ".join(said[-size:]), {}).items():
                fit = self._fit(self._entries[entity], said[:-size], said, sureness, marked)
                if fit is not None:
                    score, sure = scores.get(entity, (0, 0))
                    scores[entity] = max(score, fit + size - 1), max(sure, sureness)
        for entity in self._holders.get(said[-1], ()) if said and not scores else ():
            entry = self._entries[entity]
            if entry.proper and set(said) <= entry.named and self._distinctive(said, marked):
                scores[entity] = (len(said) / len(entry.named), DESCRIPTION)
        if not scores and len(said) > 1 and not self._heads.get(said[-2]):
            # "The snooker hall" for the snooker club: the right modifier, and a noun of its kind.
            for entity in self._holders.get(said[-2], ()):
                entry = self._entries[entity]
                if category(said[-1]) == entry.entity.kind.value != "thing" and any(
                    said[-2] in c for c in entry.cores
                ):
                    scores[entity] = (1, KIND)
        best, sureness = max(scores.values(), default=(0, 0))
        return tuple(entity for entity, (score, _) in scores.items() if score == best), sureness

    def holds(self, entity: str, phrase: Sequence[str], described: bool = False) -> bool:
        """Whether all the words are in the entity's names, or also in its facts."""
        entry = self._entries[entity]
        pool = entry.described if described else entry.named
        return all(singular(word) in pool for word in phrase if word != "'s")

    def spare(self, noun: str) -> tuple[str, ...]:
        """All that a bare noun may name, however loosely."""
        return tuple(
            key for key, sure in self._heads.get(singular(noun), {}).items() if sure >= KIND - 0.5
        )

    def contents(self, things: Sequence[str]) -> tuple[str, ...]:
        """What these hold or are held in: the case that is "full of cash", and the cash."""
        return tuple(other for thing in things for other in self._held.get(thing, ()))

    def _add_containers(self) -> None:
        for entity in self.world.entities.values():
            text = " ".join(fact.text for fact in entity.facts.values())
            for noun in _HOLDS.findall(text) if entity.kind is Kind.THING else ():
                for held in self.find([noun])[0]:
                    self._held[entity.id].append(held)
                    self._held[held].append(entity.id)

    def holder(self, word: str) -> tuple[str, ...]:
        """The entity whose name has the word, if there is only one."""
        return tuple(found) if len(found := self._holders.get(word, ())) == 1 else ()

    def holds_all(self, phrase: Sequence[str]) -> bool:
        return any(self.holds(entity, phrase) for entity in self._holders.get(phrase[-1], ()))

    def about(self, entities: Sequence[str]) -> tuple[str, ...]:
        """The things whose names speak of one of these: a ticket to a city, someone's number."""
        found = (
            holder
            for entity in entities
            for core in self._entries[entity].cores[:1]
            for holder in self._holders.get(core[-1], ())
            if holder not in entities and set(core) <= self._entries[holder].named
        )
        return tuple(h for h in dict.fromkeys(found) if self._entries[h].entity.kind is Kind.THING)

    def _distinctive(self, said: list[str], marked: bool) -> bool:
        return marked or len(said) > 1 or len(self._holders[said[0]]) == 1 or not lemmas(said[0])

    def _fit(
        self, entry: _Entry, before: list[str], said: list[str], sureness: float, marked: bool
    ) -> float | None:
        """None if a word before the head says that something else is meant."""
        odd = [word for word in before if entry.described.isdisjoint((word, *synonyms(word)))]
        if any(self._excludes(word, entry, sureness, marked) for word in odd):
            return None
        if said[-1] in labels("grammar", "pointers") and before and not entry.named & {*before}:
            return None
        whole = any(set(core) <= set(said) for core in entry.cores)
        named = sum(word in entry.named for word in before)
        return sureness + 2 * (len(before) - len(odd)) + named + 0.5 * whole - len(odd)

    def _excludes(self, word: str, entry: _Entry, sureness: float, marked: bool) -> bool:
        if word in words("grammar", "restrictive"):
            return sureness < OWN or bool(entry.named & words("grammar", "restrictive"))
        if word in words("grammar", "titles") or word.isdigit():
            return False
        foreign = not thesaurus.is_word(word) or (marked and entry.proper)
        if entry.entity.kind is Kind.PERSON and entry.proper and sureness == OWN:
            rival = word in self.proper
            return rival or (foreign and word not in words("nouns", "relations"))
        if foreign:
            return True
        parts = lemmas(word)
        if "ADJ" in parts or ("VERB" in parts and word != lemma(word)):
            return False
        rival = word in self.proper
        compound = all(len(core) > 1 for core in entry.cores[:2])
        return rival or compound or sureness < SYNONYM

    def _add(self, entity: Entity) -> None:
        bare = re.sub(r"^(?:the|a|an|my) ", "", entity.speech)
        entry = self._entries[entity.id] = _Entry(entity, proper=bare[:1].isupper())
        for name in (entity.speech, entity.name, *entity.synonyms):
            self._add_name(entry, name)
        for word in entry.named:
            self._holders[word].append(entity.id)
        around = [self.world.entities[place].speech for place in self.world.around(entity.parent)]
        facts = [fact.text for fact in entity.facts.values()]
        entry.described = entry.named | set(_content(" ".join([entity.type, *around, *facts])))
        if entity.type and entity.type != "person":
            self._add_head(key(entity.type), entity, GUESS if entity.kind is Kind.PLACE else KIND)
        for topic in _DESCRIBING if entity.id != self.world.suspect else ():
            text = plain(entity.facts[topic].text) if topic in entity.facts else ""
            for verb in (
                re.findall(r"(?:^s?he|who|and) (\w+)s\b", text)
                if entity.kind is Kind.PERSON
                else ()
            ):
                self._heads[doer(verb)].setdefault(entity.id, KIND)
            for description in _DESCRIBED.findall(text):
                for core in filter(None, _cores(description)[:1]):
                    self._add_head(core[-1], entity, DESCRIPTION, core)
        if entity.id == self.world.home:
            self._add_head("home", entity, OWN + 1)

    def _add_name(self, entry: _Entry, name: str) -> None:
        entity, spelt = entry.entity, standard(split(name), frozenset(split(name)))
        entry.named.update(_content(name))
        if not spelt or (entity.type == "topic" and _is_gerund(spelt[0])) or spelt == ["me"]:
            return
        if entry.proper and len(bare := spelt[spelt[0] == "the" :]) > 1:
            self.phrases.add(tuple(bare))
        for core in filter(None, _cores(name)):
            entry.cores.append(core)
            person = entity.kind is Kind.PERSON and entry.proper and name not in entity.synonyms
            for word in core if person else ():
                if word not in words("grammar", "titles"):
                    self._heads[word][entity.id] = OWN
            if not person:
                self._add_head(core[-1], entity, OWN, core)

    def _add_head(
        self, head: str, entity: Entity, sureness: float, core: tuple[str, ...] = ()
    ) -> None:
        names = {head: sureness}
        for noun in (head, " ".join(core[-2:]), " ".join(core[-3:])) if core else (head,):
            for word, nearness in other_names(noun).items():
                # A synonym of a description is less sure than either.
                sure = min(nearness, sureness - 0.5) + 0.25 * (" " in noun)
                names[word] = max(names.get(word, 0), sure)
        for word, value in names.items():
            if value >= GUESS and not (
                entity.kind is Kind.PERSON
                and word in labels("grammar", "pointers")
                and entity.speech[:1].isupper()
            ):
                self._heads[word][entity.id] = max(self._heads[word].get(entity.id, 0), value)

    def _add_events(self) -> None:
        for event in self.world.events:
            for name in event.names:
                self.event_names[" ".join(_content(name))].append(event.id)
            frame = class_of(event.action)
            parties = ((frame.doer, [event.subject]), (frame.other, self.world.company(event)))
            for nouns, people in parties:
                for noun, person in ((n, p) for n in nouns for p in people if p):
                    self._heads[noun][person] = max(self._heads[noun].get(person, 0), DESCRIPTION)


@lru_cache(maxsize=64)
def lexicon_of(world: World) -> Lexicon:
    return Lexicon(world)


def _spelt(entity: Entity) -> Iterator[str]:
    for name in (entity.speech, entity.name, *entity.synonyms):
        yield from split(name)


def _content(text: str) -> list[str]:
    closed = words("grammar", "determiners") | words("grammar", "prepositions") | {"'s", ",", "and"}
    spelt = split(text)
    return [singular(w) for w in standard(spelt, frozenset(spelt)) if w not in closed]


def _cores(name: str) -> list[tuple[str, ...]]:
    """ "A cup of coffee to go" is a cup, and coffee."""
    cores: list[list[str]] = [[]]
    for word in split(name):
        if word in _CONTAINERS and cores[-1]:
            cores.append([])
        elif word in words("grammar", "prepositions") | {"who", "that"} and cores[-1]:
            break
        else:
            cores[-1] += _content(word)
    proper_tail = len(cores) > 1 and bool(re.search(r" of (?:the )?[A-Z]\w+$", name))
    return [tuple(core) for core in (cores[:1] if proper_tail and name[0].islower() else cores)]


def _is_gerund(word: str) -> bool:
    return word.endswith("ing") and not stems(word) == {word}
