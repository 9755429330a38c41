"""What kind of word each is, and which words may stand for one another."""

from __future__ import annotations

import gzip
from functools import cache, lru_cache
from importlib.resources import files

from suspect_core.english import nouns, thesaurus
from suspect_core.english.inflection import lemmas, stem
from suspect_core.english.tokens import split
from suspect_core.english.verbs import exact_classes
from suspect_core.reader.meaning import likeness
from suspect_core.resources.wordlists import among, listed, table

AKIN, NEAR, SURELY = 0.33, 0.38, 0.65  # likenesses of two words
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
def same(one: str, other: str, least: float = AKIN) -> bool:
    """Of two stems. WordNet alone would join them by senses that nobody means."""
    if one == other or _together("alike", one, other) or other in nouns.synonyms(one):
        return True
    if opposed(one, other):
        return False
    kindred = any(frame in exact_classes(other) for frame in exact_classes(one))
    return kindred or (_linked(one, other, 0) and likeness(one, [other])[0] >= least)


def near(one: str, other: str) -> bool:
    """Looser than `same`. Vectors alone would take one deed or colour for another."""
    rivals = (exact_classes(one) and exact_classes(other)) or among(one, "restrictive")
    return not (rivals or opposed(one, other)) and likeness(one, [other])[0] >= NEAR


def opposed(one: str, other: str) -> bool:
    undone = any(start + a == b for start in _UNDOING for a, b in ((one, other), (other, one)))
    contrary = _linked(one, other, 1) and not _linked(one, other, 0)
    return one != other and (undone or contrary or _together("opposites", one, other))


def _linked(one: str, other: str, column: int) -> bool:
    """As kin (0) or as opposites (1), in the table that tools/build_kin.py derives from WordNet."""
    return other in _links(one)[column] or one in _links(other)[column]


@lru_cache(maxsize=4096)
def _links(word: str) -> list[set[str]]:
    bases = {word, *(base for forms in lemmas(word).values() for base in forms)}
    rows = [_kin().get(base, "\t").split("\t") for base in bases]
    return [{each for row in rows for each in row[column].split()} for column in (0, 1)]


@cache
def _kin() -> dict[str, str]:
    text = gzip.decompress((files(__package__) / "data" / "kin.txt.gz").read_bytes()).decode()
    return dict(line.split("\t", 1) for line in text.split("\n"))


def category(word: str) -> str:
    """Person, place or thing, for a noun that names one."""
    return nouns.category(word) if thesaurus.is_noun(word) else ""


def is_weighty(word: str, kind: str) -> bool:
    """A person, a place, an object, a dealing or a grave deed."""
    solid = kind in ("place", "thing") and "abstraction" not in thesaurus.kinds(word)
    return solid or kind == "person" or is_a("dealings", word) or is_a("grave", word)


def _together(name: str, one: str, other: str) -> bool:
    return any({one, other} <= group for group in _groups(name))


@cache
def _groups(name: str) -> tuple[frozenset[str], ...]:
    return tuple(frozenset(map(stem, row.split())) for row in phrases(name))
