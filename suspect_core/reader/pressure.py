"""A second opinion on whether words are a threat, a promise or an insult.

The reader is too sure of itself on these. A linear model errs elsewhere, so their mean errs less.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

import numpy as np

from suspect_core.moves.reading import COERCING, Intent
from suspect_core.reader.meaning import vector
from suspect_core.reader.network import WEIGHTS, Numbers, tokenizer

BUCKETS = 2**14  # for the words and pairs of words
SUSPECTED = 0.05  # the reader's share, below which the mean could never mark a turn
_MASK = np.array([intent in COERCING for intent in Intent])


def reconsidered(shares: Numbers, text: str) -> Numbers:
    """The share of each intent, with that of the coercing ones set to the mean."""
    own = shares[_MASK].sum()
    if own < SUSPECTED:
        return shares
    mean = (own + 1 / (1 + np.exp(-features(text) @ _weights()))) / 2
    scaled: Numbers = shares * np.where(_MASK, mean / own, (1 - mean) / shares[~_MASK].sum())
    return scaled


def features(text: str) -> Numbers:
    ids = tokenizer().encode(text).ids
    pairs = (31 * one + 7919 * other for one, other in pairwise(ids))
    buckets = {key % BUCKETS for key in (*ids[1:-1], *pairs)}
    words = np.zeros(BUCKETS, np.float32)
    words[list(buckets)] = len(buckets) ** -0.5
    return np.concatenate((words, vector(text), [1]), dtype=np.float32)


@cache
def _weights() -> Numbers:
    weights: Numbers = np.load(WEIGHTS / "pressure.npy")
    return weights
