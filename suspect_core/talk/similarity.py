"""How alike a remark is to each of a list of examples, by meaning or else by spelling."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from suspect_core.utterance import Encoder

Scores = NDArray[np.float64]

# Cosines, and the scores that they stand for: 0.8 is nearly certain, 0.6 likely, 0.45 doubtful.
SCORES = (0.0, 0.45, 0.6, 0.8, 1.0)
MEANING_COSINES = (0.0, 0.47, 0.58, 0.76, 1.0)
SPELLING_COSINES = (0.0, 0.40, 0.57, 0.78, 1.0)
GRAM = 4  # letters


class Examples:
    def __init__(self, examples: Sequence[str], encoder: Encoder | None) -> None:
        self._encoder = encoder
        self._spelling = _Spelling(examples)
        self._vectors = np.array(encoder(examples), dtype=np.float32) if encoder else None

    def by_spelling(self, remark: str) -> Scores:
        return np.interp(self._spelling.cosines(remark), SPELLING_COSINES, SCORES)

    def scores(self, remark: str) -> Scores:
        spelling = self.by_spelling(remark)
        if self._encoder is None or self._vectors is None or not self._vectors.size:
            return spelling
        # Not `@`: the threads of a BLAS library cost more than they save on so small a product.
        vector = np.asarray(self._encoder([remark])[0], dtype=np.float32)
        meaning = np.interp(np.einsum("ij,j", self._vectors, vector), MEANING_COSINES, SCORES)
        # A typing slip can wreck a sentence's vector while it leaves most letters in place.
        return np.maximum(meaning, (meaning + spelling) / 2)


class _Spelling:
    """TF-IDF over words, pairs of words and runs of letters."""

    def __init__(self, examples: Sequence[str]) -> None:
        features = [_features(example) for example in examples]
        self._size = len(examples)
        self._counts = Counter(feature for found in features for feature in found)
        postings = defaultdict(list)
        for row, found in enumerate(features):
            for feature, weight in self._weighed(found).items():
                postings[feature].append((row, weight))
        self._postings = dict(postings)

    def cosines(self, remark: str) -> list[float]:
        totals = [0.0] * self._size
        for feature, weight in self._weighed(_features(remark)).items():
            for row, other in self._postings.get(feature, ()):
                totals[row] += weight * other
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
