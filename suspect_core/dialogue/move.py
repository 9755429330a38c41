"""A move is a speech act with its content; what he says back is Said."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.query.model import Query


class SpeechAct(str, Enum):
    QUESTION = "question"  # has a query
    ASSERTION = "assertion"  # has a query that verifies what was asserted
    INCOMPLETE = "incomplete"  # he must ask which, who or when
    REPEAT = "repeat"
    TALK = "talk"  # outside the story; has a node of the dialogue graph
    UNCLEAR = "unclear"


class Form(str, Enum):
    """How a question was put, as interview trainers sort them."""

    OPEN = "open"
    PROBING = "probing"
    CLOSED = "closed"
    LEADING = "leading"
    CHOICE = "choice"
    STATEMENT = "statement"


class Act(str, Enum):
    """What a reply does. It never tells whether the reply is true."""

    ANSWER = "answer"
    UNKNOWN = "unknown"
    CLARIFY = "clarify"
    SOCIAL = "social"
    REFUSE = "refuse"
    CONCEDE = "concede"
    FALLBACK = "fallback"


@dataclass(frozen=True)
class Move:
    act: SpeechAct
    text: str  # the part of the message that makes this move
    form: Form | None = None
    query: Query | None = None
    node: str | None = None
    mentions: tuple[str, ...] = ()  # ids of the entities that the interviewer named
    strange: tuple[str, ...] = ()  # words that name nothing he knows


@dataclass(frozen=True)
class Told:
    """The parts of one event that a reply gave away."""

    event: str
    roles: tuple[Role, ...]
    span: Span | None = None  # the stretch asked about, if the question named one


@dataclass(frozen=True)
class Said:
    text: str
    act: Act
    told: tuple[Told, ...] = ()
    facts: tuple[tuple[str, str], ...] = ()  # entity and topic
    named: tuple[str, ...] = ()  # ids of the entities that the reply names, in order
