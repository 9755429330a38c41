"""Cuts a sentence into pieces of one clause each, with or without punctuation to help."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.language.grammar import label
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.times import MARK
from suspect_core.language.verb_phrases import Form, form_of
from suspect_core.language.wordlists import words
from suspect_core.language.words import Word, closed

_PERSONS = ("you", "he", "she", "they", "it", "i", "we")
_JOINERS = ("and", "but", "so", "then", "or")


def pieces(sentence: Sequence[Word], lexicon: Lexicon) -> list[list[Word]]:
    found: list[list[Word]] = [[]]
    sentence = _without_idle_pieces(sentence)
    texts = [word.text for word in sentence] + [""] * 5
    for at, word in enumerate(sentence):
        current = [earlier.text for earlier in found[-1]]
        if word.text == ",":
            goes_on = (texts[at + 1] == "or" and texts[at + 2] not in ("imean", "i")) or (
                _unfinished(current, texts[at + 1]) and not _asks(texts, at + 1)
            )
            goes_on = goes_on or bool(
                current
                and label("question words", current[-1])
                and label("auxiliaries", texts[at + 1])
            )
            found += [] if goes_on else [[]]
            continue
        if _reports(current, texts, at) or (current[-1:] == ["says"] and word.spelt):
            found.append([])
            if word.text == "that":
                continue
        elif current and _opens(current, texts, at, sentence, lexicon):
            found.append(_taken_back(found[-1]))
        found[-1].append(word)
    found = [part for piece in found for part in _without_frame(piece, lexicon)]
    return [piece for piece in found if any(word.text not in _JOINERS for word in piece)]


def _without_idle_pieces(sentence: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    piece: list[Word] = []
    for word in (*sentence, Word(",")):
        if word.text != ",":
            piece.append(word)
            continue
        if any(part.text not in words("grammar", "idle") for part in piece):
            kept += [*piece, word]
        piece = []
    return kept[:-1]


def _unfinished(current: list[str], following: str) -> bool:
    """Whether a comma is only a pause."""
    if not current:
        return False
    last, before = current[-1], current[-2] if len(current) > 1 else ""
    opener = len(current) < 4 and before in ("did", "do", "does") and last in _PERSONS
    dating = last in ("at", "on", "about", "around") and following in (MARK, "the", "like")
    hanging = last in ("the", "a", "your", "tell", "and") or current in (["what"], ["who"])
    helping = (
        label("auxiliaries", last)
        and last != "do"
        and (not before or label("question words", before))
    )
    return bool(opener or dating or hanging or helping)


def _asks(texts: list[str], at: int) -> bool:
    return bool(label("question words", texts[at])) or _inverts(texts, at)


def _inverts(texts: list[str], at: int) -> bool:
    subject = texts[at + 1 + (texts[at + 1] == "not")]
    return (
        bool(label("auxiliaries", texts[at]))
        and subject in _PERSONS
        and texts[at] not in ("be", "been")
    )


def _reports(current: list[str], texts: list[str], at: int) -> bool:
    """In "a witness says you were there", only what follows the verb is put to him."""
    teller = current[:-1] if current[-1:] in (["me"], ["us"]) else current
    if not teller or teller[-1] not in words("grammar", "reporting"):
        return False
    asking = label("question words", teller[0]) or label("auxiliaries", teller[0])
    first_person = teller[0] in ("i", "we")
    if teller == ["tell"] or (len(teller) == 1 and texts[at] == "that"):
        return False
    clause = (
        texts[at] in ("that", "you", "he", "she")
        or (
            texts[at] in ("the", "your")
            and (first_person or teller[-1] in ("says", "say", "shows", "said"))
            and teller[0] != "you"
        )
        or (texts[at] in ("a", "one") and teller[-1] in ("show", "shows", "indicate", "indicates"))
    )
    return not asking and clause and not (teller[0] == "you" and teller[-1] == "know")


def _opens(
    current: list[str], texts: list[str], at: int, sentence: Sequence[Word], lexicon: Lexicon
) -> bool:
    word, last = texts[at], current[-1]
    lead = words("grammar", "idle") | words("grammar", "prepositions") | {*_JOINERS, "tell", "if"}
    if word in ("imean", "whatabout", "sayagain", "istrue") or last in ("sayagain", "istrue"):
        return True
    if (
        word == "i"
        and last in ("or", "and")
        and texts[at + 1] in ("will", "am", "can", "might", "would")
    ):
        return True
    if all(earlier in lead for earlier in current) or last == "or":
        return False
    asked = [earlier for earlier in current if label("question words", earlier)]
    helped = any(label("auxiliaries", earlier) for earlier in current)
    if word == "tell":
        return (
            last != "you"
            and last not in _PERSONS
            and not (helped and not _has_verb(sentence[at - len(current) : at], lexicon))
            and last in (*_JOINERS, "§")
        )
    if label("question words", word):
        if word == "when" and texts[at + 1] in _PERSONS and last not in _JOINERS:
            return False
        if word == "who" and label("pronouns", last) == "someone":
            return False
        joined = last in _JOINERS or (len(current) > 1 and current[-2] == "and" and last in lead)
        direct = any(_inverts(texts, at + n) for n in (1, 2)) and not (
            word == "what" and texts[at + 2] == "it" and helped
        )
        does = texts[at + 1] in ("did", "happened") and last not in ("know", "out")
        plain = (
            not asked
            and not helped
            and bool(label("auxiliaries", texts[at + 1]))
            and word not in ("who", "which")
        )
        return joined or direct or does or plain
    if _inverts(texts, at):
        tag = texts[at + 2] in ("", ",") or (texts[at + 1] == "not" and texts[at + 3] in ("", ","))
        pending = (
            bool(asked) and not helped and not _has_verb(sentence[at - len(current) : at], lexicon)
        )
        own = (last in _PERSONS and len(current) < 3) or (
            texts[at] in ("do", "have", "had") and "you" in current[-2:]
        )
        return (
            not pending
            and not own
            and (texts[at + 1] in ("you", "he", "she", "not") or tag or last in _JOINERS)
            and not (texts[at] in ("do", "have") and helped)
        )
    return word in ("you", "i", "we") and last in ("and", "but", "so") and len(current) > 3


def _has_verb(piece: Sequence[Word], lexicon: Lexicon) -> bool:
    return any(form_of(w, lexicon) & Form.PAST and w.text not in lexicon.names for w in piece)


def _taken_back(piece: list[Word]) -> list[Word]:
    """The "and from" of "and from whom" belongs to the next piece."""
    texts = [word.text for word in piece]
    size = 2 if texts[-2:-1] == ["and"] and texts[-1] in words("grammar", "prepositions") else 0
    size = size or int(texts[-1] in _JOINERS)
    taken = piece[len(piece) - size :]
    del piece[len(piece) - size :]
    return taken


def _without_frame(piece: list[Word], lexicon: Lexicon) -> list[list[Word]]:
    """Parts "I wonder if you could say" from "where you were", and "It is alleged" from "you ran"."""
    texts = [word.text for word in piece]
    asking = any(label("question words", text) for text in texts[:2]) or label(
        "auxiliaries", texts[0] if texts else ""
    )
    for at in range(len(piece) - 1, 0, -1):
        before = texts[:at]
        if label("question words", texts[at]):
            framed = set(before) & words("grammar", "frames") or (
                before[-1] == "is" and "i" in before
            )
            if texts[at] in ("who", "which") and before[-1] not in words("grammar", "frames") | {
                "me",
                "us",
                "out",
                "is",
                "about",
                "to",
                "with",
                "from",
            }:
                continue
            of_story = any(
                w.point or (w.text in lexicon.names and w.text not in closed()) for w in piece[:at]
            )
            if (
                framed
                and not of_story
                and "did" not in before
                and not any(label("question words", t) for t in before[1:])
            ):
                return [[Word("tell"), *piece[at - (before[-1] in ("with", "to", "from", "at")) :]]]
        elif texts[at] == "you" and not asking and at + 1 < len(piece):
            teller = [text for text in before if text not in ("that", "me", "us", "to", "you")]
            if (
                teller
                and teller[-1] in words("grammar", "reporting")
                and before[0] != "you"
                and teller != ["tell"]
            ):
                following = next(
                    (w for w in piece[at + 1 :] if w.text not in words("grammar", "idle")),
                    piece[at],
                )
                if (
                    form_of(following, lexicon)
                    or label("auxiliaries", following.text)
                    or following.text == "never"
                ):
                    return [piece[:at], piece[at:]]
    return [piece]
