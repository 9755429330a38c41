"""A study, as its file states it. It is stored whole, so a class may only gain a default field."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Case
from suspect_core.case.persona import Persona
from suspect_core.moves.settings import Difficulty, Mode

LARGEST_NUMBER = 10**9


class Kind(str, Enum):
    RATING = "rating"
    CHOICE = "choice"
    NUMBER = "number"
    TEXT = "text"


@dataclass(frozen=True)
class Item:
    """What takes one answer. A rating scale has several, and any other question one."""

    id: str  # the question's, and then its own if it has one
    text: str = ""
    reversed: bool = False


@dataclass(frozen=True)
class Question:
    id: str
    kind: Kind
    ask: str
    items: tuple[Item, ...]
    optional: bool = False
    labels: tuple[str, ...] = ()  # one for each point of a rating, some of which may be empty
    options: tuple[str, ...] = ()
    least: float = -LARGEST_NUMBER
    most: float = LARGEST_NUMBER
    whole: bool = False


@dataclass(frozen=True)
class Condition:
    id: str
    case: str
    mode: Mode = Mode.LYING
    difficulty: Difficulty = Difficulty.NORMAL
    variant: str | None = None  # None leaves it to each participant's seed
    persona: Persona | None = None  # of every suspect, and no witness


@dataclass(frozen=True)
class Limit:
    minutes: float | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Study:
    id: str
    title: str
    seed: int
    block: int  # each run of so many participants fills the conditions equally
    consent: tuple[str, ...]  # paragraphs
    conditions: tuple[Condition, ...]
    cases: Mapping[str, Case]
    limit: Limit = Limit()
    instructions: tuple[str, ...] = ()
    thanks: tuple[str, ...] = ()
    before: tuple[Question, ...] = ()
    after: tuple[Question, ...] = ()

    def condition(self, name: str) -> Condition:
        return next(each for each in self.conditions if each.id == name)
