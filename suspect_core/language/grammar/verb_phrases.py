"""Tells verbs from nouns, and finds their particles."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Flag, auto
from functools import lru_cache
from itertools import takewhile

from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause
from suspect_core.language.inflection import gerund, lemmas, participle, past
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.verbs import known_verbs
from suspect_core.language.wordlists import among, label, labels, words
from suspect_core.language.words import Word, closed

_LONGEST = 4  # words in a verb such as "put your feet up"
_ADVERBS = ("up", "out", "over", "down", "around")
_PARTICLES = (*_ADVERBS[:-1], "off", "away", "back", "in", "on", "alight", "ablaze")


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
    grammatical = word.text in closed() and label("auxiliaries", word.text) not in ("do", "have")
    if not word.text or grammatical or (word.spelt and word.text in lexicon.names):
        return Form.NONE
    return _forms(word.text, base_of(word.text, lexicon))


def base_of(word: str, lexicon: Lexicon) -> str:
    bases = [*lemmas(word).get("VERB", ()), *_guesses(word)]
    for pool in (lexicon.verbs, known_verbs()):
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


def acts_as_verb(piece: Sequence[Word], at: int, clause: Clause, lexicon: Lexicon) -> bool:
    word, later = piece[at], piece[at + 1 : at + 3]
    form, base = form_of(word, lexicon), base_of(word.text, lexicon)
    if word.text in ("home", "back", "second"):
        return False
    if word.text == "last" or (among(word.text, "idle") and base not in lexicon.actions):
        # "Did you like it?", but not "did you, like, take it?" or "did you last see him?".
        awaited = clause.aux == "do" and clause.subject is not None
        free = takewhile(lambda other: not among(other.text, "determiners"), later)
        rival = any(form_of(w, lexicon) & Form.BASE and w.text not in lexicon.names for w in free)
        return awaited and not rival and (word.text == "last" or among(word.text, "idle verbs"))
    named = word.text in lexicon.names and bool(lexicon.find([word.text])[0])
    if named and form & Form.GERUND and base not in lexicon.actions:
        return False
    if clause.subject:
        known = base in known_verbs() or base in lexicon.actions
        return known or clause.subject.pronoun != "that" or not thesaurus.is_noun(word.text)
    if clause.aux == "do":
        return at > 0 and piece[at - 1].text == "not"
    return _opens_as_verb(word, later[0].text if later else "", named, clause, lexicon)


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
    base, texts = base_of(piece[at].text, lexicon), [word.text for word in piece]

    def known(particles: list[str]) -> str:
        phrase = " ".join([base, *particles])
        return phrase if phrase in known_verbs() or phrase in lexicon.actions else ""

    for end in range(min(at + _LONGEST, len(piece)), at + 1, -1):
        particles = texts[at + 1 : end]
        if (phrase := known(particles)) and not _dates(piece, end - 1):
            last = particles[-1]
            link = last if among(last, "prepositions") and last not in _ADVERBS else ""
            # "Buy off a friend" may be only "buy".
            separable = particles == [last] and (among(last, "prepositions") or last in _PARTICLES)
            kept = [Word("back")] if "back" in particles else []
            verbs = (phrase, base) if separable else (phrase,)
            return verbs, [*piece[: at + 1], *kept, *piece[end:]], link
    for far in (n for n in range(at + 2, min(at + 6, len(piece))) if texts[n] in _PARTICLES):
        for end in (far + 2, far + 1):  # "set it on fire", "pick it up"
            after = texts[end] if end < len(piece) else "and"
            whole = end == far + 2 or among(after, "prepositions") or after in ("or", "and")
            if whole and end <= len(piece) and (phrase := known(texts[far:end])):
                return (phrase, base), [*piece[:far], *piece[end:]], ""
    return (base,), piece, ""


def _dates(piece: Sequence[Word], at: int) -> bool:
    """In "go on Monday", "on" is no particle."""
    following = [word for word in piece[at + 1 : at + 3] if word.text not in ("the", "about")]
    return piece[at].text in ("on", "in", "at", "by", "for") and bool(
        following and following[0].point
    )


def _opens_as_verb(
    word: Word, following: str, named: bool, clause: Clause, lexicon: Lexicon
) -> bool:
    """With no subject before it: "who sold it", "left at?", but "train ticket?"."""
    form, base = form_of(word, lexicon), base_of(word.text, lexicon)
    if word.text in lexicon.names and following in lexicon.names and following not in closed():
        return False
    if form & Form.THIRD:
        return bool(clause.focus) or word.text in labels("nouns", "topics")
    if not form & Form.BASE:
        return True
    if named and not (among(following, "determiners") or following in ("him", "it", "anyone")):
        return bool(clause.focus) and base in lexicon.actions
    if following == "'s" or label("auxiliaries", following):
        return False
    takes_object = following in closed() and following not in ("or", "and", "of")
    likely = clause.focus or "NOUN" not in lemmas(word.text) or following in lexicon.names
    known = base in known_verbs() and bool(likely)
    return word.tag == "VERB" or takes_object or known or base in lexicon.actions
