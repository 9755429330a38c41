"""Joins his replies to the parts of one message, so that they sound like one reply."""

from __future__ import annotations

from collections.abc import Iterable

from suspect_core.english.sentences import continued, sentences, words

_VERDICTS = (["yes"], ["no"])


def in_one_breath(replies: Iterable[str]) -> str:
    """Nothing is said twice, and a second yes or no is marked as a second answer."""
    said: dict[tuple[str, ...], str] = {}
    for reply in replies:
        for at, sentence in enumerate(sentences(reply)):
            verdict = at == 0 and _opens_with_verdict(sentence)
            point = tuple(words(sentence)[verdict:] or words(sentence))
            said.setdefault(point, continued("And", sentence) if verdict and said else sentence)
    return " ".join(said.values())


def _opens_with_verdict(sentence: str) -> bool:
    """The "no" of "No idea" is none."""
    first = sentence.partition(" ")[0]
    return first.endswith((",", ".")) and words(first) in _VERDICTS
