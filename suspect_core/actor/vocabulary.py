"""What kind of word each is, and which words may stand for one another."""

from __future__ import annotations

from functools import cache, lru_cache

from suspect_core.english import nouns, thesaurus
from suspect_core.english.inflection import stem
from suspect_core.english.tokens import split
from suspect_core.english.verbs import exact_classes
from suspect_core.reader.meaning import likeness
from suspect_core.resources.wordlists import among, listed, table

RELATED = 0.7  # in the thesaurus
NEAR = 0.38  # the likeness of two words
_UNDOING = ("un", "dis", "in", "im", "non")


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


@lru_cache(maxsize=16384)
def same(one: str, other: str) -> bool:
    """Of two stems."""
    if one == other or _together("alike", one, other) or other in nouns.synonyms(one):
        return True
    if opposed(one, other):
        return False
    kindred = any(frame in exact_classes(other) for frame in exact_classes(one))
    derived = one in thesaurus.doings(other) or other in thesaurus.doings(one)
    adverb = f"{one}ly" == other or f"{other}ly" == one
    related = (
        thesaurus.related(one, other, "v") >= RELATED
        or thesaurus.related(one, other, "n") > RELATED
    )
    return kindred or derived or adverb or related


def near(one: str, other: str) -> bool:
    """Looser than `same`. Vectors alone would take one deed or colour for another."""
    rivals = (exact_classes(one) and exact_classes(other)) or among(one, "restrictive")
    return not (rivals or opposed(one, other)) and likeness(one, [other])[0] >= NEAR


def opposed(one: str, other: str) -> bool:
    undone = any(start + a == b for start in _UNDOING for a, b in ((one, other), (other, one)))
    return one != other and (undone or _together("opposites", one, other))


def category(word: str) -> str:
    """Person, place or thing, for a noun that names one."""
    return nouns.category(word) if thesaurus.is_noun(word) else ""


def _together(name: str, one: str, other: str) -> bool:
    return any({one, other} <= group for group in _groups(name))


@cache
def _groups(name: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(map(stem, row.split())) for row in phrases(name))
