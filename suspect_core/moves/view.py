"""All that a player may see. Nothing here tells a lie from the truth before the ending."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum

from suspect_core.case.model import Gender
from suspect_core.case.span import Span
from suspect_core.moves.argument import Picks
from suspect_core.moves.move import Act
from suspect_core.moves.record import Ending, Feeling, TurnRecord
from suspect_core.moves.settings import Difficulty, Mode


class Finding(str, Enum):
    """What came of checking a claim."""

    NOTHING = "nothing"
    EVIDENCE = "evidence"


@dataclass(frozen=True)
class Exhibit:
    id: str
    name: str
    text: str
    shown: bool = False  # to the suspect who is in the room


@dataclass(frozen=True)
class Note:
    """A claim in the notebook."""

    id: str  # a number, so that "check claim 3" can be said
    suspect: str
    text: str
    span: Span | None  # None if no time was given
    turn: int
    retracted: bool = False
    finding: Finding | None = None  # None until it is checked


@dataclass(frozen=True)
class Portrait:
    id: str
    name: str
    gender: Gender | None
    feeling: Feeling
    lawyer: bool = False  # has asked for one
    confessed: bool = False  # to the crime, truly or falsely
    witness: bool = False  # under no suspicion
    decade: int | None = None  # of the age that he gives when asked: 40 for forty-four


@dataclass(frozen=True)
class View:
    case: str
    title: str
    briefing: str
    now: datetime
    period: Span  # the whole days that the case covers
    mode: Mode
    difficulty: Difficulty
    turn: int
    suspect: str  # who is in the room
    suspects: tuple[Portrait, ...]
    notebook: tuple[Note, ...]
    evidence: tuple[Exhibit, ...]
    checks_left: int
    suggestions: tuple[str, ...]  # things to say next
    ending: Ending | None = None
    picks: Picks = field(default_factory=Picks)  # for the case that goes with a charge
    questions: tuple[str, ...] = ()  # all that he offers to answer; the suggestions draw on them


@dataclass(frozen=True)
class Reply:
    text: str
    act: Act
    evidence: tuple[Exhibit, ...] | None  # all that is held; None unless that has changed
    record: TurnRecord  # private

    @property
    def narrated(self) -> bool:
        """Whether the game speaks, and not the suspect."""
        return self.record.narrated
