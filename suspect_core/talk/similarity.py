"""How alike a remark is to each of a list of examples, in meaning and in spelling."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from suspect_core.utterance import Encoder

Numbers = NDArray[np.float32]

# A typing slip can wreck a sentence's vector while it leaves most letters in place.
SPELLING_SHARE = 0.25
GRAM = 4  # letters


class Examples:
    """Likeness runs from 0 to 1. Without an encoder it rests on spelling alone."""

    def __init__(self, examples: Sequence[str], encoder: Encoder | None) -> None:
        self._examples = examples
        self._encoder = encoder if examples else None
        self._spelling = _Spelling(examples)
        self._vectors = np.array(self._encoder(examples) if self._encoder else [], dtype=np.float32)

    def spelling(self, remark: str) -> Numbers:
        return self._spelling.cosines(remark)

    def likeness(self, remark: str) -> Numbers:
        spelling = self.spelling(remark)
        if self._encoder is None:
            return spelling
        vector = np.asarray(self._encoder([remark])[0], dtype=np.float32)
        # Not `@`: the threads of a BLAS library cost more than they save on so small a product.
        return _blended(np.einsum("ij,j", self._vectors, vector), spelling)

    def mutual_likeness(self) -> Numbers:
        """A row for each example."""
        spelling = np.array([self.spelling(example) for example in self._examples])
        if self._encoder is None:
            return spelling
        return _blended(self._vectors @ self._vectors.T, spelling)


def _blended(meaning: Numbers, spelling: Numbers) -> Numbers:
    # Squaring silences the faint likeness that any two English sentences have.
    blend: Numbers = (1 - SPELLING_SHARE) * np.square(meaning) + SPELLING_SHARE * spelling
    return blend


class _Spelling:
    """TF-IDF over pairs of words and runs of letters."""

    def __init__(self, examples: Sequence[str]) -> None:
        features = [_features(example) for example in examples]
        self._size = len(examples)
        self._counts = Counter(feature for found in features for feature in found)
        rows, weights = defaultdict(list), defaultdict(list)
        for row, found in enumerate(features):
            for feature, weight in self._weighed(found).items():
                rows[feature].append(row)
                weights[feature].append(weight)
        self._postings = {
            feature: (np.array(rows[feature]), np.array(weights[feature], dtype=np.float32))
            for feature in rows
        }

    def cosines(self, remark: str) -> Numbers:
        totals = np.zeros(self._size, dtype=np.float32)
        for feature, weight in self._weighed(_features(remark)).items():
            if feature in self._postings:
                rows, weights = self._postings[feature]
                totals[rows] += weight * weights
        return totals

    def _weighed(self, features: dict[str, float]) -> dict[str, float]:
        weights = {
            feature: share * (1 + math.log((1 + self._size) / (1 + self._counts[feature])))
            for feature, share in features.items()
        }
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def _features(text: str) -> dict[str, float]:
    said = text.split()
    features = {f"{one} {other}": 0.6 for one, other in pairwise(said)}
    for word in said:
        marked = f"<{word}>"
        grams = [marked[i : i + GRAM] for i in range(max(1, len(marked) - GRAM + 1))]
        # A long word weighs no more than a short one.
        features |= dict.fromkeys(grams, len(grams) ** -0.5)
    return features
