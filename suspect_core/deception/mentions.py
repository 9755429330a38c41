"""Finds the people, places, things and times that a writer's sentence names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta

from suspect_core.case.model import Entity, Kind
from suspect_core.case.span import Span
from suspect_core.deception.lore import DETERMINERS, head_phrase, words

SMALL_HOURS = timedelta(hours=6)  # belong to the night before as well


class Names:
    """Finds the entities that a text names."""

    def __init__(self, entities: Iterable[Entity]) -> None:
        self._full: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._short: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for entity in entities:
            self._full[_bare(entity.speech)].add(entity.id)
            for name in (*entity.synonyms, *_shortened(entity)):
                self._short[_bare(name)].add(entity.id)
        self._lengths = sorted({len(name) for name in (*self._full, *self._short) if name})

    def within(self, text: str) -> set[str]:
        """Those named in full."""
        said = _bare(text)
        runs = (said[i : i + n] for n in self._lengths for i in range(len(said)))
        return {key for run in runs for key in self._full.get(run, ())}

    def meant(self, text: str) -> set[str]:
        """Those that it may mean, by any name. Of names that overlap, the longest counts."""
        said, found = _bare(text), set[str]()
        while said:
            runs = (said[:n] for n in reversed(self._lengths))
            run = next((run for run in runs if run in self._full or run in self._short), said[:1])
            found.update(self._full.get(run) or self._short.get(run, ()))
            said = said[len(run) :]
        return found


def dates(text: str, span: Span) -> bool:
    """Whether the text names the day or the hour at which the span begins."""
    begin = span.begin
    hour = begin.hour % 12 or 12
    ways = (
        f"{begin:%A}|{begin - SMALL_HOURS:%A}|{begin:%B} {begin.day}|{begin.day}(?:st|nd|rd|th)",
        rf"{hour}(?:[:.]\d\d)? ?(?:{'am' if begin.hour < 12 else 'pm'}|o['’]clock)",
        rf"0?{begin.hour}:\d\d|yesterday|(?:that|last) (?:night|evening|morning|afternoon)",
    )
    return bool(re.search(rf"\b(?:{'|'.join(ways)})\b", text, re.IGNORECASE))


def _bare(text: str) -> tuple[str, ...]:
    return tuple(word for word in words(text) if word not in DETERMINERS)


def _shortened(entity: Entity) -> Iterator[str]:
    """A person goes by any one name, and "a can of petrol" by "petrol"."""
    if entity.kind is Kind.PERSON and entity.speech.istitle():
        yield from entity.speech.split()
    else:
        yield from head_phrase(entity.speech.rpartition(" of ")[2])[-1:]
