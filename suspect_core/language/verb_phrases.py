"""Tells verbs from nouns, and finds their particles."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Flag, auto
from functools import lru_cache

from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause
from suspect_core.language.inflection import gerund, lemmas, participle, past
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.verbs import known_verbs
from suspect_core.language.wordlists import labels, words
from suspect_core.language.words import Word, closed

_LONGEST = 4  # words in a verb such as "put your feet up"
_PARTICLES = ("up", "out", "off", "down", "away", "back", "over", "in", "on", "alight", "ablaze")


class Form(Flag):
    NONE = 0
    BASE = auto()
    THIRD = auto()
    PAST = auto()
    GERUND = auto()
    PARTICIPLE = auto()
    FINITE = THIRD | PAST
    ANY = BASE | THIRD | PAST | GERUND | PARTICIPLE


def form_of(word: Word, lexicon: Lexicon) -> Form:
    """The forms of a verb that the word could be."""
    if word.text in closed() and labels("grammar", "auxiliaries").get(word.text) not in (
        "do",
        "have",
    ):
        return Form.NONE
    if word.spelt and word.text in lexicon.names:
        return Form.NONE
    return _forms(word.text, base_of(word.text, lexicon))


def base_of(word: str, lexicon: Lexicon) -> str:
    bases = [*lemmas(word).get("VERB", ()), *_guesses(word)]
    own = {action.split()[0] for action in lexicon.actions}
    for pool in (own, known_verbs()):
        if found := [base for base in bases if base in pool and _forms(word, base)]:
            return min(found, key=lambda base: base == word and len(found) > 1)
    return next((base for base in bases if "VERB" in lemmas(base) or thesaurus.is_verb(base)), "")


def _guesses(word: str) -> list[str]:
    stem = word.removesuffix("ing").removesuffix("ed")
    return [word] if stem == word else [stem, stem + "e", stem[:-1]]


@lru_cache(maxsize=8192)
def _forms(word: str, base: str) -> Form:
    if not base:
        return Form.NONE
    form = Form.BASE if word == base else Form.NONE
    if word == gerund(base) or (word.endswith("ing") and word != base):
        return Form.GERUND
    if word != base and word.endswith("s") and word != past(base):
        return Form.THIRD
    if word == past(base) or (word.endswith(("ed", "t")) and word != base):
        form |= Form.PAST | Form.PARTICIPLE
    return form | Form.PARTICIPLE if word == participle(base) else form or Form.PAST


def acts_as_verb(
    piece: Sequence[Word], at: int, form: Form, clause: Clause, lexicon: Lexicon
) -> bool:
    word = piece[at]
    following = piece[at + 1].text if at + 1 < len(piece) else ""
    base = base_of(word.text, lexicon)
    known = base in known_verbs() or base in lexicon.actions
    if word.text in words("grammar", "idle") and base not in lexicon.actions:
        # "Did you like it?", but not "Did you, like, take it?"
        pending = (
            clause.aux == "do"
            and clause.subject
            and word.text in ("like", "love", "own", "order", "question", "case", "point")
        )
        pending = pending or (not at and word.text == "own")
        later = any(
            form_of(w, lexicon) & Form.BASE and w.text not in lexicon.names
            for w in piece[at + 1 : at + 3]
        )
        return bool(pending) and not later
    if word.text == "home":
        return False
    if word.text in ("last", "back", "second"):
        return (
            word.text == "last"
            and bool(clause.aux == "do" and clause.subject)
            and not any(form_of(w, lexicon) for w in piece[at + 1 : at + 2])
        )
    named = word.text in lexicon.names and bool(lexicon.find([word.text])[0])
    if clause.subject:
        if clause.subject.pronoun == "that" and thesaurus.is_noun(word.text) and not known:
            return False
        nouny = named and form & Form.GERUND and base not in lexicon.actions
        return not nouny
    if word.text in lexicon.names and following in lexicon.names and following not in closed():
        return False
    if clause.aux == "do" or (form & Form.GERUND and named and base not in lexicon.actions):
        return bool(at and piece[at - 1].text == "not")
    if form & (Form.GERUND | Form.PAST | Form.PARTICIPLE) and not form & Form.BASE:
        return True
    takes_object = following in closed() and following not in ("or", "and", "of", ",")
    if form & Form.THIRD:
        return bool(clause.focus) or word.text in labels("nouns", "topics")
    if named and following not in words("grammar", "determiners") | {"him", "her", "it", "anyone"}:
        return bool(clause.focus) and base in lexicon.actions
    if following == "'s" or labels("grammar", "auxiliaries").get(following):
        return False
    return (
        word.tag == "VERB"
        or takes_object
        or (
            known
            and (
                bool(clause.focus) or "NOUN" not in lemmas(word.text) or following in lexicon.names
            )
        )
        or base in lexicon.actions
    )


def after_to(word: Word, following: str, lexicon: Lexicon) -> bool:
    """Whether "to" makes an infinitive of the word."""
    if not form_of(word, lexicon) & Form.BASE or word.spelt:
        return False
    takes_object = following in words("grammar", "determiners") | {"it", "him", "if", "out"}
    if word.text in lexicon.names or lexicon.find([word.text])[0]:
        return takes_object
    known = word.text in known_verbs() or word.text in lexicon.actions
    return (
        takes_object
        or (known and word.text not in ("work", "school", "church", "court"))
        or "NOUN" not in lemmas(word.text)
    )


def read(piece: list[Word], at: int, lexicon: Lexicon) -> tuple[tuple[str, ...], list[Word], str]:
    """The verb with and without its particles, the words without them, and a last preposition."""
    base = base_of(piece[at].text, lexicon)
    known = known_verbs() | lexicon.actions
    texts = [word.text for word in piece]
    for size in range(_LONGEST - 1, 0, -1):
        particles = texts[at + 1 : at + 1 + size]
        phrase = " ".join([base, *particles])
        if len(particles) == size and phrase in known and not _dates(piece, at + size):
            link = particles[-1] if particles[-1] in words("grammar", "prepositions") else ""
            link = "" if link in ("up", "out", "over", "down", "around") else link
            kept = [Word("back")] if "back" in particles else []
            separable = size == 1 and particles[0] in words("grammar", "prepositions") | {
                "back",
                "away",
            }
            both = (phrase, base) if separable else (phrase,)
            return both, [*piece[: at + 1], *kept, *piece[at + 1 + size :]], link
    for far in range(at + 2, min(at + 6, len(piece))):
        for size in (2, 1):
            phrase = " ".join([base, *texts[far : far + size]])
            after = texts[far + size] if far + size < len(piece) else ","
            ends = after in words("grammar", "prepositions") | {",", "or", "and"} or size == 2
            if texts[far] in _PARTICLES and phrase in known and ends:
                return (phrase, base), [*piece[:far], *piece[far + size :]], ""
    return (base,), piece, ""


def _dates(piece: Sequence[Word], at: int) -> bool:
    """In "go on Monday", "on" is no particle."""
    following = [word for word in piece[at + 1 : at + 3] if word.text not in ("the", "about")]
    return piece[at].text in ("on", "in", "at", "by", "for") and bool(
        following and following[0].point
    )
