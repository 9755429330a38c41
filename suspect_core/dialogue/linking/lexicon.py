"""Finds the entities of one World that a noun phrase names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.naming import Entry, Naming
from suspect_core.english import thesaurus
from suspect_core.english.inflection import (
    lemma,
    lemmas,
    plain,
    singular,
)
from suspect_core.english.nouns import (
    DESCRIPTION,
    KIND,
    OWN,
    SYNONYM,
    category,
    synonyms,
)
from suspect_core.english.tokens import split
from suspect_core.resources.wordlists import labels, words

_HOLDS = re.compile(
    r"(?:full of|filled with|containing|contains|contained|holds|held) (?:the )?(\w+)"
)
_LONGEST_HEAD = 3  # words
_Scores = dict[str, tuple[float, float]]  # entity: how well it fits, and how surely


class Lexicon:
    def __init__(self, world: World) -> None:
        self.world = world
        self._naming = Naming(world)
        self.event_names = self._naming.events
        self.names = self._naming.spellings()
        self.actions = frozenset(event.action for event in world.events)
        self.proper = frozenset(
            plain(w) for e in world.entities.values() for w in re.findall(r"\b[A-Z]\w+", e.speech)
        )
        told = [text for e in world.events for text in (*e.reasons, *e.names, e.details)]
        told += [fact.text for entity in world.entities.values() for fact in entity.facts.values()]
        self.words = self.names | {*split(" ".join(told))}
        self._held: dict[str, list[str]] = defaultdict(list)
        self._add_containers()

    def find(self, phrase: Sequence[str], marked: bool = False) -> tuple[tuple[str, ...], float]:
        """The entities that a noun phrase without a tail names best, and how surely."""
        said = [singular(word) for word in phrase if word not in ("'s", "and")]
        if not said or self._misnumbered(said):
            return (), 0
        scores = self._by_head(said, marked) or self._by_part(said, marked) or self._by_kind(said)
        best, sureness = max(scores.values(), default=(0, 0))
        return tuple(entity for entity, (score, _) in scores.items() if score == best), sureness

    def holds(self, entity: str, phrase: Sequence[str], described: bool = False) -> bool:
        """Whether all the words are in the entity's names, or also in its facts."""
        entry = self._naming.entries[entity]
        pool = entry.described if described else entry.named
        return all(singular(word) in pool for word in phrase if word != "'s")

    def spare(self, noun: str) -> tuple[str, ...]:
        """All that a bare noun may name, however loosely."""
        return tuple(
            key
            for key, sure in self._naming.heads.get(singular(noun), {}).items()
            if sure >= KIND - 0.5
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

    def holding(self, phrase: Sequence[str]) -> tuple[str, ...]:
        """The entities whose names have all the words."""
        holders = self._naming.holders.get(singular(phrase[-1]), ())
        return tuple(entity for entity in holders if self.holds(entity, phrase))

    def is_type(self, entities: Sequence[str], noun: str) -> bool:
        return any(noun in self.world.entities[key].type.split()[-1:] for key in entities)

    def within(self, text: str) -> tuple[str, ...]:
        """The entities that a sentence of the case names outright, in order."""
        said = [singular(word) for word in split(text)]
        runs = (tuple(said[at : at + size]) for at in range(len(said)) for size in (3, 2, 1))
        found = (keys for run in runs if len(keys := self._spoken.get(run, ())) == 1)
        return tuple(dict.fromkeys(key for keys in found for key in keys))

    @cached_property
    def common_nouns(self) -> list[tuple[str, str]]:
        """The names that are no proper ones, each with its entity."""
        entries = self._naming.entries.values()
        return [
            (f"the {' '.join(c)}", e.entity.id)
            for e in entries
            if not e.proper
            for c in e.cores[:1]
        ]

    @cached_property
    def _spoken(self) -> dict[tuple[str, ...], set[str]]:
        found = defaultdict(set)
        for key, entry in self._naming.entries.items():
            person = entry.proper and entry.entity.kind is Kind.PERSON
            for core in entry.cores[:1]:
                for name in (core, *((word,) for word in core if person)):
                    found[name].add(key)
        return found

    def _misnumbered(self, said: list[str]) -> bool:
        """Room 14 is not room 12, nor plan B plan A."""
        return any(
            _is_index(word) and not self.holding([before, word]) and self._indexed(before)
            for before, word in pairwise(said)
        )

    def _indexed(self, noun: str) -> bool:
        cores = (core for entry in self._having(noun) for core in entry.cores)
        return any(a == noun and _is_index(b) for core in cores for a, b in pairwise(core))

    def _by_head(self, said: list[str], marked: bool) -> _Scores:
        scores: _Scores = {}
        for size in range(1, min(len(said), _LONGEST_HEAD) + 1):
            for entity, sureness in self._naming.heads.get(" ".join(said[-size:]), {}).items():
                fit = self._fit(self._naming.entries[entity], said[:-size], said, sureness, marked)
                if fit is not None:
                    score, sure = scores.get(entity, (0, 0))
                    scores[entity] = max(score, fit + size - 1), max(sure, sureness)
        return scores

    def _by_part(self, said: list[str], marked: bool) -> _Scores:
        """Some words of a proper name."""
        return {
            entry.entity.id: (len(said) / len(entry.named), DESCRIPTION)
            for entry in self._having(said[-1])
            if entry.proper and set(said) <= entry.named and self._distinctive(said, marked)
        }

    def _by_kind(self, said: list[str]) -> _Scores:
        """The right modifier and a noun of the right kind: a dance hall for a dance club."""
        if len(said) < 2 or self._naming.heads.get(said[-2]):
            return {}
        return {
            entry.entity.id: (1, KIND)
            for entry in self._having(said[-2])
            if category(said[-1]) == entry.entity.kind.value != "thing"
            and any(said[-2] in core for core in entry.cores)
        }

    def _having(self, word: str) -> list[Entry]:
        return [self._naming.entries[entity] for entity in self._naming.holders.get(word, ())]

    def _distinctive(self, said: list[str], marked: bool) -> bool:
        return (
            marked
            or len(said) > 1
            or len(self._naming.holders[said[0]]) == 1
            or not lemmas(said[0])
        )

    def _fit(
        self, entry: Entry, before: list[str], said: list[str], sureness: float, marked: bool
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

    def _excludes(self, word: str, entry: Entry, sureness: float, marked: bool) -> bool:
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


@lru_cache(maxsize=64)
def lexicon_of(world: World) -> Lexicon:
    return Lexicon(world)


def _is_index(word: str) -> bool:
    return word.isdecimal() or len(word) == 1
