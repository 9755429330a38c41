"""Queries and their answers."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span


class Focus(str, Enum):
    """What is asked for."""

    VERIFY = "verify"
    TIME = "time"
    END = "end"
    DURATION = "duration"
    COUNT = "count"
    PLACE = "place"
    SUBJECT = "subject"
    AGENT = "agent"
    THEME = "theme"
    REASON = "reason"
    MANNER = "manner"
    ACTION = "action"
    ACCOUNT = "account"
    FACT = "fact"


class Operator(str, Enum):
    EQUAL = "equal"  # the role holds one of the values; without a role, any role does
    BETWEEN = "between"  # the event overlaps the span
    EXISTS = "exists"  # the role is filled
    ALONE = "alone"
    EXCEPT = "except"  # the role holds something other than the values
    EVENT = "event"  # the event's id is one of the values


@dataclass(frozen=True)
class Condition:
    operator: Operator
    role: Role | None = None
    values: tuple[str, ...] = ()  # entity ids, actions, reasons or event ids
    span: Span | None = None


@dataclass(frozen=True)
class Query:
    """Asks about the events that meet every condition, or, with `about`, for knowledge."""

    focus: Focus
    conditions: tuple[Condition, ...] = ()
    about: str | None = None  # an entity's id
    topics: tuple[str, ...] = ()  # keys of its facts
    pick: int | None = None  # which of the matches, in order of time: 0 the first, -1 the last


@dataclass(frozen=True)
class Answer:
    query: Query
    events: tuple[Event, ...] = ()  # those that match
    instead: tuple[Event, ...] = ()  # without a match: near misses, offered as a correction
    missed: Condition | None = None  # the condition that the near misses fail
    topics: tuple[str, ...] = ()  # the facts asked for that he knows
