"""The questions that count: at most one a turn, and none that was read with doubt."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from suspect_core.tools.debrief.label import QuestionType
from suspect_core.tools.debrief.sitting import Sitting


@dataclass(frozen=True)
class Question:
    turn: int
    type: QuestionType


def questions(sitting: Sitting) -> Iterator[Question]:
    for turn, label in sitting.labels.items():
        if label.question and not label.doubtful:
            yield Question(turn, label.question)
