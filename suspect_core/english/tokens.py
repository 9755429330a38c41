"""Splits a phrase into standard lower-case words."""

from __future__ import annotations

import re

from suspect_core.english.inflection import plain
from suspect_core.english.numbers import with_digits
from suspect_core.resources.wordlists import labels

_TOKEN = re.compile(r"\d+(?:[:./-]\d+)+|\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+(?:'[^\W\d_]+)?|[,@&]")
_CLEANING = (
    (r"\b([ap])\.? ?m\b\.?", r"\1m"),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"\b(\d\d?)h(\d\d)\b", r"\1:\2"),
    (
        r"\b(\d\d?(?:[:.]\d\d)? ?(?:[ap]m)?) ?[-–] ?(?=\d\d?(?:[:.]\d\d)?(?: ?[ap]m|\b)(?![-/]))",
        r"\1 to ",
    ),
    (r"\bb4\b", "before"),
    (r"([a-z])\1{2,}", r"\1"),
    (r" \+ ", " and "),
    (r"\bw/o\b", "without"),
    (r"\bo'? ?clock\b", "oclock"),
    (r"(?<=[a-z])in'(?!\w)", "ing"),
    (r"(?<=s)'(?!\w)", "'s"),
    (r"\.\.+|…|\s[-–]+\s|—|:(?!\d)|[()]", " , "),
    (r"\bcan't", "can not"),
    (r"\bwon't", "will not"),
    (r"\bain't", "is not"),
    (r"n't\b", " not"),
    (r"\blet's", "let us"),
    (r"\bd'you", "do you"),
    (r"\b(wh\w+|how)'d(?! (?:you|he|she) (?:like|say))", r"\1 did"),
    (r"\b(wh\w+|how|he|she|it|that|there|here)'s\b", r"\1 is"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
    (r"'m\b", " am"),
)
_CLEANERS = [(re.compile(pattern), replacement) for pattern, replacement in _CLEANING]
_ISO_DATE = re.compile(r"\b(\d{4})-(\d\d?)-(\d\d?)(?:t(?=\d))?")


def split(text: str) -> list[str]:
    """The words as they are spelt. A possessive's ending is a word of its own."""
    text = _ISO_DATE.sub(r"\3/\2/\1 ", plain(text))
    for pattern, replacement in _CLEANERS:
        text = pattern.sub(replacement, text)
    words = []
    for token in _TOKEN.findall(text):
        base = token.removesuffix("'s")
        words += ["and" if base == "&" else base.replace("'", ""), *["'s"] * (base != token)]
    return words


def standard(words: list[str], keep: frozenset[str] = frozenset()) -> list[str]:
    """Without slang spellings, and with digits for numbers. Words to keep are a case's own."""
    variants = labels("spelling", "variants")
    spelt = (word if word in keep else variants.get(word, word) for word in words)
    return with_digits(" ".join(spelt).split())
