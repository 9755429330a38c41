"""Senders who time each of their turns over REST, and stop the run at a turn that failed."""

from __future__ import annotations

import time
import uuid
from collections.abc import Iterator
from functools import cache
from itertools import count, cycle

from benchmarks import stock
from benchmarks.questions import questions
from suspect_app.server.client import Client
from suspect_core.case.load import load_case
from suspect_core.case.model import Case
from tests.servers import ROOT

_seeds = count()


class Player:
    def __init__(self, url: str, asking: Iterator[str], reply: str | None = None) -> None:
        self.client = Client(url, uuid.uuid4().hex)
        self._asking = asking
        self._reply = reply

    def turn(self) -> float:
        """In milliseconds."""
        question = next(self._asking)
        began = time.perf_counter()
        heard = self.client.say(question)
        taken = time.perf_counter() - began
        if heard.notice or not heard.text or self._reply not in (None, heard.text):
            raise RuntimeError(f"{question!r} got {heard}")
        return 1000 * taken

    def turns(self, how_many: int) -> list[float]:
        return [self.turn() for _ in range(how_many)]


def detective(url: str) -> Player:
    """Has opened the painting case in lying mode, with a seed that nobody has had yet."""
    seed = next(_seeds)
    player = Player(url, questions(_case(), seed))
    player.client.start(_case().id, seed=seed)
    return player


def stock_user(url: str) -> Player:
    player = Player(url, cycle(stock.QUESTIONS), stock.REPLY)
    player.turn()  # the opening of a session is not timed for either bot
    return player


@cache
def _case() -> Case:
    return load_case(ROOT / "stories/painting.yml")
