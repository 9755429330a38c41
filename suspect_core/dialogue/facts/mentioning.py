"""Facts that answer a question without its naming them: "who owns it?", "what colour is it?"."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.facts.lookup import WHO, telling
from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import doer, stem, stems
from suspect_core.language.nouns import synonyms, worded
from suspect_core.language.verbs import class_of
from suspect_core.language.wordlists import listed, table, words
from suspect_core.query.conditions import says
from suspect_core.query.model import NAME, Focus, Query

_OF_EVENTS = (Focus.TIME, Focus.END, Focus.REASON, Focus.DURATION)
_EMPTY_VERBS = ("", "be", "do", "have", "know", "go", "get")


def fact_with_words(clause: Clause, world: World) -> Query | None:
    """A fact that holds all the question's words."""
    said, named = _content(clause), _named(clause)
    his_deed = clause.mine and not (clause.present or clause.topic or clause.verb in ("be", "work"))
    if not said or his_deed or _is_timed(clause) or not (named or clause.focus):
        return None
    if "else" in clause.marks:
        return None
    for entity in world.entities.values():
        own = any(entity.id in mention.ids for mention in named)
        if clause.focus is Focus.AGENT and entity.kind is not Kind.PERSON and not own:
            continue
        others = [_heads(mention, world) for mention in named if entity.id not in mention.ids]
        for topic, fact in entity.facts.items():
            if says(stems(fact.text), [*said, *others]):
                focus = Focus.FACT if clause.focus else Focus.VERIFY
                return Query(focus, about=entity.id, topics=(topic,))
    return None


def portrait(clause: Clause, world: World) -> tuple[Query, bool] | None:
    """All he knows of the one thing asked about, and whether that leaves the question open."""
    named = _named(clause)
    static = (
        clause.present or clause.topic or (clause.verb in ("", "be", "have") and not clause.mine)
    )
    if len(named) != 1 or not static or _is_timed(clause) or any(m.name for m in clause.strangers):
        return None
    entity = world.entities[named[0].ids[0]]
    query = telling(entity, ("value",) if clause.topic == "price" else (*WHO, "value"))
    if query is None:
        return None
    asked = [clause.asked.head] if clause.asked and clause.asked.words else []
    said = [*(mention.head for mention in clause.strangers), *asked, *clause.qualities]
    if not said or not all(_touches(entity, query, word) for word in said):
        return query, True
    return replace(query, focus=Focus.FACT if clause.focus else Focus.VERIFY), False


def _touches(entity: Entity, query: Query, word: str) -> bool:
    """“White” touches on “colour”, and “wealthy” on “rich”."""
    told = stems(" ".join([entity.speech, *(entity.facts[topic].text for topic in query.topics)]))
    known = {name for one in told for name in (one, *synonyms(one), *thesaurus.kinds(one, 4, 2))}
    return word in words("nouns", "any fact") or not known.isdisjoint((stem(word), *synonyms(word)))


def _content(clause: Clause) -> list[str]:
    if clause.verb == "work" and any(mention.link == "for" for mention in clause.mentions):
        return ["work|boss|employer|employ"]
    said = [worded(mention.words)[-1] for mention in clause.phrases if mention.strange]
    said += [word for quality in clause.qualities for word in worded(quality)]
    verb = clause.verbs[-1] if clause.verbs else ""
    if verb not in _EMPTY_VERBS:
        said.append("|".join((verb, doer(verb), class_of(verb).same[0], *class_of(verb).doer)))
    if clause.topic not in ("", NAME):
        said.append("|".join(listed(table("nouns")["topics"].get(clause.topic, clause.topic))))
    return said


def _named(clause: Clause) -> list[Mention]:
    return [mention for mention in clause.others if mention.ids]


def _heads(mention: Mention, world: World) -> str:
    return "|".join(world.entities[key].speech.split()[-1] for key in mention.ids)


def _is_timed(clause: Clause) -> bool:
    return bool(clause.times or clause.link) or clause.focus in _OF_EVENTS
