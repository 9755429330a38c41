"""Resolves what is named by a relative clause: "the man you met", "the call you made"."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events.inquiry import inquire
from suspect_core.dialogue.references import bound, kind_of
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stems
from suspect_core.query.model import Focus

_KINDS = {"it": Kind.THING, "one": Kind.THING, "that": Kind.THING, "there": Kind.PLACE}


def described(clause: Clause, context: Context, world: World) -> Clause:
    for mention in clause.phrases:
        inner = mention.relative
        if inner is None:
            continue
        plain = replace(mention, relative=None)
        if mention.events or (mention.deeds and (not mention.ids or inner.phrases[1:])):
            details = (other for other in inner.mentions if other.pronoun != "you")
            clause = replace(clause.with_mentions(*details), times=clause.times or inner.times)
        elif len(mention.ids) != 1 and not mention.strange:
            plain = _referent(plain, inner, context, world)
        clause = clause.swapping(mention, plain)
    return clause


def _referent(mention: Mention, inner: Clause, context: Context, world: World) -> Mention:
    """Found by asking the relative clause as a question, or else by the words of the facts."""
    kind = kind_of(mention, world) or _KINDS.get(mention.pronoun, Kind.PERSON)
    entities = (world.entities[key] for key in mention.ids or world.entities)
    pool = {e.id: e for e in entities if e.kind is kind and e.id != world.suspect}
    asked = bound(replace(inner.with_marks("ever"), focus=Focus.ACCOUNT), context, world)
    events = () if inner.present or inner.topic else inquire(asked, context, world).events
    parts = (
        (*world.company(e), *e.themes, *e.manners, e.destination or e.place or "") for e in events
    )
    taking_part = dict.fromkeys(key for keys in parts for key in keys)
    found = [key for key in taking_part if key in pool and key not in asked.entities]
    if not found:
        said = stems(" ".join([*inner.verbs, *(other.words for other in inner.mentions)])) - {"be"}
        scores = {key: len(said & _wording(entity)) for key, entity in pool.items()}
        found = [key for key, score in scores.items() if score and score == max(scores.values())]
    if found or mention.ids:
        return replace(mention, ids=tuple(found) or mention.ids, pronoun="", described=True)
    return Mention(f"such {mention.words}", link=mention.link)


def _wording(entity: Entity) -> frozenset[str]:
    return stems(" ".join([entity.speech, *(fact.text for fact in entity.facts.values())]))
