"""Plays a labelled set and works out the thesis's success rate."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from statistics import fmean, median

import msgspec

from suspect_app.errors import CommandError
from suspect_app.research.labelled import Conversation
from suspect_app.research.scoring import faults
from suspect_core.moves.move import Act

FORMAT = 1
Ask = Callable[[str], tuple[str, str | None]]  # a question -> the reply's text and act


class Outcome(str, Enum):
    RIGHT = "right"
    WRONG = "wrong"  # he answered, and the answer misleads
    MISSED = "missed"  # he asked back, pleaded ignorance or did not follow


@dataclass(frozen=True)
class Exchange:
    conversation: str
    number: int
    kind: str
    question: str
    reply: str
    ideal: str
    outcome: Outcome
    faults: tuple[str, ...]
    milliseconds: float


@dataclass(frozen=True)
class Evaluation:
    """Rates are percentages."""

    format: int
    case: str
    target: str
    success: float  # the mean of the conversations' rates, as in the thesis
    wrong: float
    latency: float  # the median turn, in milliseconds
    exchanges: tuple[Exchange, ...]

    @property
    def kinds(self) -> dict[str, list[Exchange]]:
        kinds: dict[str, list[Exchange]] = {}
        for exchange in self.exchanges:
            kinds.setdefault(exchange.kind, []).append(exchange)
        return kinds


def evaluate(
    conversations: Sequence[Conversation], begin: Callable[[], Ask], case: str, target: str
) -> Evaluation:
    """`begin` starts a fresh interview for each conversation."""
    played = [tuple(_play(conversation, begin())) for conversation in conversations]
    exchanges = tuple(exchange for one in played for exchange in one)
    return Evaluation(
        FORMAT,
        case,
        target,
        success=fmean(rate(one, Outcome.RIGHT) for one in played),
        wrong=rate(exchanges, Outcome.WRONG),
        latency=median(exchange.milliseconds for exchange in exchanges),
        exchanges=exchanges,
    )


def rate(exchanges: Sequence[Exchange], outcome: Outcome) -> float:
    return 100 * fmean(exchange.outcome is outcome for exchange in exchanges)


def read_evaluation(path: Path) -> Evaluation:
    try:
        evaluation = msgspec.json.decode(path.read_bytes(), type=Evaluation)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    except msgspec.DecodeError as error:
        raise CommandError(f"{path} is no result of `suspect evaluate -o`: {error}.") from error
    if evaluation.format > FORMAT:
        raise CommandError(f"{path} comes from a later release. Upgrade Virtual Suspect.")
    return evaluation


def _play(conversation: Conversation, ask: Ask) -> Iterator[Exchange]:
    for number, label in enumerate(conversation.turns, 1):
        started = time.perf_counter()
        reply, act = ask(label.say)
        elapsed = round(1000 * (time.perf_counter() - started), 2)
        found = faults(label, reply, act)
        outcome = _failure(act) if found else Outcome.RIGHT
        yield Exchange(
            str(conversation.id),
            number,
            label.kind,
            label.say,
            reply,
            label.ideal,
            outcome,
            found,
            elapsed,
        )


def _failure(act: str | None) -> Outcome:
    return Outcome.WRONG if act in (Act.ANSWER, Act.CONCEDE) else Outcome.MISSED
