"""Rows for tables of exchanges: some turns, and what the last reply must say."""

import re
from dataclasses import dataclass

import pytest

from suspect_core import Interview
from tests.core.playing import reloaded, shipped, verdict


@dataclass(frozen=True)
class Exchange:
    """`has` and `lacks` list whole words or phrases, with commas between. "a|b" is either."""

    turns: tuple[str, ...]
    has: str = ""  # in this order
    lacks: str = ""
    agrees: bool | None = None
    act: str = "answer"

    def check(self, case=None, mode="honest"):
        miss = self.miss(case or shipped("painting"), mode)
        assert not miss, miss

    def miss(self, case, mode="honest"):
        """The exchange and what is wrong with it, or nothing."""
        interview = Interview(case, mode=mode)
        *earlier, last = self.turns
        for words in earlier:
            interview.say(words)
        # What a question refers to must survive in the slots, as it does between two servers.
        reply = (reloaded(interview) if earlier else interview).say(last)
        faults = ", ".join(self._faults(reply))
        return faults and f"{self} -> {reply.text} [{faults}]"

    def __str__(self):
        return " / ".join(getattr(words, "text", words) for words in self.turns)

    def _faults(self, reply):
        if reply.act.value not in self.act.split("|"):
            yield f"{reply.act.value} for {self.act}"
        if self.agrees is not None and verdict(reply) is not self.agrees:
            yield "no yes" if self.agrees else "no denial"
        position = 0
        for wanted in _phrases(self.has):
            if found := wanted.search(reply.text, position):
                position = found.end()
            else:
                yield f"wanted {self.has!r}"
                break
        for unwanted in _phrases(self.lacks):
            if found := unwanted.search(reply.text):
                yield f"{found[0]!r} in it"


def _phrases(listed):
    for phrase in filter(None, listed.split(", ")):
        either = "|".join(map(re.escape, phrase.split("|")))
        yield re.compile(rf"(?<![\w:])(?:{either})(?!\w)", re.IGNORECASE)


def ask(*turns, **expected):
    return Exchange(turns, **expected)


def yes(*turns, **expected):
    return Exchange(turns, agrees=True, **expected)


def no(*turns, **expected):
    return Exchange(turns, agrees=False, **expected)


def table(*exchanges):
    return pytest.mark.parametrize("exchange", exchanges, ids=str)
