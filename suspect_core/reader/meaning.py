"""Compares texts by what they mean."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from suspect_core.reader.network import MOST_TOKENS, Numbers, run, softmax, tokenizer, word_vectors

LONGEST = MOST_TOKENS // 2  # tokens of each text


@lru_cache(maxsize=16384)
def vector(text: str) -> Numbers:
    """Of length 1."""
    return run("meaning", _ids(text))[0]


def likeness(text: str, others: Sequence[str]) -> list[float]:
    """Near 1 for the same meaning, and near 0 for nothing in common."""
    if not others:
        return []
    return [float(each) for each in np.stack(list(map(vector, others))) @ vector(text)]


def sketch(text: str) -> Numbers:
    """Like `vector`, from the words alone. It is rough, and fifty times as quick."""
    total: Numbers = word_vectors(tokenizer().encode(text).ids[1:-1] or [0]).sum(axis=0)
    return total / np.linalg.norm(total)


@lru_cache(maxsize=4096)
def bearing(question: str, about: str, sentence: str) -> float:
    """How likely it is that the sentence answers the question, from about 0.11 to 0.88.

    `about` names what the sentence speaks of, which a "he" or an "it" leaves open.
    """
    return 1 - float(softmax(run("judge", *paired(question, about, sentence))[0])[0])


def paired(question: str, about: str, sentence: str) -> tuple[list[int], list[int]]:
    first, second = _ids(question), _ids(f"{about}: {sentence}")[1:]
    return first + second, [0] * len(first) + [1] * len(second)


def _ids(text: str) -> list[int]:
    ids: list[int] = tokenizer().encode(text).ids
    return ids[:-1][: LONGEST - 1] + ids[-1:]
