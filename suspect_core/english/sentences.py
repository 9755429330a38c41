"""Splits, compares and joins sentences without changing what they say."""

from __future__ import annotations

import re
import zlib
from functools import cache

from suspect_core.english.inflection import stems
from suspect_core.resources.shipped import shipped

_BREAK = re.compile(
    r"(?<=[.!?])(?<!\.\.\.)(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.) +(?=[A-Z\d])"
)
_WORD = re.compile(r"\w+(?:'\w+)*")


def sentences(text: str) -> list[str]:
    return _BREAK.split(text) if text else []


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold().replace("\u2019", "'"))


def contains(text: str, phrase: str) -> bool:
    """Whether the phrase's words come in the text, whole and in a row."""
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def fingerprint(text: str) -> int:
    """A small number that is the same for the same words, in every process."""
    return zlib.crc32(" ".join(words(text)).encode()) >> 8


def continued(lead: str, sentence: str) -> str:
    """The sentence after a lead-in such as "Look,". What may be a name keeps its capital."""
    first = words(sentence)[:1]
    if first and first[0].partition("'")[0] in word_list("sentence_starts"):
        sentence = sentence[0].lower() + sentence[1:]
    return f"{lead} {sentence}"


def spelt_out(sentence: str) -> str:
    """Without contractions. A question keeps them, for "did not you?" is no longer English."""
    if sentence.endswith("?"):
        return sentence
    return _WORD.sub(_long_form, sentence)


def _long_form(word: re.Match[str]) -> str:
    long = _long_forms().get(word[0].lower())
    return word[0][0] + long[1:] if long else word[0]


@cache
def _long_forms() -> dict[str, str]:
    return dict(shipped("english/data/words.yml")["long_forms"])


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(shipped("english/data/words.yml")[name].split())


def content(text: str) -> frozenset[str]:
    """The stems of the words that tell one thing from another."""
    return stems(text) - stems(" ".join(word_list("empty")))
