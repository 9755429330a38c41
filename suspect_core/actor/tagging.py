"""Tags each word of a clause: its kind, whether it is denied, and who does it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_core.actor.vocabulary import category, is_a, is_time
from suspect_core.english.inflection import inflect, lemma, lemmas, participle, past, stem
from suspect_core.resources.wordlists import among, label

ME, OTHER = "me", "other"
_BEFORE_VERBS = ("himself", "doers", "before verbs")


@dataclass(frozen=True)
class Word:
    stem: str
    kind: str  # name, figure, time, person, place, thing, verb, idle, or nothing
    denied: bool  # it comes after a "not"
    doer: str  # ME, OTHER or nothing
    past: bool = False  # it is a verb in a past form


def tagged(words: Sequence[str], names: set[str], doer: str) -> Iterator[Word]:
    denied = False
    for at, word in enumerate(words):
        before = words[max(0, at - 2) : at]
        kind = _kind(word, before, names)
        if is_a("himself", word):
            doer = ME
        elif (is_a("doers", word) and before[-1:] != ["one"]) or (
            kind in ("name", "person") and _opens(words[:at])
        ):
            doer = OTHER
        elif word in ("is", "was", "were") and not any(is_a("himself", each) for each in before):
            doer = ""
        ahead = kind == "verb" and any(is_a("nothing", each) for each in words[at + 1 : at + 2])
        yield Word(stem(word), kind, denied or ahead, doer, _is_past_form(word, before))
        denied = denied or is_a("negators", word)


def _opens(before: Sequence[str]) -> bool:
    """Whether what comes next is the subject of its clause."""
    return all(among(w, "determiners") or is_a("joints", w) or w == "then" for w in before)


def _kind(word: str, before: Sequence[str], names: set[str]) -> str:
    base = stem(word)
    if word[0].isdigit() or is_a("amounts", base):
        return "figure"
    if is_time(word) or is_time(base):
        return "time"
    if is_a("idle", word) or is_a("idle", base):
        return "idle"
    if is_a("others", word) or (label("pointers", word) in ("he", "she") and "the" in before):
        return "other"
    if word in names or len(word) == 1:
        return "name"
    return _open_class(word, before)


def _open_class(word: str, before: Sequence[str]) -> str:
    """Of a word that may be a noun or a verb, by what comes before it."""
    last, parts = next(reversed(before), ""), lemmas(word)
    determiners = [among(each, "determiners") and each != "that" for each in before]
    determined = any(determiners[-1:]) or (any(determiners) and "ADJ" in lemmas(last))
    led = last in ("to", "you") or any(is_a(name, last) for name in _BEFORE_VERBS)
    inflected = word not in (lemma(word), inflect(lemma(word), "VBZ"))
    if "VERB" in parts and not determined and (led or inflected or last.endswith("ly")):
        return "verb"
    if determined and is_a("placing", before[0]) and "ADJ" not in parts:
        return category(word) or "thing"
    return category(word) if determined or "ADJ" not in parts else ""


def _is_past_form(word: str, before: Sequence[str]) -> bool:
    verb = lemma(word)
    if label("auxiliaries", word) == "modal" or "VERB" not in lemmas(word):
        return False
    if before and before[-1] != "that" and among(before[-1], "determiners"):
        return False
    if word == verb:  # "I cut", "I hit"
        return word == past(verb) and before[-1:] == ["i"]
    return word in ("were", past(verb), participle(verb)) or word.endswith("lled")
