"""What kind of word each is, by the lists in `data/words.yml`."""

from __future__ import annotations

from functools import cache

from suspect_core.english import nouns, thesaurus
from suspect_core.english.inflection import stem
from suspect_core.english.tokens import split
from suspect_core.resources.wordlists import among, listed, table


@cache
def _list(name: str) -> frozenset[str]:
    words = table("words", __package__)[name].split()
    return frozenset((*words, *map(stem, words)))


def is_a(name: str, word: str) -> bool:
    return word in _list(name)


@cache
def phrases(name: str) -> tuple[str, ...]:
    """The longest first."""
    return tuple(sorted(listed(table("words", __package__)[name]), key=len, reverse=True))


def has_new(name: str, line: str, given: str) -> bool:
    """Whether the line has a phrase of that list which the given text lacks."""
    said, written = (f" {' '.join(split(text))} " for text in (line, given))
    return any(f" {each} " in said and f" {each} " not in written for each in phrases(name))


@cache
def grouped(name: str) -> dict[str, list[str]]:
    return {key: text.split() for key, text in table("words", __package__)[name].items()}


@cache
def plainer() -> list[tuple[str, str]]:
    """Each phrase with the word that it comes to, the longest first."""
    rows = table("words", __package__)["plainer"].items()
    pairs = ((phrase, word) for word, text in rows for phrase in listed(text))
    return sorted(pairs, key=lambda pair: -len(pair[0]))


def is_time(word: str) -> bool:
    return is_a("times", word) or (among(word, "weekdays", "months") and word != "may")


def category(word: str) -> str:
    """Person, place or thing, for a noun that names one."""
    return nouns.category(word) if thesaurus.is_noun(word) else ""
