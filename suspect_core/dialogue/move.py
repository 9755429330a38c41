"""A move is a speech act with its content; what he says back is Said."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.dialogue.context import Context
from suspect_core.language.clause import Clause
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


class Lack(str, Enum):
    """What he has to ask back."""

    TIME = "time"
    DAY = "day"
    PERSON = "person"
    PLACE = "place"
    THING = "thing"
    WHICH = "which"
    WORD = "word"
    QUESTION = "question"


@dataclass(frozen=True)
class Gist:
    """How a question was worded, so that the reply can fit it."""

    sense: str = ""  # of a light verb, as in language/data/verbs.yml: "be", "go", "meet"...
    verb: str = ""  # as asked
    subject: str = "I"  # these two as he would say them, to deny the question's own words
    rest: str = ""
    present: bool = False
    span: Span | None = None  # the time that the question named
    guessed: bool = False  # he had to choose between am and pm, and says which
    given: tuple[str, ...] = ()  # entities taken as known, so "the gun" and not "a gun"
    details: tuple[Role, ...] = ()  # further roles that the question named or asked for
    choice: bool = False  # "A or B?" gets no yes or no
    described: bool = False  # someone was not called by name, so he gives it
    indirect: bool = False  # the answer is not quite what was asked, so he says it in full
    things: bool = False  # "how many" counts things, and not occasions
    deeper: bool = False  # "why?" asks for the reason behind the reason in the query
    order: str = ""  # "before" or "after": the answer to "which came first?"
    name: bool = False  # the strange words are someone's name
    lack: Lack | None = None
    options: tuple[str, ...] = ()  # ids of the entities that he must ask between


@dataclass(frozen=True)
class Move:
    act: SpeechAct
    text: str  # the part of the message that makes this move
    form: Form | None = None
    query: Query | None = None
    node: str | None = None
    mentions: tuple[str, ...] = ()  # ids of the entities that the interviewer named
    strange: tuple[str, ...] = ()  # words that name nothing he knows
    gist: Gist = Gist()
    clause: Clause | None = None  # as completed from the context, for the next ellipsis
    scene: Context | None = None  # the context as the question's own premises left it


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
