"""Finds where a noun phrase ends."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.language.inflection import lemmas, singular
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.nouns import DESCRIPTION, key
from suspect_core.language.verb_phrases import Form, form_of
from suspect_core.language.verbs import named_classes
from suspect_core.language.wordlists import labels, table, words
from suspect_core.language.words import Word, closed, unjoined

_LONGEST = 8  # words


def is_content(word: str, lexicon: Lexicon) -> bool:
    if not word or word in closed() or word == "'s":
        return False
    if (
        word.endswith("ly")
        and "ADV" in lemmas(word)
        and word not in lexicon.names
        and "NOUN" not in lemmas(word)
    ):
        return False
    idle = word in words("grammar", "idle") or word in table("grammar")["ordinals"]
    adverb = word.endswith("ly") and word in words("grammar", "idle")
    return not idle or (singular(word) in lexicon.names and not adverb)


def phrase_end(piece: Sequence[Word], start: int, lexicon: Lexicon, verb: Form) -> int:
    """`verb` holds the forms in which a verb may follow, and so end the phrase."""
    end = start + 1
    while end < min(len(piece), start + _LONGEST):
        word = piece[end]
        after_owner = piece[end - 1].text == "'s"
        if named_classes(f"{piece[end - 1].text} {word.text}") and word.text in closed():
            return end + 1  # "the break in"
        if (
            word.text == "home"
            and not after_owner
            and not lexicon.holds_all([piece[end - 1].text, "home"])
        ):
            break
        if word.text != "'s" and not is_content(word.text, lexicon):
            break
        if (
            not after_owner
            and form_of(word, lexicon) & verb
            and not _goes_on(piece, start, end, lexicon, verb)
        ):
            break
        if not after_owner and word.text != "'s" and _is_said_of(piece[start:end], word, lexicon):
            break
        topics = labels("nouns", "topics")
        if word.text.isdecimal() and piece[end - 1].text in topics:
            break
        end += 1
    return end


def _goes_on(piece: Sequence[Word], start: int, at: int, lexicon: Lexicon, verb: Form) -> bool:
    """Whether a word that could be a verb is the rest of a name: "did the phone call last"."""
    said = [part for word in piece[start : at + 1] for part in unjoined(word.text)]
    following = piece[at + 1] if at + 1 < len(piece) else None
    another = bool(following and form_of(following, lexicon) & verb)
    if lexicon.find(said)[1] >= DESCRIPTION or named_classes(key(" ".join(said))):
        person = lexicon.find(said[:-1])[0] and not lexicon.holds(
            lexicon.find(said[:-1])[0][0], said[-1:]
        )
        return another or verb is not Form.ANY or not person
    noun = named_classes(singular(said[-1])) or piece[at].tag == "NOUN"
    article = following and following.text in ("the", "a", "you", "him")
    return bool(
        noun and another and not article and following and following.text not in lexicon.names
    )


def _is_said_of(run: Sequence[Word], word: Word, lexicon: Lexicon) -> bool:
    """In "was the coffee large", the adjective is no part of the name."""
    parts = lemmas(word.text)
    noun = "NOUN" in parts and "ADJ" not in parts
    if noun or not parts or word.spelt or word.text in labels("nouns", "topics"):
        return False
    said = [part for one in run for part in unjoined(one.text)]
    return (
        bool(lexicon.find(said)[0])
        and not lexicon.find([*said, word.text])[0]
        and not named_classes(word.text)
    )
