"""Cuts a sentence into pieces of one clause each, with or without punctuation to help."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from suspect_core.language.grammar.frames import reports, without_frame
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.times import MARK
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import Word

_JOINERS = ("and", "but", "so", "then", "or")
_ALONE = ("sayagain", "istrue")  # each is a whole piece
_OPENERS = ("imean", "whatabout", *_ALONE)


@dataclass(frozen=True)
class _Place:
    """A place between two words, where a piece might end."""

    before: list[str]  # the piece so far
    after: list[str]  # padded, so that a few words can always be looked at
    has_verb: bool

    @property
    def last(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def asked(self) -> bool:
        return any(label("question words", word) for word in self.before)

    @property
    def helped(self) -> bool:
        return any(label("auxiliaries", word) for word in self.before)

    def inverts(self, at: int) -> bool:
        aux, subject = self.after[at], self.after[at + 1 + (self.after[at + 1] == "not")]
        finite = bool(label("auxiliaries", aux)) and aux not in ("be", "been")
        return finite and among(subject, "subjects")


def pieces(sentence: Sequence[Word], lexicon: Lexicon) -> list[list[Word]]:
    found: list[list[Word]] = [[]]
    sentence = _without_idle_pieces(sentence)
    texts = [*(word.text for word in sentence), *[""] * 6]
    for at, word in enumerate(sentence):
        past = (form_of(w, lexicon) & Form.PAST and w.text not in lexicon.names for w in found[-1])
        place = _Place([w.text for w in found[-1]], texts[at : at + 6], any(past))
        if word.text == ",":
            found += [] if _is_pause(place) else [[]]
        elif reports(place.before, word):
            found.append([] if word.text == "that" else [word])
        elif place.before and _opens(place):
            found.append([*_taken_back(found[-1]), word])
        else:
            found[-1].append(word)
    cut = [part for piece in found for part in without_frame(piece, lexicon)]
    return [piece for piece in cut if any(word.text not in _JOINERS for word in piece)]


def _without_idle_pieces(sentence: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    piece: list[Word] = []
    for word in (*sentence, Word(",")):
        if word.text != ",":
            piece.append(word)
            continue
        if not all(among(part.text, "idle") for part in piece):
            kept += [*piece, word]
        piece = []
    return kept[:-1]


def _is_pause(place: _Place) -> bool:
    """Whether the clause goes on after a comma."""
    before, last, following = place.before, place.last, place.after[1]
    if following == "or":
        return place.after[2] not in ("imean", "i")
    if label("question words", last) and label("auxiliaries", following):
        return True
    if label("question words", following) or place.inverts(1):
        return False
    earlier = before[-2] if before[1:] else ""
    opener = len(before) < 4 and earlier in ("did", "do", "does") and among(last, "subjects")
    dating = last in ("at", "on", "about", "around") and following in (MARK, "the", "like")
    hanging = last in ("the", "a", "your", "tell", "and") or before in (["what"], ["who"])
    helping = (
        label("auxiliaries", last) and last != "do" and label("question words", earlier or "who")
    )
    return bool(opener or dating or hanging or helping)


def _opens(place: _Place) -> bool:
    word, last = place.after[0], place.last
    if word in _OPENERS or last in _ALONE:
        return True
    if (
        last in ("or", "and")
        and word in ("i", "you")
        and place.after[1] in ("will", "am", "can", "might")
    ):
        return True  # "talk or you will regret it"
    if last == "or" or all(map(_leads_in, place.before)):
        return False
    if word == "tell":
        return last in (*_JOINERS, MARK) and (place.has_verb or not place.helped)
    if label("question words", word):
        return _opens_with_question_word(place)
    if place.inverts(0):
        return _opens_with_auxiliary(place)
    return word in ("you", "i", "we") and last in ("and", "but", "so") and len(place.before) > 3


def _leads_in(word: str) -> bool:
    return among(word, "idle", "prepositions") or word in (*_JOINERS, "tell", "if")


def _opens_with_question_word(place: _Place) -> bool:
    word, following, last = place.after[0], place.after[1], place.last
    if last in _JOINERS or (place.before[-2:-1] == ["and"] and _leads_in(last)):
        return True
    if (word == "when" and among(following, "subjects")) or (
        word == "who" and label("pronouns", last) == "someone"
    ):
        return False
    indirect = word == "what" and place.after[2] == "it" and place.helped  # "...what is it worth"
    if (place.inverts(1) or place.inverts(2)) and not indirect:
        return True
    if following in ("did", "happened"):
        return last not in ("know", "out")
    first = not (place.asked or place.helped) and word not in ("who", "which")
    return first and bool(label("auxiliaries", following))


def _opens_with_auxiliary(place: _Place) -> bool:
    aux, following = place.after[:2]
    awaited = place.asked and not (place.helped or place.has_verb)
    own_subject = among(place.last, "subjects") and len(place.before) < 3
    main_verb = aux in ("do", "have", "had") and ("you" in place.before[-2:] or place.helped)
    if awaited or own_subject or main_verb:
        return False
    tag = place.after[2 + (following == "not")] in ("", ",")
    return following in ("you", "he", "she", "not") or tag or place.last in _JOINERS


def _taken_back(piece: list[Word]) -> list[Word]:
    """The "and from" of "and from whom" belongs to the next piece."""
    texts = [word.text for word in piece]
    linked = texts[-2:-1] == ["and"] and among(texts[-1], "prepositions")
    start = len(piece) - (2 if linked else texts[-1] in _JOINERS)
    taken = piece[start:]
    del piece[start:]
    return taken
