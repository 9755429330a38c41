"""Finds the nearest of a few examples: a node's children, or what a writer has added."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache

from suspect_core.case.talk import PLACEHOLDER
from suspect_core.talk.graph import Example
from suspect_core.talk.placeholders import STAND_INS, filled
from suspect_core.talk.similarity import Examples
from suspect_core.talk.vocabulary import bare
from suspect_core.utterance import Encoder

# Most messages name an entity, so spelling decides whether a second encoding is worth its time.
PROMISING_SPELLING = 0.55


class Index:
    def __init__(self, examples: Collection[Example], encoder: Encoder | None) -> None:
        self._plain = [each for each in examples if not PLACEHOLDER.search(each.text)]
        self._general = [each for each in examples if PLACEHOLDER.search(each.text)]
        self._plain_texts = Examples([bare(each.text) for each in self._plain], encoder)
        general = [bare(filled(each.text, STAND_INS)) for each in self._general]
        self._general_texts = Examples(general, encoder)
        self._needs = [set(PLACEHOLDER.findall(each.text)) for each in self._general]

    def nearest(
        self, remark: str, general: str, kinds: Collection[str]
    ) -> tuple[str | None, float]:
        """Its node and likeness. An example with a placeholder needs an entity of that kind."""
        found = list(zip(self._plain, self._plain_texts.likeness(remark), strict=True))
        fits = [needs.issubset(kinds) for needs in self._needs]
        if any(fits) and max(self._general_texts.spelling(general) * fits) >= PROMISING_SPELLING:
            found += zip(self._general, self._general_texts.likeness(general) * fits, strict=True)
        if not found:
            return None, 0.0
        example, likeness = max(found, key=lambda pair: pair[1])
        return example.node, float(likeness)


@lru_cache(128)
def index_of(examples: tuple[Example, ...], encoder: Encoder | None) -> Index:
    return Index(examples, encoder)
