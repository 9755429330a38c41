"""Finds where a noun phrase ends."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.inflection import lemmas, singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import DESCRIPTION, key
from suspect_core.language.verbs import named_classes
from suspect_core.language.wordlists import among, labels, table
from suspect_core.language.words import Word, closed, parts

_LONGEST = 8  # words


def is_content(word: str, lexicon: Lexicon) -> bool:
    if not word or word in closed() or word == "'s":
        return False
    adverb = word.endswith("ly") and (
        among(word, "idle") or set(lemmas(word)) & {"ADV", "NOUN"} == {"ADV"}
    )
    idle = adverb or among(word, "idle") or word in table("grammar")["ordinals"]
    return not idle or word in lexicon.names


def phrase_end(piece: Sequence[Word], start: int, lexicon: Lexicon, verb: Form) -> int:
    """`verb` holds the forms in which a verb may follow, and so end the phrase."""
    for at in range(start + 1, min(len(piece), start + _LONGEST)):
        word, before = piece[at], piece[at - 1].text
        if word.text in closed() and named_classes(f"{before} {word.text}"):
            return at + 1  # "the break in"
        if word.text == "'s" or (before == "'s" and is_content(word.text, lexicon)):
            continue
        homeward = word.text == "home" and bool(lexicon.find([before])[0] or named_classes(before))
        amount = word.text.isdecimal() and before in labels("nouns", "topics")
        if (
            amount
            or not is_content(word.text, lexicon)
            or (homeward and not lexicon.holds_all([before, "home"]))
        ):
            return at
        if form_of(word, lexicon) & verb and not _goes_on(piece, start, at, lexicon, verb):
            return at
        if _is_said_of(piece[start:at], word, lexicon):
            return at
    return min(len(piece), start + _LONGEST)


def _goes_on(piece: Sequence[Word], start: int, at: int, lexicon: Lexicon, verb: Form) -> bool:
    """Whether a word that could be a verb is the rest of a name: "did the phone call last"."""
    said = parts(piece[start : at + 1])
    following = piece[at + 1] if at + 1 < len(piece) else Word("")
    another = bool(form_of(following, lexicon) & verb)
    if lexicon.find(said)[1] >= DESCRIPTION or named_classes(key(" ".join(said))):
        whole_without = any(not lexicon.holds(one, said[-1:]) for one in lexicon.find(said[:-1])[0])
        return another or verb is not Form.ANY or not whole_without
    noun = bool(named_classes(singular(said[-1]))) or piece[at].tag == "NOUN"
    return noun and another and following.text not in lexicon.names


def _is_said_of(run: Sequence[Word], word: Word, lexicon: Lexicon) -> bool:
    """In "was the coffee large", the adjective is no part of the name."""
    speech = lemmas(word.text)
    noun = word.spelt or not speech or ("NOUN" in speech and "ADJ" not in speech)
    if noun or word.text in labels("nouns", "topics") or named_classes(word.text):
        return False
    return bool(lexicon.find(parts(run))[0]) and not lexicon.find(parts([*run, word]))[0]
