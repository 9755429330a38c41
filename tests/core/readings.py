"""Readings made by hand, so that a test of the dialogue's logic does not hang on the reader."""

import re
from dataclasses import replace

from suspect_core.moves.reading import Intent, Part, Phrase, Reading, Slot, Topic

MARKED = re.compile(r"\[([^\]]+)\]\((\w+)\)")
AUXILIARY = re.compile(r"\b(did|do|does|were|was|is|are|have|has|can|could|would|should)\b")


def part(intent, marked, topic="none", confidence=1.0):
    """`marked` gives each phrase its role: "Did you [buy](verb) [a gun](object)?"."""
    phrases = tuple(
        Phrase(found[1], Slot(found[2]), len(MARKED.sub(r"\1", marked[: found.start()])))
        for found in MARKED.finditer(marked)
    )
    text = MARKED.sub(r"\1", marked)
    auxiliary = next(iter(AUXILIARY.findall(text.lower())), "")
    return Part(
        text, Intent(intent), confidence, Topic(topic), phrases=phrases, auxiliary=auxiliary
    )


def message(*parts):
    text, placed = "", []
    for each in parts:
        phrases = tuple(replace(p, start=p.start + len(text)) for p in each.phrases)
        placed.append(replace(each, start=len(text), phrases=phrases))
        text += f"{each.text} "
    return Reading(text.strip(), tuple(placed))


def heard(*arguments, **more):
    """A message of one part."""
    return message(part(*arguments, **more))
