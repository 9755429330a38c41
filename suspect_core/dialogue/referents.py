"""The entities that a pronoun may stand for, the likeliest first: by type, gender and recency."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta

from suspect_core.case.model import Entity, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stems
from suspect_core.language.wordlists import labels
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.speech.sentences import addressees

NEARBY = timedelta(hours=1)
_GENDERS = {"he": "male", "she": "female"}
_SUMS = ("value", "price")


def candidates(mention: Mention, clause: Clause, context: Context, world: World) -> list[str]:
    pool = [entity.id for entity in _pool(mention, clause, context, world)]
    fresh = [key for key in pool if key in context.last_named]
    # The thing last spoken of outlives a mention of a place.
    outlives = mention.pronoun in ("it", "that") and clause.topic != "details"
    locating = clause.present and clause.focus and not clause.topic
    kept = pool[:1] if outlives and not (locating and fresh) else []
    # "Why did you sell it?" takes a sale for granted, and so reaches further back.
    presupposes = clause.verb not in ("", "get", "take") and not clause.sense
    reach = len(pool) if clause.focus and presupposes and mention.pronoun != "there" else 1
    return list(
        dict.fromkeys([*kept, *fresh, *(pool[:reach] if clause.focus or not fresh else ())])
    )


def _pool(mention: Mention, clause: Clause, context: Context, world: World) -> list[Entity]:
    def known(keys: Iterable[str]) -> list[Entity]:
        return [world.entities[k] for k in keys if k in world.entities and k != world.suspect]

    def recency(entity: Entity) -> int:
        return (*context.last_named, entity.id).index(entity.id)

    people, places = known(context.last_person), known(context.last_place)
    things, pronoun = known(context.last_thing), mention.pronoun
    if pronoun in ("he", "she", "person"):
        pets = [thing for thing in things if _gender(thing) == _GENDERS.get(pronoun)]
        recalled = sorted([*(p for p in people if _agrees(p, pronoun)), *pets], key=recency)
        return recalled or _unnamed(mention, context, world)
    if pronoun == "there":
        return places
    if clause.topic in _SUMS:
        valued = [*things, *(place for place in places if "value" in place.facts)]
        return sorted(
            valued, key=lambda e: e.id not in context.last_named or "value" not in e.facts
        )
    if pronoun == "they":
        plural = [thing for thing in things if thing.speech.endswith("s")]
        if plural and mention.words == "them":
            return plural[:1]
        return sorted([*people, *things], key=lambda entity: entity.id not in context.last_named)
    if clause.focus is Focus.AGENT and clause.sense == "be":
        return people
    described = people if clause.topic == "details" else []
    return [*_inanimate(mention, clause, things, places, context), *described]


def _inanimate(
    mention: Mention, clause: Clause, things: list[Entity], places: list[Entity], context: Context
) -> list[Entity]:
    goal = clause.sense in ("go", "leave", "arrive") and mention is not clause.subject
    if goal or (clause.focus is Focus.PLACE and clause.present and "still" not in clause.marks):
        return [*places, *things]
    handled = (clause.sense in ("use", "have") or not clause.focus) and clause.verb != "be"
    if handled and things and things[0].id in context.last_named:
        return things
    return [*things, *places]


def _unnamed(mention: Mention, context: Context, world: World) -> list[Entity]:
    """The only one who fits: of the hours under discussion, or for "the woman", of the case."""
    last = context.last_time
    if not mention.is_pronoun and mention.pronoun in _GENDERS:
        people = (e for e in world.entities.values() if e.kind is Kind.PERSON)
        fitting = [
            e for e in people if _gender(e) == _GENDERS[mention.pronoun] and e.id != world.suspect
        ]
    elif mention.is_pronoun and last is not None:
        near = Condition(Operator.BETWEEN, span=Span(last.begin - NEARBY, last.end + NEARBY))
        keys = dict.fromkeys(k for event in select([near], world) for k in addressees(event, world))
        fitting = [world.entities[k] for k in keys if _agrees(world.entities[k], mention.pronoun)]
    else:
        return []
    return fitting if len(fitting) == 1 else []


def _agrees(person: Entity, pronoun: str) -> bool:
    return pronoun == "person" or _gender(person) in ("", _GENDERS[pronoun])


def _gender(entity: Entity) -> str:
    """Where the writer gave none, from a word such as "sister" or a fact that opens with "She"."""
    if entity.gender:
        return entity.gender.value
    genders = labels("nouns", "gender")
    openings = [
        fact.text.lower().replace("'", " ").partition(" ")[0] for fact in entity.facts.values()
    ]
    own = sorted(stems(entity.speech)) if entity.kind is Kind.PERSON else []
    return next((genders[word] for word in (*own, *openings) if word in genders), "")
