"""Takes a line apart: each word, whether it is denied, who does it, and whether it is past."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from suspect_core.actor.figures import Figure, figures_in, with_plain_figures
from suspect_core.actor.vocabulary import category, is_a, is_time, phrases, plainer
from suspect_core.english.inflection import inflect, lemma, lemmas, participle, past, stem
from suspect_core.english.sentences import sentences
from suspect_core.english.thesaurus import is_word
from suspect_core.english.tokens import split, standard
from suspect_core.resources.wordlists import among, label

ME, OTHER = "me", "other"
_BEFORE_VERBS = ("himself", "doers", "before verbs")
_STAMMER = re.compile(r"\b([a-z]{1,2})-(?=\1)", re.IGNORECASE)
_NAME = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d]+")


@dataclass(frozen=True)
class Word:
    stem: str
    kind: str  # name, figure, time, person, place, thing, verb, idle, or nothing
    denied: bool  # it comes after a "not"
    doer: str  # ME, OTHER or nothing
    past: bool = False  # it is a verb in a past form
    negated: bool = False  # its clause has a "not"


@dataclass(frozen=True)
class Clause:
    text: str  # in standard words
    words: tuple[Word, ...]
    figures: tuple[Figure, ...]
    past: bool
    asks: bool  # it is part of a question, a condition or a likeness

    @property
    def negated(self) -> bool:
        return any(is_a("negators", word.stem) for word in self.words)

    @property
    def finite(self) -> bool:
        """Whether it says something, unlike "As for the key"."""
        return any(w.past or w.doer == ME or label("auxiliaries", w.stem) for w in self.words)

    @property
    def content(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word.kind != "idle")

    @property
    def short_answer(self) -> bool:
        """ "I did", "I certainly was not": a yes or a no in other words."""
        said = [w for w in self.text.split() if not (is_a("negators", w) or w.endswith("ly"))]
        said = said[said[:1] == ["that"] :]
        return len(said) == 2 and said[0] == "i" and bool(label("auxiliaries", said[1]))


@lru_cache(maxsize=2048)
def clauses(text: str) -> tuple[Clause, ...]:
    text = _STAMMER.sub("", text)
    names = _names_in(text)
    found: list[Clause] = []
    for sentence in sentences(text):
        doer, was = "", bool(found) and found[-1].past
        for words in _split(sentence):
            read = tuple(_read(words, names, doer))
            doer, was = read[-1].doer, _is_past(read, words, was)
            asks = sentence.endswith("?") or words[0] in ("if", "like")
            found.append(Clause(" ".join(words), read, tuple(figures_in(words)), was, asks))
    return tuple(found)


def words_in(*texts: str) -> list[Word]:
    return [word for text in texts for clause in clauses(text) for word in clause.words]


def verdict_of(text: str) -> bool | None:
    """The yes or no with which a reply opens. "No idea" has none."""
    for clause in clauses(next(iter(sentences(text)), "")):
        said = [word for word in clause.text.split() if not is_a("hesitations", word)]
        if said and is_a("denying", said[0]) and said[1:2] in ([], ["i"], ["not"], ["no"]):
            return False
        if said and is_a("affirming", said[0]):
            return not clause.negated
    return None


def _names_in(text: str) -> set[str]:
    """The first word of a sentence is one only if it is no English word."""
    inner = {word for name in _NAME.findall(text) for word in split(name)}
    first = {word for each in sentences(text) for word in split(each)[:1]}
    return inner | {word for word in first if not (is_word(word) or word.endswith("ly"))}


def _split(sentence: str) -> Iterator[list[str]]:
    text = " ".join(standard(split(sentence.replace(";", ",").replace("cannot", "can not"))))
    text = f" {with_plain_figures(text)} "
    for phrase, plain in plainer():
        text = text.replace(f" {phrase} ", f" {plain} ")
    for phrase in phrases("idioms"):
        text = text.replace(f" {phrase} ", " ")
    words, clause = text.split(), list[str]()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        anew = word == "and" and (is_a("himself", following) or is_a("doers", following))
        if clause and (word == "," or anew or is_a("joints", word)):
            yield clause
            clause = []
        clause += [word] * (word not in (",", "and") or bool(clause))
    if clause:
        yield clause


def _read(words: Sequence[str], names: set[str], doer: str) -> Iterator[Word]:
    denied, negated = False, any(is_a("negators", word) for word in words)
    for at, word in enumerate(words):
        before = words[max(0, at - 2) : at]
        kind = _kind(word, before, names)
        if is_a("himself", word):
            doer = ME
        elif is_a("doers", word) or (kind in ("name", "person") and _opens(words[:at])):
            doer = OTHER
        elif word in ("is", "was", "were") and not any(is_a("himself", each) for each in before):
            doer = ""
        yield Word(stem(word), kind, denied, doer, _is_past_form(word, before), negated)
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
    return word in ("were", past(verb), participle(verb))


def _is_past(words: Sequence[Word], text: Sequence[str], before: bool) -> bool:
    """A clause with no tense of its own has that of the one before."""
    for word, written in zip(words, text, strict=True):
        if word.past:
            return True
        if among(written, "present") and word.stem != "have":
            return False
    return before and not any(is_a("himself", word) or is_a("doers", word) for word in text)
