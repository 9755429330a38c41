"""Who is he, where is it, is she your sister, do you know him."""

from __future__ import annotations

from suspect_core.case.model import Entity, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.facts.lookup import WHO, meant, nearest_topics, saying, telling
from suspect_core.dialogue.references import kind_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stems
from suspect_core.language.wordlists import words
from suspect_core.query.engine import run
from suspect_core.query.model import LOCATION, NAME, Condition, Focus, Operator, Query

_PORTRAIT = (*WHO, "residence", "value", LOCATION)
_OWN_PORTRAIT = (NAME, "job", "residence", "details")


def identity(clause: Clause, context: Context, world: World) -> Query | None:
    """None for a question about events."""
    named = [m for m in clause.others if m.pronoun != "i" and (m.concrete or not m.strange)]
    main, subject = next(iter(named), clause.subject), clause.subject
    if main is None or not main.ids or clause.times or clause.link or clause.purpose:
        return None
    if clause.sense == "know" or _has_someone(clause, main, world):
        return _acquaintance(clause, meant(main, context, world)) if clause.mine else None
    if clause.focus is Focus.ACCOUNT and not (
        main.deeds or main.events or named[1:] or clause.sense
    ):
        entity = meant(main, context, world)
        query = telling(entity, _OWN_PORTRAIT if entity.id == world.suspect else _PORTRAIT)
        return query if query and query.topics != (LOCATION,) else None
    if subject is None:
        inside = clause.focus is Focus.THEME and clause.verb == "be" and main.link and not named[1:]
        thing = inside and kind_of(main, world) is Kind.THING  # "What is in it?"
        return telling(world.entities[main.ids[0]], ("details",)) if thing else None
    if not subject.ids or main.events or (main.deeds and not clause.present):
        return None
    if clause.verb == "be" and not clause.marked("alone", "together", "then"):
        return _copula(clause, subject, context, world)
    return _habit(clause, meant(subject, context, world), world) if clause.present else None


def _has_someone(clause: Clause, main: Mention, world: World) -> bool:
    """As in "Do you have any friends?"."""
    person = kind_of(main, world) is Kind.PERSON and not main.link
    return clause.sense == "have" and person and not clause.focus


def _acquaintance(clause: Clause, entity: Entity) -> Query | None:
    if clause.focus and entity.kind is Kind.PLACE:
        return None
    focus = Focus.FACT if clause.focus else Focus.VERIFY
    return telling(entity, ("relationship", "details"), focus) or telling(entity, (NAME,), focus)


def _habit(clause: Clause, entity: Entity, world: World) -> Query | None:
    """The present tense: "where do you work?", "what does he sell?", "what does it say?"."""
    verb, focus = clause.verbs[-1] if clause.verbs else "", clause.focus
    if entity.kind is Kind.THING:
        return (
            telling(entity, ("details",)) if focus is Focus.THEME and not clause.mentions else None
        )
    if entity.kind is not Kind.PERSON:
        return None
    said = run(Query(Focus.VERIFY, saying((), [verb], world), entity.id, (*entity.facts,)), world)
    if said.confirmed and not clause.mine:
        wanted = () if focus else saying(clause.mentions, [*clause.qualities, verb], world)
        return Query(Focus.FACT if focus else Focus.VERIFY, wanted, entity.id, said.topics)
    works = verb == "work" or (verb in ("do", "deal") and focus is Focus.THEME and not clause.mine)
    lives = focus is Focus.PLACE and (verb == "stay" or not clause.mine)
    if not (focus and (works or lives)):
        return None
    topics = nearest_topics(entity, "job" if works else "residence")
    return Query(Focus.FACT, about=entity.id, topics=topics)


def _copula(clause: Clause, subject: Mention, context: Context, world: World) -> Query | None:
    said = [m for m in clause.mentions if m.pronoun not in ("you", "there") or not clause.present]
    if clause.focus in (Focus.AGENT, Focus.THEME):
        if (clause.asked_link not in ("", "in")) or (said and not clause.present):
            return None
        return _who_or_what(clause, subject, meant(subject, context, world))
    if clause.focus is Focus.PLACE and not said and not clause.mine:
        return _where(clause, subject, context, world)
    if clause.focus or not (said or clause.qualities) or (clause.mine and not clause.present):
        return None
    both = [
        key for mention in said[:1] if not mention.link for key in mention.ids if key in subject.ids
    ]
    entity = world.entities[both[0]] if both else meant(subject, context, world)
    places = [
        m for m in said if kind_of(m, world) is Kind.PLACE and (m.link or m.determiner == "a")
    ]
    if places:
        return _located(clause, entity, places[0], world)
    if any(m.link or m.pronoun or kind_of(m, world) is Kind.PLACE != entity.kind for m in said[:1]):
        return None
    return _description(entity, said[:1], clause.qualities, world)


def _who_or_what(clause: Clause, subject: Mention, entity: Entity) -> Query | None:
    if clause.mine:
        return telling(entity, (NAME,)) if clause.present else None
    chief = WHO[:2] if entity.kind is Kind.PERSON else ("details", "value")
    nameable = subject.described or entity.kind is not Kind.PERSON
    last = telling(entity, (LOCATION,)) or (telling(entity, (NAME,)) if nameable else None)
    return telling(entity, chief) or telling(entity, WHO) or (None if clause.asked_link else last)


def _where(clause: Clause, subject: Mention, context: Context, world: World) -> Query | None:
    kind = kind_of(subject, world)
    if kind is Kind.THING or (kind is Kind.PERSON and not clause.present):
        return None
    entity = meant(subject, context, world)
    topics = (LOCATION,) if entity.parent else ("details", "distance", "residence")
    return Query(
        Focus.FACT, about=entity.id, topics=("residence",) if kind is Kind.PERSON else topics
    )


def _located(clause: Clause, entity: Entity, place: Mention, world: World) -> Query | None:
    if entity.kind is Kind.PLACE and place.link in words("grammar", "nearby"):
        return Query(Focus.FACT, about=entity.id, topics=(LOCATION, "distance"))
    if entity.kind is Kind.PLACE:
        inside = Condition(Operator.EQUAL, Role.PLACE, place.ids)
        return Query(Focus.VERIFY, (inside,), entity.id, (LOCATION,))
    if entity.kind is Kind.PERSON and (clause.present or place.link == "from"):
        return Query(Focus.VERIFY, saying([place], (), world), entity.id, ("residence",))
    return None


def _description(
    entity: Entity, said: list[Mention], qualities: tuple[str, ...], world: World
) -> Query:
    """“Is he your friend?” is checked against what he knows of the man."""
    named = [m for m in said if m.name or (m.ids and not m.described)]
    if named and kind_of(named[0], world) is not Kind.THING:
        wanted = () if entity.id in named[0].ids else saying(named, (), world)
        return Query(Focus.VERIFY, wanted, entity.id, (NAME,))
    relation = any(stems(mention.words) & words("nouns", "relations") for mention in said)
    topics = dict.fromkeys(
        (*(["relationship"] if relation else []), "details", *entity.facts, NAME)
    )
    query = Query(Focus.VERIFY, saying(said, qualities, world), entity.id, (*topics,))
    if run(query, world).confirmed:
        return query
    if any(entity.id in mention.ids for mention in said):
        return Query(Focus.VERIFY, (), entity.id, nearest_topics(entity, "details")[:1] or (NAME,))
    # What he has not said of someone may be true all the same.
    contrary = relation or any(m.ids or entity.kind is Kind.PERSON for m in said)
    return query if contrary and entity.id != world.suspect else Query(Focus.FACT, about=entity.id)
