"""Numbers written as words become digits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from suspect_core.resources.wordlists import listed, table

# These are as often no number at all ("the second one"), so the time rules read them in place.
AMBIGUOUS = ("one", "first", "second", "third")


@cache
def _values() -> tuple[dict[str, int], dict[str, int], dict[str, int]]:
    lists = table("spelling")
    cardinals = {word: value for value, word in enumerate(listed(lists["numbers"]))}
    cardinals |= {word: 20 + 10 * place for place, word in enumerate(listed(lists["tens"]))}
    ordinals = {word: value for value, word in enumerate(listed(lists["ordinals"]), 1)}
    scales = {word: int(value) for word, value in lists["scales"].items()}
    return cardinals, ordinals | {"thirtieth": 30}, scales


def number_words() -> set[str]:
    return {word for values in _values() for word in values}


def value_of(word: str) -> int:
    """Of digits, with or without an ordinal's ending, or of one word."""
    cardinals, ordinals, _ = _values()
    return cardinals.get(word) or ordinals.get(word) or int(word.rstrip("stndrh"))


def with_digits(words: Sequence[str]) -> list[str]:
    cardinals, ordinals, scales = _values()
    out: list[str] = []
    tens = False  # the last word was "twenty", "thirty"...
    for word in words:
        last = out[-1] if out else ""
        if tens and cardinals.get(word, 10) in range(1, 10):
            out[-1] = str(int(last) + cardinals[word])
        elif tens and ordinals.get(word, 10) < 10:
            out[-1] = f"{int(last) + ordinals[word]}th"
        elif word in scales and (last.isdecimal() or last in ("a", "one")):
            out[-1] = str((int(last) if last.isdecimal() else 1) * scales[word])
        elif word in AMBIGUOUS:
            out.append(word)
        elif word in ordinals:
            out.append(f"{ordinals[word]}th")
        elif word in cardinals and last in ("oh", "o") and out[-2:-1] and out[-2].isdecimal():
            out[-1] = f"{cardinals[word]:02}"
        else:
            out.append(str(cardinals.get(word, word)))
        tens = cardinals.get(word, 0) >= 20
    return out


def counted_in(text: str) -> list[int]:
    """The numbers in "claims 3 and four"."""
    said = with_digits(text.lower().replace("#", " ").replace(",", " ").split())
    return [
        value_of(word)
        for word in said
        if word == "one" or (word.isascii() and word.isdecimal() and len(word) < 9)
    ]
