"""Turns the writer's sentence on what a witness saw into the witness's own."""

from __future__ import annotations

import re

from suspect_core.case.model import Event
from suspect_core.case.world import World
from suspect_core.english.sentences import sentences, words
from suspect_core.speech.aloud import pronoun

_PRONOUNS = {"him": {"he", "him", "his"}, "her": {"she", "her"}, "": {"he", "she", "his", "her"}}


def in_own_words(text: str, event: Event, world: World) -> str:
    """Empty unless it is "... Tom saw ...", names the doer, and speaks of Tom nowhere else."""
    me, doer = world.entities[world.suspect], world.entities[event.subject or ""]
    own = "|".join(map(re.escape, me.name.split()))
    pattern = rf"(.*?)(?:\b(?:{own}) )+((?:saw|heard|overheard|watched) .*)"
    if not (found := re.fullmatch(pattern, "".join(sentences(text.strip())[:1]))):
        return ""
    lead, seen = re.sub(r"\b(?:his|her)\b", "my", found[1]), found[2]
    mine = {*words(me.name)} - {*words(doer.name)}
    mine |= set() if pronoun(me) == pronoun(doer) else _PRONOUNS[pronoun(me)]
    said = {word.removesuffix("'s") for word in words(lead + seen)}
    return f"{lead}I {seen}" if said & {*words(doer.name)} and not said & mine else ""
