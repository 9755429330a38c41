"""Puts right what only the whole message, or his own name, can show of a reading."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Entity
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import words
from suspect_core.moves.reading import Intent, Part, Reading, Slot, Topic
from suspect_core.resources.wordlists import words as listed

_PREMISES = (Intent.ASSERT, Intent.DOUBT, Intent.VERIFY, Intent.REMARK)


def as_meant(reading: Reading, him: Entity) -> Reading:
    names = {*words(f"{him.name} {him.speech}"), *listed("grammar", "titles")}
    parts = [_unaddressed(part, names) for part in reading.parts]
    return replace(reading, parts=(*parts[:1], *map(_with_premise, parts[1:], parts)))


def _unaddressed(part: Part, names: set[str]) -> Part:
    """His own name, set off by a comma, is no subject of the question."""
    his = [each for each in part.text.split(",") if "," in part.text and names >= {*words(each)}]
    kept = (p for p in part.phrases if not any(p.text in each for each in his))
    return replace(part, phrases=tuple(kept))


def _with_premise(part: Part, before: Part) -> Part:
    """“Two hours at the inn. Why?” asks why he was at the inn."""
    bare = part.intent is Intent.ASK_WHY and not (part.phrases or part.auxiliary)
    if not bare or before.intent not in _PREMISES or before.auxiliary:
        return part
    whole = replace(part, text=f"{before.text} {part.text}", topic=Topic.NONE)
    if stems(before.text) & {"nothing", "never", "not"}:
        return replace(whole, intent=Intent.WHY_NOT)
    own = tuple(p for p in before.phrases if p.slot not in (Slot.SUBJECT, Slot.LENGTH))
    return replace(whole, phrases=own) if own else part
