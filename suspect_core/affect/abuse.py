"""Words that hurt him, and words that he will not say back."""

from __future__ import annotations

import re

from suspect_core.affect.sentences import word_list, words

LONGEST_ECHO = 30  # letters


def insults(text: str) -> bool:
    names = word_list("insulting")
    return any(word in names or word.removesuffix("s") in names for word in words(text))


def abusive(text: str) -> bool:
    coarse = not word_list("coarse").isdisjoint(words(text))
    hidden = any(stem in text.casefold() for stem in word_list("coarse_stems"))
    return coarse or hidden or insults(text)


def repeatable(phrase: str) -> bool:
    """Whether he may name a phrase back. Symbols among letters are how abuse is disguised."""
    plain = re.fullmatch(r"(?:[^\W\d_]|[ '\u2019-])+", phrase) is not None
    return plain and len(phrase) <= LONGEST_ECHO and not abusive(phrase)
