"""Finds the item that the interviewer speaks of. It is given only the items that are held."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from suspect_core.case.model import Evidence
from suspect_core.dialogue.linking.phrases import mended
from suspect_core.english.inflection import stem
from suspect_core.english.sentences import content
from suspect_core.moves.reading import Part, Slot
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.resources.wordlists import words
from suspect_core.speech.narration import item_name
from suspect_core.state.casefile import CaseFile

SHORTLIST = 4  # items put to the judge
MEANT = 0.62  # the least that the signs for an item must add up to
SURE = 0.8  # of the judge. If the item is also the likest, no word need be shared
SAME_NAME = 0.6  # in meaning


def item_meant(part: Part, name: str, items: Sequence[Evidence], file: CaseFile) -> Evidence | None:
    """`name` is the phrase for the proof, if the part has one. Of two alike, the later is meant."""
    known = frozenset(word for item in items for word in _own_words(item, file))
    called, said = (
        frozenset(stem(mended(word, known)) for word in content(text)) - _suspects_words(file)
        for text in (name, part.text)
    )
    whole = likeness(part.text, [f"{item_name(item)}: {item.text}" for item in items])

    def signs(item: Evidence, like: float) -> float:
        labels = _labels(item, file)
        marks = frozenset().union(*labels) - words("grammar", "any item")
        by_name = max(len(called & each) / len(called | each) for each in labels) if called else 0
        alike = max(likeness(name, [item_name(item), *item.synonyms])) if called else 0
        own = _own_words(item, file)
        return (
            0.35 * bool(called & marks)
            + 0.45 * by_name
            + 0.5 * max(0.0, alike - SAME_NAME) / (1 - SAME_NAME)
            + 0.15 * bool(called and called <= own)
            + 0.35 * len(said & own) / max(2, len(said))
            + 0.3 * like
        )

    ranked = sorted(zip(map(signs, items, whole), range(len(items)), strict=True), reverse=True)
    judged = []
    for score, at in ranked[:SHORTLIST]:
        borne = bearing(part.text, f"item: {item_name(items[at])}", items[at].text)
        agreed = borne >= SURE and whole[at] == max(whole)
        judged.append((score + 0.5 * borne + 0.25 * agreed, at))
    score, at = max(judged, default=(0.0, 0))
    return items[at] if score >= MEANT else None


def called_for(text: str, items: Sequence[Evidence]) -> Evidence | None:
    """The order that a hint gives is obeyed to the letter, however odd the item's name."""
    said = text.strip().rstrip(".").casefold()
    return next((item for item in items if said == f"show {item_name(item)}".casefold()), None)


def names_of(part: Part) -> list[str]:
    return part.said(Slot.EVIDENCE) or part.said(Slot.OBJECT)[:1] or [""]


@lru_cache(maxsize=4096)
def _labels(item: Evidence, file: CaseFile) -> tuple[frozenset[str], ...]:
    names = (item_name(item), item.id, *item.synonyms)
    return tuple(content(name) - _suspects_words(file) for name in names)


@lru_cache(maxsize=4096)
def _own_words(item: Evidence, file: CaseFile) -> frozenset[str]:
    return content(item.text).union(*_labels(item, file))


@lru_cache(maxsize=32)
def _suspects_words(file: CaseFile) -> frozenset[str]:
    """Every item speaks of a lone suspect, so his name tells none from another."""
    return content(file.name(file.case.suspects[0].id)) if len(file.dossiers) == 1 else frozenset()
