"""Replies about who, what or where something is."""

from __future__ import annotations

import re

from suspect_core.case.model import Entity, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.move import Act, Said
from suspect_core.language.lexicon import lexicon_of
from suspect_core.query.model import LOCATION, NAME, Focus
from suspect_core.speech.denials import strange
from suspect_core.speech.draft import Draft
from suspect_core.speech.phrases import continued, is_kind, located, sentence

_PRONOUN = re.compile(r"^(?:He|She|It)(?:'s (?=an?\b|the\b|my\b|in\b|worth\b)|(?= ))")


def knowledge(draft: Draft) -> Said:
    answer, world = draft.answer, draft.world
    entity = world.entities[draft.query.about or ""]
    draft.name(entity.id)
    verify = draft.query.focus is Focus.VERIFY and not draft.gist.choice
    if not answer.topics:
        of_others = draft.move.clause and any(m.strange for m in draft.move.clause.phrases)
        key = "not said" if entity.id == world.suspect and not of_others else "no fact"
        return draft.said(strange(draft) if draft.move.strange else draft.line(key), Act.UNKNOWN)
    if answer.topics == (NAME,) and not verify and entity.speech[:1].islower():
        nameless = entity.kind is Kind.PERSON and entity.id != world.suspect
        if nameless:
            return draft.said(draft.line("nameless", entity.speech), Act.UNKNOWN)
    sentences = list(dict.fromkeys(_sentence(draft, entity, topic) for topic in answer.topics))
    if draft.gist.described and entity.speech not in sentences[0] and entity.id != world.suspect:
        sentences[0] = _with_name(draft, entity, sentences[0])
    text = " ".join(sentences)
    if draft.gist.indirect:
        return draft.said(draft.line("only this", text), Act.UNKNOWN)
    if verify:
        text = draft.line("yes" if answer.yes else "no", continued(text, world))
    return draft.said(text)


def _sentence(draft: Draft, entity: Entity, topic: str) -> str:
    world = draft.world
    if topic in entity.facts:
        draft.facts.append((entity.id, topic))
        text = entity.facts[topic].text
        draft.name(*_places_in(text, world))
        return sentence(text)
    if topic == LOCATION:
        around = world.around(entity.parent)
        draft.name(*reversed(around))
        chain = ", ".join(located(place, world).replace("at ", "in ", 1) for place in around[:2])
        return f"It's {chain}."
    if entity.id == world.suspect:
        return draft.line("own name", entity.name if entity.speech == "me" else entity.speech)
    return draft.line("known" if draft.gist.sense == "know" else "name", entity.speech)


def _places_in(text: str, world: World) -> list[str]:
    """So that "there" can mean the town where someone lives."""
    names = (name.split() for name in re.findall(r"(?<= )[A-Z]\w+(?: [A-Z]\w+)*", text))
    found = (lexicon_of(world).find([word.lower() for word in name], True)[0] for name in names)
    return [keys[0] for keys in found if len(keys) == 1 and is_kind(keys[0], Kind.PLACE, world)]


def _with_name(draft: Draft, entity: Entity, text: str) -> str:
    if found := _PRONOUN.match(text):
        link = " is " if found[0].endswith(" ") else ""
        return sentence(entity.speech + link + text[found.end() :])
    return f"{draft.line('name', entity.speech)} {text}"
