"""Sorts the interviewer's questions into productive and unproductive types."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.talk import Gesture
from suspect_core.moves.move import Form, SpeechAct
from suspect_core.moves.record import Play, Step, TurnRecord
from suspect_core.tools.debrief.sitting import Sitting, subjects

_OPINIONS = (Gesture.DISBELIEF, Gesture.ORDER, Gesture.MINIMISING)


class QuestionType(str, Enum):
    """In the order of the question map's rows."""

    OPEN = "open"
    PROBING = "probing"
    FOLLOW_UP = "follow_up"
    CLOSED = "closed"
    LEADING = "leading"
    CHOICE = "choice"
    MULTIPLE = "multiple"
    STATEMENT = "statement"

    @property
    def productive(self) -> bool:
        return self in (QuestionType.OPEN, QuestionType.PROBING, QuestionType.FOLLOW_UP)


@dataclass(frozen=True)
class Question:
    turn: int
    type: QuestionType


def questions(sitting: Sitting) -> Iterator[Question]:
    """At most one a turn. Small talk and game moves are none."""
    topic: set[str] = set()  # what the open and probing questions in a row have been about
    for record in sitting.records:
        asked = [step for step in record.steps if _is_question(step)]
        found = _type(record, asked)
        if found is None:
            continue
        about = set().union(*map(subjects, asked)) - {sitting.suspect}
        if found is QuestionType.CLOSED and about & topic:
            found = QuestionType.FOLLOW_UP
        elif found.productive:
            topic = topic | about if about & topic else about
        else:
            topic = set()
        yield Question(record.number, found)


def _is_question(step: Step) -> bool:
    asks = step.speech_act is not SpeechAct.TALK and step.form not in (None, Form.STATEMENT)
    return step.play is Play.SAY and asks


def _type(record: TurnRecord, asked: list[Step]) -> QuestionType | None:
    if len(asked) > 1:
        return QuestionType.MULTIPLE
    if asked and asked[0].form:
        return QuestionType(asked[0].form.value)
    return QuestionType.STATEMENT if any(map(_is_opinion, record.steps)) else None


def _is_opinion(step: Step) -> bool:
    states = step.speech_act is SpeechAct.ASSERTION or step.gesture in _OPINIONS
    return step.play is Play.SAY and states
