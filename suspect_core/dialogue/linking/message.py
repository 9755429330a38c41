"""Puts right what only the whole message, or the case's names, can show of a reading."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import referent
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import words
from suspect_core.moves.reading import Intent, Part, Phrase, Reading, Slot, Topic
from suspect_core.resources.wordlists import words as listed

_PREMISES = (Intent.ASSERT, Intent.DOUBT, Intent.VERIFY, Intent.REMARK)


def as_meant(reading: Reading, world: World) -> Reading:
    parts = [replace(part, phrases=tuple(_phrases(part, world))) for part in reading.parts]
    parts[1:] = map(_with_premise, parts[1:], parts)
    spent = [a for a, b in pairwise(parts) if not a.phrases and b.text.startswith(f"{a.text} ")]
    return replace(reading, parts=tuple(part for part in parts if part not in spent))


def _phrases(part: Part, world: World) -> Iterator[Phrase]:
    """Without a name that only addresses him, and with "Ann and Bob" as two."""
    him = world.entities[world.suspect]
    names = {*words(f"{him.name} {him.speech}"), *listed("grammar", "titles")}
    for phrase in part.phrases:
        before, _, after = part.text.partition(phrase.text)
        opens = names >= {*words(before)} and after.startswith(",")
        closes = before.rstrip().endswith(",") and not words(after)
        one, joined, other = phrase.text.partition(" and ")
        both = (
            replace(phrase, text=one),
            Phrase(other, phrase.slot, phrase.start + len(one + joined)),
        )
        if joined and [bool(referent(p, world).ids) for p in (phrase, *both)] == [
            False,
            True,
            True,
        ]:
            yield from both
        elif not ((opens or closes) and names >= {*words(phrase.text)}):
            yield phrase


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
