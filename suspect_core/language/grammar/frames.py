"""The words that only lead up to what is put to him: "a witness says", "I wonder if you know"."""

from __future__ import annotations

from suspect_core.language.grammar.verb_phrases import form_of
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.wordlists import among, label
from suspect_core.language.words import Word, closed

_SAYING = ("says", "say", "said", "shows")
_SHOWING = ("show", "shows", "indicate", "indicates")
_BEFORE_WHO = ("me", "us", "out", "is", "about", "to", "with", "from")


def reports(before: list[str], word: Word) -> bool:
    """Whether the word begins a reported clause."""
    teller = before[:-1] if before[-1:] in (["me"], ["us"]) else before
    if not teller or not among(teller[-1], "reporting") or teller == ["tell"] or _asks(teller[:1]):
        return False
    if teller[0] == "you":
        return teller[-1] != "know" and word.text in ("that", "you", "he", "she")
    if word.text in ("the", "your") or word.spelt:
        return teller[-1] in _SAYING or (teller[0] in ("i", "we") and not word.spelt)
    if word.text in ("a", "one"):
        return teller[-1] in _SHOWING
    return word.text in ("you", "he", "she") or (word.text == "that" and len(teller) > 1)


def without_frame(piece: list[Word], lexicon: Lexicon) -> list[list[Word]]:
    texts = [word.text for word in piece]
    for at in range(len(piece) - 1, 0, -1):
        if label("question words", texts[at]) and _only_asks(piece, at, lexicon):
            start = at - (texts[at - 1] in ("with", "to", "from", "at"))
            return [[Word("tell"), *piece[start:]]]
        if texts[at] == "you" and not _asks(texts) and _alleges(piece, at, lexicon):
            return [piece[:at], piece[at:]]
    return [piece]


def _asks(texts: list[str]) -> bool:
    return bool(label("auxiliaries", texts[0])) or any(
        label("question words", t) for t in texts[:2]
    )


def _only_asks(piece: list[Word], at: int, lexicon: Lexicon) -> bool:
    before = [word.text for word in piece[:at]]
    if piece[at].text in ("who", "which") and not (
        among(before[-1], "frames") or before[-1] in _BEFORE_WHO
    ):
        return False
    framed = any(among(word, "frames") for word in before) or (before[-1] == "is" and "i" in before)
    of_story = any(
        w.point or (w.text in lexicon.names and w.text not in closed()) for w in piece[:at]
    )
    asked = "did" in before or any(label("question words", word) for word in before[1:])
    return framed and not of_story and not asked


def _alleges(piece: list[Word], at: int, lexicon: Lexicon) -> bool:
    teller = [
        word.text for word in piece[:at] if word.text not in ("that", "me", "us", "to", "you")
    ]
    if (
        not teller
        or not among(teller[-1], "reporting")
        or teller == ["tell"]
        or piece[0].text == "you"
    ):
        return False
    verb = next((word for word in piece[at + 1 :] if not among(word.text, "idle")), Word(""))
    return bool(form_of(verb, lexicon) or label("auxiliaries", verb.text) or verb.text == "never")
