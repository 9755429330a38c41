"""Judges whether the player's words give one of the right answers to how or why."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from suspect_core.case.model import Kind
from suspect_core.english import thesaurus
from suspect_core.english.inflection import lemmas, stem, stems
from suspect_core.english.sentences import content, words
from suspect_core.game.solution import deeds
from suspect_core.reader.meaning import likeness
from suspect_core.resources.wordlists import table
from suspect_core.state.casefile import CaseFile

SYNONYM = 0.9  # in the thesaurus
ROOT = 5  # letters of a word from which another is made
MOST_KINDS = 2  # of motive in one answer
SAME = 0.72  # in meaning, with no word in common
AKIN = 0.5  # in meaning, with a noun in common


def gives(said: str, answers: Sequence[str], file: CaseFile) -> bool:
    """`said` may hold more than the answer, as a whole charge does."""
    own = _telling_words(said, file)
    return bool(own) and (
        _is_made_of(own, answers, file) or any(_matches(own, each, file) for each in answers)
    )


def gives_kind(said: str, answers: Sequence[str], file: CaseFile) -> bool:
    """Whether the words name just one general motive, and a right answer is of that kind."""
    own, true = telling(said, file), stems(" ".join(answers))
    return bool(own) and any(
        own <= stems(kind["names"]) and true & stems(f"{kind['names']} {kind['signs']}")
        for kind in table("motives")["kinds"].values()
    )


def hedges(said: str) -> bool:
    """Whether the words name so many general motives that one is bound to be right."""
    own, kinds = stems(said), table("motives")["kinds"].values()
    return sum(not own.isdisjoint(stems(kind["names"])) for kind in kinds) > MOST_KINDS


def telling(text: str, file: CaseFile) -> frozenset[str]:
    """The stems that add something to the charge itself."""
    return content(text) - _taken_as_read(file)


def head_word(name: str) -> str:
    return (words(name.partition(" to ")[0]) or [""])[-1]


def _matches(said: Sequence[str], answer: str, file: CaseFile) -> bool:
    wanted = _telling_words(answer, file)
    hits = {word for word in wanted if any(_alike(word, each, file) for each in said)}
    if not wanted or len(hits) > len(set(wanted)) / 2:
        return bool(wanted)
    # In the answer's own words where they mean the same, which the comparison may not know.
    reworded = (next((w for w in wanted if _alike(w, each, file)), each) for each in said)
    (like,) = likeness(" ".join(reworded), [" ".join(wanted)])
    new = hits - content(file.case.briefing.text)
    return like >= (AKIN if len(new) > 1 or any(map(_is_name, new)) else SAME)


def _is_made_of(said: Sequence[str], answers: Sequence[str], file: CaseFile) -> bool:
    """Whether every word is one of the right answers', and no word of the briefing."""
    wanted = telling(" ".join(answers), file) - content(file.case.briefing.text)
    whole = all(any(_alike(word, each, file) for word in wanted) for each in said)
    return whole and (len(said) > 1 or thesaurus.is_noun(said[0]))


def _is_name(word: str) -> bool:
    return "NOUN" in lemmas(word) or not lemmas(word)


def _telling_words(text: str, file: CaseFile) -> list[str]:
    kept = telling(text, file)
    return [each for word in words(text) for each in sorted(stems(word) & kept)]


def _alike(one: str, other: str, file: CaseFile) -> bool:
    """The same word, one made from the other, two names of a thing, or synonyms."""
    things, (short, long) = _things(file), sorted((one, other), key=len)
    if one == other or (len(short) >= ROOT and long.startswith(short.removesuffix("e"))):
        return True
    if things.get(one, frozenset()) & things.get(other, frozenset()):
        return True
    return any(thesaurus.related(one, other, part) >= SYNONYM for part in "nv")


@lru_cache(maxsize=32)
def _things(file: CaseFile) -> Mapping[str, frozenset[str]]:
    """The things that each word names."""
    named: dict[str, frozenset[str]] = {}
    for thing in (each for each in file.case.entities.values() if each.kind is Kind.THING):
        for word in (stem(head_word(name)) for name in (thing.speech, *thing.synonyms)):
            named[word] = named.get(word, frozenset()) | {thing.id}
    return named


@lru_cache(maxsize=32)
def _taken_as_read(file: CaseFile) -> frozenset[str]:
    """The suspects' names, and what was done to what."""
    names = [table("motives")["idle"], *map(file.name, file.dossiers)]
    for event in deeds(file):
        names += [event.action, *event.names, *map(file.name, event.themes)]
    return stems(" ".join(names))
