"""Lets one example, and one reply, stand for any person, place or thing that he knows."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache

from suspect_core.case.model import Entity, Kind
from suspect_core.case.talk import PLACEHOLDER
from suspect_core.case.world import World
from suspect_core.english.sentences import words

# An encoder knows nothing of "{place}", so both sides are compared with ordinary words in it.
STAND_INS = {"person": "that person", "place": "that place", "thing": "that thing"}
DETERMINERS = ("the", "a", "an", "my", "your", "some")
LONGEST_NAME = 6  # words


def filled(text: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


def masked(text: str, world: World) -> tuple[str, dict[str, Entity]]:
    """The text with stand-ins for the entities that it names, and the first of each kind."""
    names, said = _names(world), words(text)
    result: list[str] = []
    found: dict[str, Entity] = {}
    while said:
        size = next((n for n in range(LONGEST_NAME, 0, -1) if tuple(said[:n]) in names), 0)
        if not size:
            result.append(said.pop(0))
            continue
        entity = names[tuple(said[:size])]
        if result and result[-1] in DETERMINERS:
            result.pop()
        result.append(STAND_INS[entity.kind.value])
        found.setdefault(entity.kind.value, entity)
        del said[:size]
    return " ".join(result), found


@lru_cache(64)
def _names(world: World) -> Mapping[tuple[str, ...], Entity]:
    others = [entity for entity in world.entities.values() if entity.id != world.suspect]
    names: dict[tuple[str, ...], Entity] = {
        (part.casefold(),): entity
        for entity in others
        if entity.kind is Kind.PERSON
        for part in re.findall(r"\b[A-Z]\w{2,}", entity.speech)
    }
    for entity in others:
        for name in filter(None, map(words, (*entity.synonyms, entity.speech))):
            names[tuple(name[1:] if name[0] in DETERMINERS and name[1:] else name)] = entity
    return names
