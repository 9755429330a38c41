"""The private record of a turn, for explanations, logs, replays and the debrief.

It tells which statements are lies, so no player may see it before the interview ends.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.span import Span
from suspect_core.moves.argument import Argument, Point
from suspect_core.moves.move import Act, Form, Source, SpeechAct
from suspect_core.moves.reading import Intent, Reading
from suspect_core.query.model import Query


class Play(str, Enum):
    """What the interviewer can do."""

    START = "start"
    SAY = "say"
    PRESENT = "present"
    CHECK = "check"
    SWITCH = "switch"
    CHARGE = "charge"
    HINT = "hint"
    REVIEW = "review"  # lists the evidence, the notebook or the suspects
    QUOTE = "quote"  # "You said that..."
    COMPARE = "compare"  # sets two claims, or a claim and an item, against each other
    CATCH = "catch"  # "I never said that it was a knife"


class Strategy(str, Enum):
    TRUTH = "truth"
    OMIT = "omit"
    ALTER = "alter"
    ALIBI = "alibi"
    FORGET = "forget"
    REFUSE = "refuse"
    EXPLAIN_AWAY = "explain_away"
    CONCEDE = "concede"
    COMPLY = "comply"  # says what the interviewer wants to hear, though it is false


class Goal(str, Enum):
    COOPERATE = "cooperate"
    KEEP_SECRET = "keep_secret"
    LIMIT_DAMAGE = "limit_damage"
    COME_CLEAN = "come_clean"
    END_INTERVIEW = "end_interview"


class Timing(str, Enum):
    """When an item was shown, measured against what he had committed himself to."""

    EARLY = "early"  # before any claim on the matter, so he could fit his story round it
    LATE = "late"  # after a claim on the matter
    IDLE = "idle"  # it says nothing about him, or he had seen it before


class Outcome(str, Enum):
    CONVICTED = "convicted"
    UNPROVEN = "unproven"  # the culprit was charged on too little
    WRONGLY_CHARGED = "wrongly_charged"
    WRONGLY_RELEASED = "wrongly_released"
    RIGHTLY_RELEASED = "rightly_released"


@dataclass(frozen=True)
class Given:
    """A move exactly as it was made. `Interview.play` takes it again."""

    play: Play
    reading: Reading | None = None  # with SAY
    target: str | None = None  # the id of an item, a claim or a suspect
    argument: Argument | None = None  # with CHARGE


@dataclass(frozen=True)
class Beliefs:
    """What he thinks the interviewer has, as ids of his own secret events."""

    provable: tuple[str, ...] = ()  # tied to him by evidence or by his own words
    suspected: tuple[str, ...] = ()  # only asked about or asserted


@dataclass(frozen=True)
class Thought:
    beliefs: Beliefs = Beliefs()
    goal: Goal = Goal.COOPERATE
    strategy: Strategy = Strategy.TRUTH
    stakes: int = 0  # the highest incriminatory score among the secrets touched
    secrets: tuple[str, ...] = ()  # ids of the real events that he had to think about


@dataclass(frozen=True)
class Statement:
    """A claim in the ledger. It keeps its id when later answers add to it."""

    id: str
    text: str
    span: Span | None = None
    lie: bool = False
    secrets: tuple[str, ...] = ()  # ids of the real events that a lie hides
    mistaken: bool = False  # it is false, but no lie


@dataclass(frozen=True)
class Showing:
    evidence: str
    timing: Timing
    adapted: bool = False  # he changed his cover to fit it
    escaped: bool = False  # by an exit that was left open


@dataclass(frozen=True)
class Admission:
    """A confession of one deed."""

    event: str | None  # the real event; None if the confession is false
    text: str
    details: tuple[str, ...] = ()  # ids of the entities in it


@dataclass(frozen=True)
class Step:
    """One move of a turn, and the part of the reply that meets it."""

    play: Play  # as understood: plain words can make any move
    text: str  # the interviewer's words for this move, if any
    reply: str
    act: Act
    narrated: bool = False  # the game speaks, and not the suspect
    intent: Intent | None = None  # as the reader took the words, and how surely
    confidence: float | None = None
    source: Source | None = None  # of his answer; what is made up is marked so
    speech_act: SpeechAct | None = None
    form: Form | None = None
    query: Query | None = None
    node: str | None = None  # of the dialogue graph
    gesture: str | None = None  # the value of a talk Gesture: "rights", "threat"...
    accusation: bool = False
    bluff: bool = False  # speaks of evidence that the interviewer does not hold
    strange: tuple[str, ...] = ()  # words that named nothing he would own to knowing
    mentioned: tuple[str, ...] = ()  # entities that the interviewer or his evidence named
    named: tuple[str, ...] = ()  # entities that the reply named
    events: tuple[str, ...] = ()  # those that the reply told of, real or invented
    thought: Thought = Thought()
    lie: bool = False
    claims: tuple[Statement, ...] = ()  # made, repeated or added to
    retracted: tuple[str, ...] = ()  # ids of claims
    showing: Showing | None = None
    checked: str | None = None  # the id of a claim
    found: tuple[str, ...] = ()  # ids of the evidence gained
    admissions: tuple[Admission, ...] = ()
    compared: tuple[str, ...] = ()  # ids of the claims that were set against each other
    caught: bool = False  # they cannot both be true, or the slip was one
    slipped: str | None = None  # the id of the item that the reply lets slip
    advised: str = ""  # the words that a hint says to try


@dataclass(frozen=True)
class Feeling:
    """His mood after the turn. Each figure lies between -1 and 1."""

    word: str = ""
    pleasure: float = 0.0
    arousal: float = 0.0
    dominance: float = 0.0
    rapport: float = 0.0


@dataclass(frozen=True)
class Secret:
    text: str
    span: Span
    found: bool


@dataclass(frozen=True)
class Ending:
    outcome: Outcome
    won: bool
    charged: str | None
    text: str
    secrets: tuple[Secret, ...]  # all that the suspects set out to hide
    percent_found: int
    points: tuple[Point, ...] = ()  # the grades of the case that was made, if one was
    story: str = ""  # what really happened


class Author(str, Enum):
    """Who worded a reply."""

    CORE = "core"
    ACTOR = "actor"


class Fault(str, Enum):
    """Why an actor's line was not spoken."""

    SILENT = "silent"  # it gave none
    FORM = "form"  # markup, a stage direction, or too many words
    ROLE = "role"  # it is not the suspect who speaks
    POLARITY = "polarity"  # a yes or a no has changed
    DROPS = "drops"  # something that the core said is missing
    ADDS = "adds"  # a person, place, time, amount or deed that the core did not give
    ADMITS = "admits"
    CONTRADICTS = "contradicts"


@dataclass(frozen=True)
class Take:
    """What came of asking an actor for a line. One that failed is not kept."""

    script: str  # the core's own words
    line: str = ""  # the actor's, if they were spoken
    fault: Fault | None = None
    improvised: bool = False  # the core had no answer, and the line is now pinned


@dataclass(frozen=True)
class TurnRecord:
    number: int  # 0 is the opening
    suspect: str  # who sits in the room after the turn
    given: Given
    reply: str
    act: Act
    steps: tuple[Step, ...] = ()
    feeling: Feeling = Feeling()
    lawyer: bool = False  # he has asked for one, in this turn or before
    ending: Ending | None = None
    take: Take | None = None  # if an actor was asked for the line

    @property
    def author(self) -> Author:
        return Author.ACTOR if self.take and self.take.line else Author.CORE

    @property
    def script(self) -> str:
        """The reply in the core's words, whoever spoke it."""
        return self.take.script if self.take else self.reply

    @property
    def narrated(self) -> bool:
        return all(step.narrated for step in self.steps)
