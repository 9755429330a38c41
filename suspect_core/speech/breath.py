"""Joins his replies to the parts of one message, so that they sound like one reply."""

from __future__ import annotations

from collections.abc import Iterable

from suspect_core.english.sentences import content, continued, sentences, words

_VERDICTS = (["yes"], ["no"])
_BARE = content("never, neither, didn't, wasn't, hadn't, haven't, don't")
_LINKS = ("at", "in", "on", "with")


def in_one_breath(replies: Iterable[str]) -> str:
    """Nothing is said twice, and a second yes or no is given only if it differs from the first."""
    said: dict[tuple[str, ...], str] = {}
    for reply in replies:
        for at, sentence in enumerate(sentences(reply)):
            verdict = at == 0 and _opens_with_verdict(sentence)
            point = tuple(words(sentence)[verdict:] or words(sentence))
            if at or not said or point in said:
                said.setdefault(point, sentence)
            elif verdict:
                said[point] = _second_verdict(sentence, next(iter(said.values())))
            elif both := _run_on(said[last := next(reversed(said))], sentence):
                said[last] = both
            else:
                said[point] = sentence
    return " ".join(filter(None, said.values()))


def _second_verdict(sentence: str, opening: str) -> str:
    verdict, _, rest = sentence.partition(" ")
    first = words(opening)[:1] * _opens_with_verdict(opening)
    if words(verdict) != (["no"] if opening.startswith("Nobody") else first):
        return continued("And", sentence)
    return rest[:1].upper() + rest[1:] if content(rest) - _BARE else ""


def _run_on(first: str, second: str) -> str | None:
    """“I paid him at six. I paid him at the inn” is one sentence."""
    if words(first)[: len(words(second))] == words(second):
        return first
    one, other = first.removesuffix(".").split(), second.split()
    shared = next((at for at, word in enumerate(one) if other[at : at + 1] != [word]), len(one))
    adds = 1 < shared < len(other) and other[shared] in _LINKS and first.endswith(".")
    same = shared > 2 or other[:shared] == ["I", "was"]
    return f"{first[:-1]}, {' '.join(other[shared:])}" if adds and same else None


def _opens_with_verdict(sentence: str) -> bool:
    """The "no" of "No idea" is none."""
    first = sentence.partition(" ")[0]
    return first.endswith((",", ".")) and words(first) in _VERDICTS
