"""The questions that count: at most one a turn, and none whose type is in doubt."""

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
        if label.sure_question:
            yield Question(turn, label.sure_question)
