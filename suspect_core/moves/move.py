"""A move is what one part of a message asks of his story; what he says back is Said."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.query.model import Query


class SpeechAct(str, Enum):
    QUESTION = "question"
    ASSERTION = "assertion"  # has a query that verifies what was asserted
    INCOMPLETE = "incomplete"  # he must ask which, who or when
    REPEAT = "repeat"
    TALK = "talk"  # outside the story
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


class Source(str, Enum):
    """What he answered from."""

    STORY = "story"
    PROSE = "prose"
    INFERENCE = "inference"
    MADE_UP = "made_up"
    STANCE = "stance"
    NOTHING = "nothing"


@dataclass(frozen=True)
class Gist:
    """How a question was worded, so that the reply can fit it."""

    sense: str = ""  # of a light verb, as in english/data/verbs.yml: "be", "go", "meet"...
    verb: str = ""
    subject: str = "I"  # these two as he would say them, to note a denial
    rest: str = ""
    span: Span | None = None  # the time that the question is about
    guessed: bool = False  # he had to choose between am and pm, and says which
    given: tuple[str, ...] = ()  # entities taken as known, so "the gun" and not "a gun"
    details: tuple[Role, ...] = ()  # further roles that the question named
    asked: str = ""  # the noun of "which town?"
    choice: bool = False  # "A or B?" gets no yes or no
    indirect: bool = False  # the answer is not quite what was asked, so he says it in full
    said: tuple[str, ...] = ()  # the reasons that he has just given, if he is asked why again
    onward: bool = False  # it asks what came next
    aside: str = ""  # "earlier" or "later", where a yes is for another time than the one in hand


@dataclass(frozen=True)
class Move:
    act: SpeechAct
    text: str  # the part of the message that makes this move
    form: Form | None = None
    query: Query | None = None
    mentions: tuple[str, ...] = ()  # ids of the entities that the interviewer named
    strange: tuple[str, ...] = ()  # phrases that name nothing he knows
    gist: Gist = Gist()
    accusing: bool = False
    negated: bool = False  # "You weren't there."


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
    source: Source = Source.STORY
    denies: bool = False  # that the move's query has a match
    agrees: bool | None = None  # his yes or no, if he gave one
    # Sentences that he has now said, and others on the same matter that he has not yet.
    recited: tuple[str, ...] = ()
    to_hand: tuple[str, ...] = ()
