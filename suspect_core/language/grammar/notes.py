"""Notes such as "departure time" and "items bought", which ask with a noun."""

from __future__ import annotations

from suspect_core.language.wordlists import label
from suspect_core.language.words import Word

LONGEST = 7  # words
_POINTING = ("that", "this", "same", "last", "first", "second", "a", "any", "whole")


def with_question_word(piece: list[Word]) -> list[Word]:
    texts = [word.text for word in piece]
    if len(texts) > LONGEST or any(map(_makes_a_sentence, texts)):
        return piece
    if texts[-2:] == ["end", "time"]:
        return [Word("howlong" if "start" in texts else "untilwhen")]
    nouns = [at for at in range(len(texts)) if _asks(texts, at)]
    if not nouns:
        return piece
    rest: list[Word] = []
    for at, word in enumerate(piece):
        if at - 1 in nouns and word.text in ("of", "for"):
            bare = at + 2 == len(texts) and not texts[-1].endswith("ing") and not piece[-1].point
            rest += [Word("the")] if bare else []  # "purpose of trip"
        elif not (
            at in nouns
            or word.text in ("tell", "and")
            or (at + 1 in nouns and word.text in ("the", "your"))
        ):
            rest.append(word)
    return [*map(Word, label("asking nouns", texts[nouns[0]]).split()), *rest]


def _makes_a_sentence(word: str) -> bool:
    return word in ("you", "i") or bool(label("question words", word) or label("auxiliaries", word))


def _asks(texts: list[str], at: int) -> bool:
    before = texts[at - 1] if at else ""
    named = before == "the" and (texts[0] not in ("tell", "and", "the") or texts[at] == "people")
    return bool(label("asking nouns", texts[at])) and before not in _POINTING and not named
