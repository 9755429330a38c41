"""Phrases that the reader has missed, run together or given the wrong role."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from suspect_core.english.inflection import stems
from suspect_core.english.tokens import split
from suspect_core.moves.reading import Intent, Part, Phrase, Slot, Topic

TIMES = (Slot.TIME, Slot.ANCHOR, Slot.ANCHOR_VERB)
_DAY_PART = re.compile(r"\b(?:that|last) (?:night|evening|morning|afternoon)\b")
_HUNG = re.compile(r"(.+ (?:before|after)) (the [a-z]+)$")
_ELSE = re.compile(r"(any\w+|some\w+) (else)$", re.IGNORECASE)


def with_phrases(part: Part) -> Part:
    phrases = (_recast(each, part) for each in chain(*map(_divided, part.phrases)))
    return _with_verb(_with_time(replace(part, phrases=tuple(phrases))))


def verbs_in(part: Part) -> frozenset[str]:
    return stems(" ".join(part.said(Slot.VERB)))


def slots_in(part: Part) -> set[Slot]:
    return {phrase.slot for phrase in part.phrases}


def _divided(phrase: Phrase) -> tuple[Phrase, ...]:
    """The reader may take "anything else" or "an hour before the fire" for one phrase."""
    if phrase.slot is Slot.TIME and (found := _HUNG.match(phrase.text)):
        rest = Slot.ANCHOR
    elif found := _ELSE.match(phrase.text):
        rest = Slot.EXCLUDED
    else:
        return (phrase,)
    return replace(phrase, text=found[1]), Phrase(found[2], rest, phrase.start + found.start(2))


def _recast(phrase: Phrase, part: Part) -> Phrase:
    if phrase.slot is Slot.SOURCE and f" for {phrase.text}" in part.text:  # "leave for the coast"
        return replace(phrase, slot=Slot.GOAL)
    onward = part.intent is Intent.ASK_WHERE and verbs_in(part)
    if onward and phrase.slot is Slot.SOURCE and phrase.text == "there":
        return replace(phrase, text="after", slot=Slot.TIME)
    knows = part.topic is Topic.RELATIONSHIP and "you know" in part.text.lower()
    knows = knows and part.intent is Intent.VERIFY and verbs_in(part) == {"know"}
    return replace(phrase, slot=Slot.OBJECT) if knows and phrase.slot is Slot.SUBJECT else phrase


def _with_time(part: Part) -> Part:
    """“That night” is a time, even where the reader has marked none."""
    found = None if part.said(Slot.TIME) else _DAY_PART.search(part.text)
    if found is None or any(found[0] in phrase.text for phrase in part.phrases):
        return part
    time = Phrase(found[0], Slot.TIME, part.start + found.start())
    return replace(part, phrases=(*part.phrases, time))


def _with_verb(part: Part) -> Part:
    """Nor does it always mark "see" and "happened"."""
    text, bare = part.text.lower(), slots_in(part) <= {*TIMES, Slot.PLACE}
    asks = part.intent in (Intent.ASK_WHAT, Intent.ASK_WHO) and part.auxiliary == "did"
    if asks and bare and "see" in split(text):
        seeing = Phrase("see", Slot.VERB, part.start + text.index("see"))
        return replace(part, topic=Topic.SIGHT, phrases=(seeing, *part.phrases))
    if part.intent is Intent.ASK_WHAT and not verbs_in(part) and (at := text.find("happened")) > 0:
        happening = Phrase("happened", Slot.VERB, part.start + at)
        return replace(part, phrases=(*part.phrases, happening))
    return part
