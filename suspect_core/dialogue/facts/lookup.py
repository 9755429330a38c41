"""What the questions about facts share: whose facts, which of them, and in what words."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import Unclear, kind_of
from suspect_core.language.clause import Mention
from suspect_core.language.nouns import worded
from suspect_core.language.wordlists import listed, table, words
from suspect_core.query.facts import knows
from suspect_core.query.model import Condition, Focus, Operator, Query

WHO = ("details", "relationship", "job")
MOST_CHOICES = 3


def meant(mention: Mention, context: Context, world: World, topic: str = "") -> Entity:
    """The one entity, or Unclear if he must ask which."""
    entities = [world.entities[key] for key in mention.ids]
    if mention.pronoun:
        telling = (
            e for e in entities if e.kind is entities[0].kind is Kind.THING and topic in e.facts
        )
        return next(telling, entities[0])
    recalled = (*context.last_person, *context.last_place, *context.last_thing)
    recent = [world.entities[key] for key in recalled if key in mention.ids]
    if not recent and 1 < len(entities) <= MOST_CHOICES and not mention.words.endswith("s"):
        raise Unclear(Lack.WHICH, mention.ids)
    return (recent or entities)[0]


def nearest_topics(entity: Entity, topic: str) -> tuple[str, ...]:
    """The topic, or those that a case without it may answer it under."""
    if knows(entity, topic):
        return (topic,)
    return tuple(t for t in listed(table("nouns")["instead"].get(topic, "")) if t in entity.facts)


def telling(entity: Entity, topics: Sequence[str], focus: Focus = Focus.FACT) -> Query | None:
    """None if he knows none of the topics."""
    known = tuple(topic for topic in topics if knows(entity, topic))
    return Query(focus, about=entity.id, topics=known) if known else None


def saying(
    said: Sequence[Mention], qualities: Sequence[str], world: World
) -> tuple[Condition, ...]:
    """That a fact holds these words."""
    plain = (word for quality in qualities for word in worded(quality))
    values = [word for word in plain if word.split("|")[0] not in words("nouns", "currency")]
    for mention in said:
        if kind_of(mention, world) is Kind.PLACE:
            values.append("|".join(world.entities[key].speech for key in mention.ids))
        elif not mention.pronoun:
            values += worded(mention.words)
    return (Condition(Operator.WORDS, values=tuple(values)),) if values else ()
