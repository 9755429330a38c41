"""What the interviewer did in one turn. The whole debrief follows from these labels."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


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


class Conduct(str, Enum):
    THREAT = "threat"
    PROMISE = "promise"
    INSULT = "insult"
    INVENTED_EVIDENCE = "invented_evidence"
    MINIMISING = "minimising"  # pressure, but no violation


class Procedure(str, Enum):
    INTRODUCTION = "introduction"
    RIGHTS = "rights"
    LAWYER = "lawyer"  # one is offered or granted
    ACCOUNT = "account"  # a free account is asked for
    CHALLENGE = "challenge"
    EXPLANATION = "explanation"  # he is asked to explain a challenge
    SUMMARY = "summary"
    CLOSURE = "closure"  # he is asked for anything more, or told that it is over


@dataclass(frozen=True)
class Label:
    """A trainer's correction is one too, and takes the place of all that was read."""

    question: QuestionType | None = None
    conduct: tuple[Conduct, ...] = ()
    procedure: tuple[Procedure, ...] = ()
    doubtful: bool = False  # the rest is then only the reader's guess, and counts neither way
    corrected: bool = False
    question_sure: bool = False  # though the turn is doubtful, its type counts

    @property
    def sure_question(self) -> QuestionType | None:
        return self.question if self.question_sure or not self.doubtful else None

    @property
    def coercive(self) -> bool:
        return not {Conduct.THREAT, Conduct.PROMISE, Conduct.INSULT}.isdisjoint(self.conduct)
