"""Takes out of a reading the names by which it only addresses him."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.world import World
from suspect_core.english.sentences import words
from suspect_core.moves.reading import Part, Phrase, Reading
from suspect_core.resources.wordlists import words as listed


def unaddressed(reading: Reading, world: World) -> Reading:
    him = world.entities[world.suspect]
    names = {*words(f"{him.name} {him.speech}"), *listed("grammar", "titles")}

    def addresses(phrase: Phrase, part: Part) -> bool:
        before, _, after = part.text.partition(phrase.text)
        opens = names >= {*words(before)} and after.startswith(",")
        closes = before.rstrip().endswith(",") and not words(after)
        return names >= {*words(phrase.text)} and (opens or closes)

    parts = (
        replace(part, phrases=tuple(p for p in part.phrases if not addresses(p, part)))
        for part in reading.parts
    )
    return replace(reading, parts=tuple(parts))
