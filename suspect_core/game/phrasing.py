"""The patterns and word lists by which moves of the game are known in plain words."""

from __future__ import annotations

import re
from functools import cache

from suspect_core.language.inflection import plain, stems
from suspect_core.shipped import shipped
from suspect_core.speech.phrases import number


@cache
def _table() -> dict[str, dict[str, str | list[str]]]:
    return dict(shipped("game/phrasing.yml"))


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any one of the listed expressions, with each <part> written out."""
    text = "|".join(_table()["patterns"][name])
    written = re.sub(r"(?<!P)<(\w+)>", lambda part: f"(?:{_table()['parts'][part[1]]})", text)
    return re.compile(f"(?:{written})", re.IGNORECASE)


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(str(_table()["words"][name]).split())


@cache
def stem_list(name: str) -> frozenset[str]:
    return stems(" ".join(word_list(name)))


def tidied(text: str) -> str:
    """In lower case, with single spaces and no punctuation but apostrophes and colons in times."""
    return " ".join(re.findall(r"\w+(?:[':]\w+)*", plain(text)))


def content(text: str) -> frozenset[str]:
    """The stems of the words that tell one item or claim from another."""
    return stems(text) - stem_list("empty")


def bare(sentence: str) -> str:
    """Without the politeness round it."""
    text = tidied(sentence)
    while found := re.match(f"{pattern('openers').pattern} (?=.)", text):
        text = text[found.end() :]
    return re.sub(f"(?: {pattern('closers').pattern})+$", "", text)


def aim_of(name: str, text: str) -> str | None:
    """What a move is aimed at, which may be nothing; None if the text does not make that move."""
    found = pattern(name).fullmatch(text)
    return next(filter(None, found.groups()), "") if found else None


def counted_as(text: str) -> int | None:
    """The number in "claim 3" or "item two"."""
    found = pattern("number").fullmatch(text)
    word = found[1] if found else ""
    if word.isascii() and word.isdigit() and len(word) < 9:
        return int(word)
    return next((count for count in range(1, 21) if number(count) == word), None)
