"""Words that hurt him, and words that he will not say back."""

from __future__ import annotations

import re

from suspect_core.affect.sentences import word_list, words

LONGEST_ECHO = 30  # letters


def insults(text: str) -> bool:
    names = word_list("insulting")
    return any(word in names or word.removesuffix("s") in names for word in words(text))


def repeatable(phrase: str) -> bool:
    """Whether he may name a phrase back. Symbols among letters are how abuse is disguised."""
    if len(phrase) > LONGEST_ECHO or not re.fullmatch(r"(?:[^\W\d_]|[ '\u2019-])+", phrase):
        return False
    coarse = not word_list("coarse").isdisjoint(words(phrase))
    hidden = any(stem in phrase.casefold() for stem in word_list("coarse_stems"))
    return not (coarse or hidden or insults(phrase))
