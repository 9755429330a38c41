"""Takes a line apart into clauses, and finds which of them assert something, and of when."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from suspect_core.actor.figures import Figure, figures_in, with_plain_figures
from suspect_core.actor.tagging import ME, Word, tagged
from suspect_core.actor.vocabulary import is_a, phrases, plainer
from suspect_core.english.sentences import sentences
from suspect_core.english.thesaurus import is_word
from suspect_core.english.tokens import split, standard
from suspect_core.resources.wordlists import among, label

_STAMMER = re.compile(r"\b([a-z]{1,2})-(?=\1)", re.IGNORECASE)
_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros"}
_SIGNED = re.compile(r"([£$€])(\d+(?:[,.]\d+)*)")
_NAME = re.compile(r"(?<=[\w,;] )[A-Z][^\W\d]+")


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
        """A yes or a no in other words, as "I did" is."""
        said = [w for w in self.text.split() if not (is_a("negators", w) or w.endswith("ly"))]
        said = said[said[:1] == ["that"] :]
        return len(said) == 2 and said[0] == "i" and bool(label("auxiliaries", said[1]))


@lru_cache(maxsize=2048)
def clauses(text: str) -> tuple[Clause, ...]:
    text = _SIGNED.sub(lambda m: f"{m[2]} {_CURRENCIES[m[1]]}", _STAMMER.sub("", text))
    names = _names_in(text)
    found: list[Clause] = []
    for sentence in sentences(text):
        doer, was = "", bool(found) and found[-1].past
        parts = list(_split(sentence))
        for at, words in enumerate(parts):
            read = tuple(tagged(words, names, doer))
            doer, was = read[-1].doer, _is_past(read, words, was)
            asks = (sentence.endswith("?") and _is_asked(parts, at)) or _is_supposed(words, found)
            asks = asks and not any(map(owns_up, read))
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


def owns_up(word: Word) -> bool:
    """No question mark takes the sting from "Did I say that I stole it?"."""
    return is_a("grave", word.stem) and word.past and word.doer == ME and not word.denied


def _is_asked(parts: Sequence[list[str]], at: int) -> bool:
    """In a question, but not as "I went" is in "I went, didn't I?"."""
    tagged_on = at < len(parts) - 1 and len(parts[-1]) <= 3 and label("auxiliaries", parts[-1][0])
    return not tagged_on and not is_a("himself", parts[at][0])


def _is_supposed(words: Sequence[str], before: Sequence[Clause]) -> bool:
    """A condition, a likeness, or the "when" that he cannot say."""
    denied = (word.stem for clause in before[-1:] for word in clause.words if word.denied)
    unknown = words[0] == "when" and any(is_a("knowing", w) or is_a("saying", w) for w in denied)
    return unknown or words[0] == "if" or _likens(*words[:2])


def _likens(word: str, following: str = "") -> bool:
    return word == "like" and following in ("a", "an", "any")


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
        anew = anew or (_likens(word, following) and clause[-1:] not in (["would"], ["i"]))
        if clause and (word == "," or anew or is_a("joints", word)):
            yield clause
            clause = []
        clause += [word] * (word not in (",", "and") or bool(clause))
    if clause:
        yield clause


def _is_past(words: Sequence[Word], text: Sequence[str], before: bool) -> bool:
    """A clause with no tense of its own has that of the one before."""
    for word, written in zip(words, text, strict=True):
        if word.past:
            return True
        if among(written, "present") and word.stem != "have":
            return False
    return before and not any(is_a("himself", word) or is_a("doers", word) for word in text)
