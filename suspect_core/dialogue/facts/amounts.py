"""How much and how many, which a case may write in a name, a value or some details."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Entity
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.events.inquiry import inquire
from suspect_core.dialogue.events.question import pin
from suspect_core.dialogue.references import last_events
from suspect_core.language.clause import Clause
from suspect_core.language.inflection import stems
from suspect_core.language.nouns import synonyms
from suspect_core.language.numbers import number_words
from suspect_core.language.wordlists import words
from suspect_core.query.model import Focus, Query


def price(clause: Clause, context: Context, world: World) -> Query | None:
    asked = replace(clause, topic="", focus=Focus.THEME, asked=None, present=False)
    events = inquire(asked, context, world).events if clause.verb not in ("", "be") else ()
    if not events and not clause.strangers:
        events = last_events(context, world)
    currency = words("nouns", "currency")
    for event in events:
        for entity in (world.entities[key] for key in (*event.manners, *event.themes)):
            if stems(entity.speech) & currency:
                focus = Focus.MANNER if entity.id in event.manners else Focus.THEME
                return Query(focus, (pin([event]),))
            if query := _sum_of(entity):
                return query
        if stems(event.details) & currency:
            return Query(Focus.ACCOUNT, (pin([event]),))
    named = (world.entities[key] for mention in clause.phrases for key in mention.ids)
    return next(filter(None, map(_sum_of, named)), None)


def _sum_of(entity: Entity) -> Query | None:
    """What a thing is worth is not what was paid for it, unless the thing is money."""
    value = entity.facts.get("value")
    money = stems(f"{entity.speech} {entity.type}") & {"money", *synonyms("money")}
    if value and (money or stems(value.text) & words("nouns", "payment")):
        return Query(Focus.FACT, about=entity.id, topics=("value",))
    return None


def number(clause: Clause, context: Context, world: World) -> Query | None:
    """As in "They were twelve uncut stones."."""
    just_named = [key for key in context.last_thing[:1] if key in context.last_named]
    asked = clause.asked.ids if clause.asked else ()
    for key in asked or (() if clause.asked_noun or clause.others else just_named):
        details = world.entities[key].facts.get("details") if key in world.entities else None
        if details and stems(details.text) & (number_words() - {"one"}):
            return Query(Focus.FACT, about=key, topics=("details",))
    return None
