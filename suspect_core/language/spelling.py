"""Mends typing errors and misheard words, towards the words that can mean something here."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from suspect_core.language import thesaurus
from suspect_core.language.inflection import conjugations, lemma, lemmas, singular
from suspect_core.language.nouns import category
from suspect_core.language.numbers import number_words
from suspect_core.language.verbs import known_verbs
from suspect_core.language.wordlists import among, listed, table

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@cache
def _grammar_words() -> frozenset[str]:
    text = str([table("grammar"), table("nouns")["topics"], table("times")["days"]])
    return frozenset({*re.findall(r"[a-z]+", text), *number_words()})


@cache
def _general_words() -> tuple[str, ...]:
    text = str([table("nouns"), table("verbs")])
    verbs = (form for verb in known_verbs() if " " not in verb for form in conjugations(verb)[:4])
    return tuple(sorted({*re.findall(r"[a-z]+", text), *verbs}))


@cache
def _idiom_words() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", str([table("idioms"), table("times"), table("verbs")])))


@cache
def _homophones() -> dict[str, str]:
    pairs = [pair.split() for pair in listed(table("spelling")["homophones"])]
    return {one: other for a, b in pairs for one, other in ((a, b), (b, a))}


def mended(word: str, own: Collection[str], is_name: bool) -> str:
    """`own` holds the words of the case. A word marked as a name is mended only to those."""
    if word in own or word in _grammar_words() or not word.isalpha():
        return word
    if word in _idiom_words() or singular(word) in own:
        return word
    if thesaurus.is_word(word):
        return word if is_name else _slip(word, own)
    if word.endswith("in") and thesaurus.is_word(word + "g"):
        return word + "g"
    if word.startswith("re") and lemma(word[2:]) in known_verbs():
        return word[2:]
    if word.endswith("ed") and (verb := _regular_past(word)):
        return verb
    for cut in range(3, len(word) - 2):
        if word[:cut] in own and word[cut:] in own:
            return f"{word[:cut]} {word[cut:]}"
    limit = 0 if len(word) < 3 else 1 if len(word) < 7 else 2
    pools = [own] if is_name else [own, _grammar_words(), _general_words()]
    near = [
        (distance, sorted(word) != sorted(found), len(found) <= len(word), rank, found)
        for rank, pool in enumerate(pools)
        for found, distance, _ in process.extract(
            word, list(pool), scorer=OSA.distance, score_cutoff=limit, limit=None
        )
        if _plausible(word, found, is_name)
    ]
    noise = len(word) < 3 or re.search(r"(.)\1\1", word) or not re.search("[aeiouy]", word)
    return min(near)[-1] if near else "" if noise and not is_name else word


def resounded(words: list[str], own: Collection[str]) -> list[str]:
    """Swaps a word for one that sounds the same and means something here."""
    return [_heard(word, before, own) for before, word in zip(["", *words], words, strict=False)]


def _heard(word: str, before: str, own: Collection[str]) -> str:
    sound = _homophones().get(word, "")
    if not sound or word in _grammar_words() or lemma(word) in known_verbs():
        return word
    if word in own or singular(word) in own:
        return word
    if among(before, "determiners") and not thesaurus.is_noun(sound):
        return word
    acts = before in ("you", "to") and lemma(sound) in known_verbs()
    return sound if acts or sound in (*own, "meet", "see") or lemma(sound) in own else word


def _slip(word: str, own: Collection[str]) -> str:
    """A neighbouring key can make a real word: "what tine". But a thing stays itself."""
    if word in _general_words() or lemma(word) != word or "ADJ" in lemmas(word):
        return word
    for at, letter in enumerate(word):
        for row in (row for row in _KEYBOARD if letter in row):
            place = row.index(letter)
            for key in row[max(place - 1, 0) : place + 2]:
                meant = word[:at] + key + word[at + 1 :]
                if among(meant, "slips") or (at and meant in own and not category(word)):
                    return meant
    return word


def _regular_past(word: str) -> str:
    """Learners say "buyed" and "selled"."""
    verbs = (verb for verb in (word[:-2], word[:-1]) if verb in known_verbs())
    return next((conjugations(verb)[1] for verb in verbs), "")


def _plausible(word: str, found: str, is_name: bool) -> bool:
    """Short names differ by one letter and are different people."""
    if sorted(word) == sorted(found):
        return True
    short = len(word) < (5 if is_name else 4)
    return word[0] == found[0] and (not short or (len(found) > len(word) and not is_name))


def rejoined(words: list[str], own: Collection[str]) -> list[str]:
    """A recogniser hears "warehouse" as "where house"."""
    out: list[str] = []
    for word in words:
        whole = out[-1] + word if out and len(out[-1]) > 2 and len(word) > 2 else ""
        slack = 2 if len(whole) > 8 and not (out[-1] in own and word in own) else 0
        fits = (
            n
            for n in own
            if whole and n.endswith(word) and len(n) > len(word) + 2 and n[0] == whole[0]
        )
        found = next((n for n in fits if OSA.distance(n, whole) <= slack), None)
        if found and not (out[-1] in own and word in own):
            out[-1] = found
        else:
            out.append(word)
    return out


def with_surnames(words: list[str], names: Collection[tuple[str, ...]]) -> list[str]:
    """After the first part of a name, a word that sounds like the rest is the rest."""
    out = list(words)
    for at in range(1, len(out)):
        rests = (name[1] for name in names if name[0] == out[at - 1] and name[1][0] == out[at][0])
        near = (rest for rest in rests if len(out[at]) > 3 and OSA.distance(rest, out[at]) <= 2)
        out[at] = out[at] if out[at] in _grammar_words() else next(near, out[at])
    return out
