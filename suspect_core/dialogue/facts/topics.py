"""Questions that name the fact they want: a job, an address, a value."""

from __future__ import annotations

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.facts.lookup import meant, nearest_topics, saying
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import Unclear, kind_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stem, stems
from suspect_core.language.wordlists import listed, table, words
from suspect_core.query.engine import run
from suspect_core.query.model import NAME, Condition, Focus, Query

_SUMS = ("value", "price")
_OF_THINGS = (*_SUMS, "details", "distance")


def on_topic(clause: Clause, context: Context, world: World) -> Query | None:
    topic, focus = clause.topic, clause.focus
    if topic == NAME and clause.mine and clause.verb not in ("", "be", "have"):
        return None  # "the name of the inn you stayed at"
    owner = _owner(clause, world)
    said = [m for m in clause.others if m is not owner and m.pronoun not in ("i", "there")]
    if owner is None and topic not in _OF_THINGS and clause.points("he", "she"):
        raise Unclear(Lack.PERSON)
    if owner is not None and not owner.ids:
        return Query(Focus.FACT, about=world.suspect)
    if owner is not None and owner.pronoun != "you" and topic == "family":
        return Query(Focus.VERIFY, saying((), ["married"], world), owner.ids[0], ("relationship",))
    if owner is None and focus is Focus.AGENT and said:
        return _whose(topic, saying(said, (), world), context, world)
    entity = meant(owner, context, world, topic) if owner else _implied(topic, context, world)
    topics = _topics(entity, clause)
    if topic == "relationship" and not topics:
        return None
    wanted = () if focus else saying(said, clause.qualities, world)
    # "Have you changed your will?" is not answered by his having one.
    states = clause.verb in ("", "be", "have") and (
        clause.aux or clause.subject or clause.phrases[1:]
    )
    closed = not focus and bool(wanted or (states and _settles(entity, topic)))
    closed = closed and topics != (NAME,)
    return Query(Focus.VERIFY if closed else Focus.FACT, wanted, entity.id, topics)


def _settles(entity: Entity, topic: str) -> bool:
    """To have a fact under "debts" is no yes: it may say that he pays his bills."""
    if topic not in words("nouns", "denied") or topic not in entity.facts:
        return True
    signs = {stem(word) for word in listed(table("nouns")["topics"][topic])}
    return not signs.isdisjoint(stems(entity.facts[topic].text))


def _topics(entity: Entity, clause: Clause) -> tuple[str, ...]:
    topic, facts = clause.topic, entity.facts
    details = stems(facts["details"].text) if "details" in facts else frozenset()
    if topic == NAME and not entity.speech[:1].isupper() and details & {"call", "name"}:
        return ("details",)
    if topic == "residence" and entity.kind is Kind.THING:  # "where is it from?"
        return nearest_topics(entity, "details")
    if topic == "price" and "price" not in facts and "value" in facts:
        timeless = clause.present or not clause.verbs
        paid = timeless or stems(facts["value"].text) & words("nouns", "payment")
        return ("value",) if paid else ()
    return nearest_topics(entity, topic)


def _owner(clause: Clause, world: World) -> Mention | None:
    owners = [m for m in clause.phrases if m.pronoun != "i" and _may_own(m, clause, world)]
    if clause.topic in ("residence", "debts") and clause.subject in owners:
        return clause.subject
    return min(owners, key=lambda mention: mention.pronoun == "you", default=None)


def _may_own(mention: Mention, clause: Clause, world: World) -> bool:
    topic, kind = clause.topic, kind_of(mention, world)
    if mention.link in ("at", "in") and kind is not Kind.PERSON:
        return False
    if topic in _SUMS:
        unknown = mention.strange and mention.concrete and not mention.link
        return kind in (Kind.THING, Kind.PLACE) or unknown
    has_it = any(topic in world.entities[key].facts for key in mention.ids)
    if topic == "distance" and clause.phrases[1:]:
        return has_it
    if topic in _OF_THINGS:
        return mention.pronoun != "you" or topic == "details"
    if kind is Kind.THING and mention is clause.subject and (topic == "residence" or has_it):
        return True
    first = mention is clause.phrases[0] or mention.link in ("of", "with")
    return kind is Kind.PERSON or (first and (topic == NAME or mention.strange))


def _whose(topic: str, wanted: tuple[Condition, ...], context: Context, world: World) -> Query:
    """As in "Which of them lives in Dover?"."""
    others = (key for key in world.entities if key != world.suspect)
    likeliest = sorted(others, key=lambda key: key not in context.last_named)
    found = (k for k in likeliest if run(Query(Focus.VERIFY, wanted, k, (topic,)), world).confirmed)
    key = next(found, None)
    return Query(Focus.FACT, about=key or world.suspect, topics=(topic,) if key else ())


def _implied(topic: str, context: Context, world: World) -> Entity:
    """Whose "name?" or "value?" is meant."""
    named = [world.entities[key] for key in context.last_named if key in world.entities]
    if topic in _OF_THINGS:
        return _implied_thing(topic, named, context, world)
    people = [entity for entity in named if entity.kind is Kind.PERSON]
    last = context.last_query
    about = world.entities.get(last.about or "") if last else None
    if about and about.kind is Kind.PERSON and not (people and topic == "relationship"):
        return about
    just_named = last is not None and last.focus in (Focus.AGENT, Focus.SUBJECT)
    if people and (just_named or topic == "relationship"):
        return people[0]
    return world.entities[world.suspect]


def _implied_thing(topic: str, named: list[Entity], context: Context, world: World) -> Entity:
    valued = [e for e in named if e.kind is Kind.PLACE and topic == "value" and topic in e.facts]
    things = [entity for entity in named if entity.kind is Kind.THING]
    earlier = [world.entities[key] for key in context.last_thing if key in world.entities]
    pool = [*valued, *things, *([] if topic in _SUMS else named), *earlier]
    if not pool and topic != "price":
        raise Unclear(Lack.THING)
    return pool[0] if pool else world.entities[world.suspect]
