"""What words mean in general, from a table derived from WordNet (tools/build_thesaurus.py)."""

from __future__ import annotations

import gzip
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from suspect_core.english.inflection import lemmas, singular
from suspect_core.resources.wordlists import listed


@dataclass(frozen=True)
class _Sense:
    words: tuple[str, ...]
    broader: tuple[int, ...]
    verbs: tuple[str, ...]
    flags: str


@cache
def _table() -> tuple[list[str], list[str]]:
    # Lines are parsed on demand: parsing them all would take ten times the memory.
    packed = (files("suspect_core.english") / "data" / "wordnet.txt.gz").read_bytes()
    senses, index = gzip.decompress(packed).decode().split("\n\n")
    return senses.split("\n"), index.split("\n")


def _sense(number: int) -> _Sense:
    words, broader, verbs, flags = _table()[0][number].split("\t")
    return _Sense(listed(words), tuple(map(int, listed(broader))), listed(verbs), flags)


@lru_cache(maxsize=8192)
def _senses(word: str, part: str) -> tuple[int, ...]:
    index, key = _table()[1], f"{part}:{word}\t"
    at = bisect_left(index, key)
    found = at < len(index) and index[at].startswith(key)
    return tuple(map(int, listed(index[at][len(key) :]))) if found else ()


def _above(senses: tuple[int, ...], steps: int) -> set[int]:
    found: set[int] = set()
    level = set(senses)
    for _ in range(steps):
        level = {broader for number in level for broader in _sense(number).broader} - found
        found |= level
    return found


def is_noun(word: str) -> bool:
    return bool(_senses(word, "n") or _senses(singular(word), "n"))


def is_verb(word: str) -> bool:
    return bool(_senses(word, "v"))


def is_word(word: str) -> bool:
    return bool(lemmas(word)) or is_noun(word) or is_verb(word)


def takes_person(verb: str) -> bool:
    """Whether the verb's commonest sense is something that one does to somebody."""
    return any("p" in _sense(number).flags for number in _senses(verb, "v")[:1])


def doings(noun: str) -> tuple[str, ...]:
    """The verbs whose doing a noun names: "burial" gives "bury"."""
    return tuple(verb for number in _senses(noun, "n")[:2] for verb in _sense(number).verbs)


@lru_cache(maxsize=4096)
def kinds(noun: str, steps: int = 20, senses: int = 1) -> frozenset[str]:
    """What a noun is, in its commonest senses: its synonyms and the words above it."""
    own = (_senses(noun, "n") or _senses(singular(noun), "n"))[:senses]
    return frozenset(word for n in {*own, *_above(own, steps)} for word in _sense(n).words)


@lru_cache(maxsize=8192)
def related(one: str, other: str, part: str) -> float:
    """1 for synonyms, 0.7 where one is directly a kind of the other, less for rarer senses."""
    best = 0.0
    for rank, first in enumerate(_senses(one, part)):
        for other_rank, second in enumerate(_senses(other, part)):
            near = second in _sense(first).broader or first in _sense(second).broader
            if first == second or near:
                best = max(best, (1.0 if first == second else 0.7) - 0.1 * (rank + other_rank))
    return best


@lru_cache(maxsize=4096)
def names_for(noun: str, steps: int) -> frozenset[str]:
    """Like `kinds`, without words that chiefly mean something else: a guy is no "cat"."""
    own = (_senses(noun, "n") or _senses(singular(noun), "n"))[:2]
    senses = {*own, *_above(own, steps)}
    return frozenset(w for n in senses for w in _sense(n).words if _senses(w, "n")[:1] == (n,))
