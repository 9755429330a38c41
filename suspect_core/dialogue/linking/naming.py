"""Every way to name the entities of one World, derived from its own words."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.english.inflection import (
    doer,
    plain,
    singular,
    stems,
)
from suspect_core.english.nouns import (
    DESCRIPTION,
    GUESS,
    KIND,
    OWN,
    key,
    other_names,
)
from suspect_core.english.tokens import split, standard
from suspect_core.english.verbs import class_of
from suspect_core.resources.wordlists import labels, words

_DESCRIBED = re.compile(
    r"(?:^just|'s|\bis|\bwas|\band) (?:just )?(?:an?|the|my) ([^,.;]+?)(?= and |[,.;]|$)"
)
_DESCRIBING = ("details", "relationship", "job")
_CONTAINERS = ("of", "de", "do", "da")


@dataclass
class Entry:
    entity: Entity
    proper: bool
    cores: list[tuple[str, ...]] = field(default_factory=list)  # names without their tails
    named: set[str] = field(default_factory=set)  # every word of its names
    described: set[str] = field(default_factory=set)  # those, and the words of its facts


class Naming:
    def __init__(self, world: World) -> None:
        self.world = world
        self.entries: dict[str, Entry] = {}
        self.heads: dict[str, dict[str, float]] = defaultdict(dict)  # noun: entity: sureness
        self.holders: dict[str, list[str]] = defaultdict(list)  # word: entities with it in a name
        self.events: dict[str, list[str]] = defaultdict(list)
        for entity in world.entities.values():
            self._add(entity)
        self._add_events()

    def spellings(self) -> frozenset[str]:
        """The words of every name, as written and in the singular and plural."""
        entities = self.world.entities.values()
        written = (name for e in entities for name in (e.speech, e.name, *e.synonyms))
        plurals = (w + "e" * w.endswith(("s", "x", "ch")) + "s" for w in self.holders if w[2:])
        return frozenset({*split(" ".join(written)), *self.holders, *plurals})

    def _add(self, entity: Entity) -> None:
        bare = re.sub(r"^(?:the|a|an|my) ", "", entity.speech)
        entry = self.entries[entity.id] = Entry(entity, proper=bare[:1].isupper())
        for name in (entity.speech, entity.name, *entity.synonyms):
            self._add_name(entry, name)
        for word in entry.named:
            self.holders[word].append(entity.id)
        around = [self.world.entities[place].speech for place in self.world.around(entity.parent)]
        facts = [fact.text for fact in entity.facts.values()]
        entry.described = entry.named | set(_content(" ".join([entity.type, *around, *facts])))
        if entity.type and entity.type != "person":
            for sort in dict.fromkeys((key(entity.type), key(entity.type).split()[-1])):
                self._add_head(sort, entity, GUESS if entity.kind is Kind.PLACE else KIND)
        for topic in _DESCRIBING:
            if topic in entity.facts and entity.id != self.world.suspect:
                self._add_description(entity, plain(entity.facts[topic].text))
        if entity.id == self.world.home:
            self._add_head("home", entity, OWN + 1)

    def _add_description(self, entity: Entity, text: str) -> None:
        if entity.kind is Kind.PERSON:
            for verb in re.findall(r"(?:^s?he|who|and) (\w+)s\b", text):
                self.heads[doer(verb)].setdefault(entity.id, KIND)
        for description in _DESCRIBED.findall(text):
            for core in filter(None, _cores(description, entity)[:1]):
                self._add_head(core[-1], entity, DESCRIPTION, core)

    def _add_name(self, entry: Entry, name: str) -> None:
        entity, spelt = entry.entity, standard(split(name), frozenset(split(name)))
        entry.named.update(_content(name))
        if not spelt or (entity.type == "topic" and _is_gerund(spelt[0])) or spelt == ["me"]:
            return
        for core in filter(None, _cores(name, entity)):
            entry.cores.append(core)
            # He may call her "my wife", and still know her name.
            proper = entry.proper or (entity.speech.startswith("my ") and name.istitle())
            person = entity.kind is Kind.PERSON and proper and name not in entity.synonyms
            for word in core if person else ():
                if word not in words("grammar", "titles"):
                    self.heads[word][entity.id] = OWN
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
        has_name = entity.kind is Kind.PERSON and entity.speech[:1].isupper()
        for word, value in names.items():
            if value >= GUESS and not (has_name and word in labels("grammar", "pointers")):
                self.heads[word][entity.id] = max(self.heads[word].get(entity.id, 0), value)

    def _add_events(self) -> None:
        for event in self.world.events:
            for name in event.names:
                self.events[" ".join(_content(name))].append(event.id)
            frame = class_of(event.action)
            parties = ((frame.doer, [event.subject]), (frame.other, self.world.company(event)))
            for nouns, people in parties:
                for noun, person in ((n, p) for n in nouns for p in people if p):
                    self.heads[noun][person] = max(self.heads[noun].get(person, 0), DESCRIPTION)


def _content(text: str) -> list[str]:
    closed = words("grammar", "determiners") | words("grammar", "prepositions") | {"'s", ",", "and"}
    spelt = split(text)
    return [singular(w) for w in standard(spelt, frozenset(spelt)) if w not in closed]


def _cores(name: str, entity: Entity) -> list[tuple[str, ...]]:
    """A cup of tea to go is a cup, and tea; but the owner of an inn is no inn."""
    cores: list[list[str]] = [[]]
    for word in split(name):
        if word in _CONTAINERS and cores[-1]:
            cores.append([])
        elif word in words("grammar", "prepositions") | {"who", "that"} and cores[-1]:
            break
        else:
            cores[-1] += _content(word)
    proper_tail = len(cores) > 1 and bool(re.search(r" of (?:the )?[A-Z]\w+$", name))
    head_only = name[:1].islower() and (proper_tail or entity.kind is Kind.PERSON)
    return [tuple(core) for core in (cores[:1] if head_only else cores)]


def _is_gerund(word: str) -> bool:
    return word.endswith("ing") and stems(word) != {word}
