"""Queries and their answers."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span

# Topics that he knows of any entity, beside its facts.
NAME = "name"
LOCATION = "location"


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
    AT = "at"  # it happens in one of the places, and is no journey out of it
    TO = "to"  # a journey that ends in one of the places, or an event with such a theme
    FROM = "from"  # a journey that starts in one of the places
    JOURNEY = "journey"
    WORDS = "words"  # each value, or one of its alternatives "a|b", is in the role's wording
    # These test an occasion: the events that meet the other conditions and follow without a gap.
    DURING = "during"  # it overlaps the span
    BEGINS = "begins"
    ENDS = "ends"
    LASTS = "lasts"  # for about as many minutes as the value says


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
    pick: int | None = None  # which occasion, in order of time: 0 the first, -1 the last
    unless: tuple[Condition, ...] = ()  # an event that meets all of these makes the answer no

    @property
    def places(self) -> list[str]:
        """Those that it names as the scene."""
        return [key for c in self.conditions if c.operator is Operator.AT for key in c.values]

    def has(self, operator: Operator) -> bool:
        return any(each.operator is operator for each in self.conditions)


@dataclass(frozen=True)
class Answer:
    query: Query
    events: tuple[Event, ...] = ()  # those that match
    instead: tuple[Event, ...] = ()  # without a match: near misses, offered as a correction
    missed: Condition | None = None  # the condition that the near misses fail
    topics: tuple[str, ...] = ()  # the facts asked for that he knows
    confirmed: bool = False  # those facts meet the query's conditions

    @property
    def yes(self) -> bool:
        return bool(self.events) or self.confirmed
