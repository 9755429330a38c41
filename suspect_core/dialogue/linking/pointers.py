"""Binds "he", "it" and "there" to what is under discussion."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import EVENT, PLACES, Referent
from suspect_core.english.inflection import singular, stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import words
from suspect_core.english.thesaurus import kinds
from suspect_core.moves.context import Context
from suspect_core.moves.reading import Slot
from suspect_core.resources.wordlists import among, label, labels

_GENDERS = {"he": "male", "she": "female"}
_FORMS = {"male": ("he", "him", "his"), "female": ("she", "her", "her")}
SHIFT = timedelta(hours=6)  # so long a stay away from home is work
PERSONAL = ("he", "she", "person")
_POINTING = (*PERSONAL, "they", "it", "that", "there", "one")


def bound(
    found: Referent, others: Sequence[Referent], means_event: bool, context: Context, world: World
) -> Referent:
    """It stays as it is if nothing fits. `means_event` where "it" can stand for a deed."""
    pointer = found.pointer
    if found.whose in PERSONAL and not (found.owners or found.ids):
        owner = bound(Referent("", Slot.OBJECT, pointer=found.whose), (), False, context, world)
        return replace(found, owners=owner.ids[:1])
    if found.head == "work" and (found.slot in PLACES or found.said == "work") and not found.ids:
        return replace(found, ids=_workplaces(world))
    if found.ids[1:] and not pointer:  # of two stations, the one under discussion
        recent = (*context.last_named, *context.last_place, *context.last_person)
        kind = found.kind(world)
        near = [key for key in recent if key in found.ids and world.entities[key].kind is kind]
        return replace(found, ids=tuple(dict.fromkeys((*near, *found.ids))))
    if found.ids or found.slot is Slot.ASKED or pointer not in _POINTING:
        return found
    affair = label("pointers", found.head) == "that"  # "this business" is no thing
    if affair or (pointer in ("it", "that") and means_event and context.last_events):
        return replace(found, pointer=EVENT)
    if context.last_stranger and _fits_stranger(pointer, context.last_stranger):
        said = context.last_stranger
        return Referent(said, found.slot, tuple(words(said)), name=said.split()[-1].istitle())
    taken = {key for other in others for key in other.ids[:1]}
    pool = dict.fromkeys(entity.id for entity in _pool(pointer, context, world))
    ids = tuple(key for key in pool if key not in taken)
    if not ids and pointer in ("it", "that") and context.last_events:
        return replace(found, pointer=EVENT)
    return replace(found, ids=ids)


def counts_as(kind: Kind, entity: Entity) -> bool:
    """A horse or a boat that has a name is a thing, and can be "he" or "she" as well."""
    if kind is Kind.PERSON and entity.kind is Kind.THING and not entity.speech.islower():
        return bool(gender(entity)) or "animal" in kinds(entity.type)
    return entity.kind is kind


def gender(entity: Entity) -> str:
    """Where the writer gave none, from a word such as "sister" or a fact that opens with "She"."""
    if entity.gender:
        return entity.gender.value
    genders = labels("nouns", "gender")
    openings = [words(fact.text.replace("'", " "))[:1] for fact in entity.facts.values()]
    own = sorted(stems(entity.speech)) if entity.kind is Kind.PERSON else []
    said = (*own, *(word for opening in openings for word in opening))
    return next((genders[word] for word in said if word in genders), "")


def pronouns(sex: str, otherwise: str = "") -> dict[str, str]:
    """For the placeholders of a line. Where the gender is unknown, the name or else "they"."""
    unknown = (otherwise, otherwise, f"{otherwise}'s") if otherwise else ("they", "them", "their")
    he, him, his = _FORMS.get(sex, unknown)
    return {"he": he, "him": him, "his": his, "He": he.title(), "His": his.title()}


def _workplaces(world: World) -> tuple[str, ...]:
    job = world.entities[world.suspect].facts.get("job")
    named = lexicon_of(world).within(job.text) if job else ()
    places = tuple(key for key in named if world.entities[key].kind is Kind.PLACE)
    shifts = (e for e in world.events if e.span.length >= SHIFT and world.attends(e))
    return places or tuple(e.place for e in shifts if e.place and e.place != world.home)[:1]


def _fits_stranger(pointer: str, said: str) -> bool:
    *_, last = [said, *takewhile(lambda word: not among(word, "tails"), said.split())]
    sort = category(last.lower())
    if last.istitle() or sort == "person":
        return pointer in (*PERSONAL, "they")
    number = "it" if singular(last.lower()) == last.lower() else "they"
    return pointer in (number, "one") or (pointer == "there" and sort == "place")


def _pool(pointer: str, context: Context, world: World) -> list[Entity]:
    def known(keys: Iterable[str]) -> list[Entity]:
        return [world.entities[k] for k in keys if k in world.entities and k != world.suspect]

    people, places, things = map(
        known, (context.last_person, context.last_place, context.last_thing)
    )
    if pointer in PERSONAL:
        everyone = (e for e in known(world.entities) if e.kind is Kind.PERSON)
        only = [entity for entity in everyone if gender(entity) == _GENDERS.get(pointer)]
        fitting = [e for e in people if pointer == "person" or gender(e) in ("", _GENDERS[pointer])]
        return fitting[:2] or (only if len(only) == 1 else [])
    if pointer == "there":
        return places[:1]
    if pointer == "they":
        fresh = [e for e in (*things, *people) if e.id in context.last_named]
        return [e for e in fresh if e in people or e.speech.endswith("s")] or fresh[:1]
    first = [e for e in (*things, *people) if e.id in context.last_named[:1] and pointer == "that"]
    here = [place for place in places[:1] if place.id in context.last_named[:1]]
    return [*first, *things[:2], *here, *things[2:]]
