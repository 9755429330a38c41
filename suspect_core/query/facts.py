"""Answers questions about who or what something is."""

from __future__ import annotations

import re

from suspect_core.case.model import Entity, Role
from suspect_core.case.world import World
from suspect_core.english.inflection import plain, stems
from suspect_core.english.numbers import with_digits
from suspect_core.query.conditions import says
from suspect_core.query.model import LOCATION, NAME, Answer, Condition, Operator, Query

_DENIAL = re.compile(r"(?:\b(?:no|not|never|nothing|nobody)|n't)\b[^,.;]*")


def recall(query: Query, world: World) -> Answer:
    entity = world.entities.get(query.about or "")
    if entity is None:
        return Answer(query)
    known = tuple(topic for topic in query.topics if knows(entity, topic))
    if not query.conditions:
        return Answer(query, topics=known, confirmed=any(_asserted(entity, t) for t in known))
    meets = tuple(t for t in known if all(_meets(entity, t, c, world) for c in query.conditions))
    return Answer(query, topics=meets or known[:1], confirmed=bool(meets))


def knows(entity: Entity, topic: str) -> bool:
    return topic in entity.facts or topic == NAME or (topic == LOCATION and bool(entity.parent))


def _asserted(entity: Entity, topic: str) -> bool:
    """“I have no car” is a fact about a car, but no yes to whether he has one."""
    fact = entity.facts.get(topic)
    return fact is None or not _DENIAL.search(re.split(r"[,.;]", plain(fact.text))[0])


def _meets(entity: Entity, topic: str, condition: Condition, world: World) -> bool:
    if condition.operator is Operator.WORDS:
        text = entity.facts[topic].text if topic in entity.facts else entity.name
        asserted = re.findall(r"\w+", _DENIAL.sub("", plain(text)).replace(",", ""))
        return says(stems(" ".join([*asserted, *with_digits(asserted)])), condition.values)
    if topic == LOCATION and condition.role is Role.PLACE:
        return any(place in condition.values for place in world.around(entity.parent))
    return False
