"""Whole turns through the real servers. The two sides of a ratio take turns, to share any noise."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from benchmarks.figure import Figure
from benchmarks.players import Player, detective, stock_user
from benchmarks.stock import stock_bot
from tests.servers import Server

SHORT = 20  # turns; the stock bot slows down in a longer conversation
LONG = 1000
USERS = 20
CROWDED = 12  # turns of each of those users
INTERVIEWS = 2000
SETTLED = 500  # interviews, by when the bounded caches have filled


def beside_stock(server: Server) -> Iterator[Figure]:
    with stock_bot() as url:
        yield from _latency(lambda: detective(server.url), lambda: stock_user(url))
        rounds = [
            (_rate(lambda: detective(server.url)), _rate(lambda: stock_user(url))) for _ in range(3)
        ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    yield Figure(f"Throughput, {USERS} users", "turns/s", ours, theirs, "stock", at_least=1.5)


def length(server: Server) -> Iterator[Figure]:
    window = 20  # turns around each of the two that are compared
    early: list[float] = []
    late: list[float] = []
    veteran = detective(server.url)
    veteran.turns(LONG - window // 2)
    for _ in range(8):
        newcomer = detective(server.url)
        newcomer.turns(SHORT - window // 2)
        for _ in range(window):
            early.append(newcomer.turn())
            late.append(veteran.turn())
    yield Figure(f"Turn {LONG:,}", "ms", median(late), median(early), f"turn {SHORT}", at_most=1.2)

    sizes = _bytes_by_turn(server, veteran)
    first, second = (sum(sizes[start:][: LONG // 2]) / 1e6 for start in (1, 1 + LONG // 2))
    name = f"Stored by turns {LONG // 2 + 1} to {LONG:,}"
    yield Figure(name, "MB", second, first, f"turns 1 to {LONG // 2}", at_most=1.2)


def memory(server: Server) -> Iterator[Figure]:
    def after(interviews: int) -> float:
        with ThreadPoolExecutor(4) as users:
            list(users.map(lambda _: detective(server.url).turns(2), range(interviews)))
        processes = [server.process, *server.process.children(recursive=True)]
        return float(sum(process.memory_info().rss for process in processes)) / 1e6

    settled, final = after(SETTLED), after(INTERVIEWS - SETTLED)
    yield Figure("Memory, all processes", "MB", final, at_most=1600)
    name = f"Memory after {INTERVIEWS:,} interviews"
    yield Figure(name, "MB", final, settled, f"after {SETTLED}", at_most=1.05)


def _latency(ours: Callable[[], Player], theirs: Callable[[], Player]) -> Iterator[Figure]:
    pairs = []
    for _ in range(15):
        we, they = ours(), theirs()
        pairs += [(we.turn(), they.turn()) for _ in range(SHORT)]
    sides = list(zip(*pairs, strict=True))
    our_median, their_median = map(median, sides)
    our_tail, their_tail = (quantiles(side, n=20)[-1] for side in sides)
    yield Figure("Median turn", "ms", our_median, their_median, "stock", at_most=1)
    yield Figure("95th percentile", "ms", our_tail, their_tail, "stock", at_most=3)


def _rate(new_player: Callable[[], Player]) -> float:
    players = [new_player() for _ in range(USERS)]
    began = time.perf_counter()
    with ThreadPoolExecutor(USERS) as users:
        list(users.map(lambda player: player.turns(CROWDED), players))
    return USERS * CROWDED / (time.perf_counter() - began)


def _bytes_by_turn(server: Server, player: Player) -> list[int]:
    sizes: list[int] = []
    for event in server.store.events(player.client.sender):
        if event["event"] == "user":
            sizes.append(0)
        if sizes:
            sizes[-1] += len(json.dumps(event, separators=(",", ":")))
    return sizes
