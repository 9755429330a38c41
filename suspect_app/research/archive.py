"""Reads interviews back from the events in Rasa's tracker store."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import cached_property
from typing import Any, TypeVar

import msgspec

from suspect_app.errors import CommandError
from suspect_app.research.remote import is_scripted
from suspect_app.storage.games import Event
from suspect_app.storage.roster import Participant, Roster
from suspect_app.storage.store import Store
from suspect_core.interview.interview import Interview
from suspect_core.moves.record import TurnRecord
from suspect_core.moves.settings import Settings
from suspect_core.state.migration import record_of
from suspect_core.state.state import StateError
from suspect_core.tools.debrief.label import Label

_Read = TypeVar("_Read")


class UnreadableError(CommandError):
    """A stored interview is damaged, or comes from a later release."""


@dataclass(frozen=True)
class _Game:
    """As much of that slot as a list of interviews needs."""

    case: str
    outcome: str | None = None
    variant: str | None = None


@dataclass(frozen=True)
class Stored:
    """One interview. A sender who starts again has several."""

    sender: str
    number: int  # among the sender's, from 1
    latest: bool  # of the sender's
    slots: Mapping[str, Any]  # as its last turn left them
    turns: Sequence[Event]  # the events that set its records
    corrected: Mapping[int, Any] = field(default_factory=dict)  # labels as stored, by turn
    participant: Participant | None = None  # if it was played in a study

    @property
    def player(self) -> str:
        return player_id(self.sender)

    @property
    def id(self) -> str:
        return f"{self.player}-{self.number}"

    @property
    def case(self) -> str:
        return self._read(self.slots.get("game"), _Game).case

    @property
    def variant(self) -> str | None:
        """None if its case had none."""
        return self._read(self.slots.get("game"), _Game).variant

    @property
    def condition(self) -> str | None:
        """None outside a study."""
        return self.participant.condition if self.participant else None

    @property
    def outcome(self) -> str | None:
        """None until it ends."""
        return self._read(self.slots.get("game"), _Game).outcome

    @property
    def scripted(self) -> bool:
        """Whether `evaluate` or `replay` played it, and not a person."""
        return is_scripted(self.sender, _label(self))

    @property
    def played(self) -> bool:
        """Whether a move followed the briefing."""
        return len(self.turns) > 1

    @property
    def settings(self) -> Settings:
        return self._read(self.slots.get("settings"), Settings)

    @property
    def corrections(self) -> dict[int, Label]:
        return self._read(self.corrected, dict[int, Label])

    @property
    def began(self) -> datetime:
        """On the host's clock."""
        return self.times[0].astimezone()

    @cached_property
    def times(self) -> tuple[datetime, ...]:
        return tuple(datetime.fromtimestamp(turn["timestamp"], timezone.utc) for turn in self.turns)

    @cached_property
    def records(self) -> tuple[TurnRecord, ...]:
        with self._reading():
            return tuple(record_of(turn["value"]) for turn in self.turns)

    def load(self) -> Interview:
        try:
            return Interview.load(self.slots)
        except StateError as error:
            raise UnreadableError(f"Interview {self.id} cannot be opened: {error}") from error

    def _read(self, value: object, shape: type[_Read]) -> _Read:
        with self._reading():
            return msgspec.convert(value, shape)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except msgspec.ValidationError as error:
            raise UnreadableError(f"Interview {self.id} is damaged: {error}.") from error


def player_id(sender: str) -> str:
    """Short, and safe to pass round, whereas whoever knows a sender's id can play as them."""
    return hashlib.sha256(sender.encode(errors="replace")).hexdigest()[:8]


def interviews(store: Store) -> Iterator[Stored]:
    """All of them, by sender, the oldest first."""
    for conversation in store.conversations():
        yield from interviews_of(store, conversation.sender)


def interviews_of(store: Store, sender: str) -> list[Stored]:
    games, labels = store.games(sender), store.corrections(sender)
    participant = Roster(store).participant(sender)
    return [
        Stored(
            sender,
            each.number,
            each is games[-1],
            each.slots,
            each.turns,
            labels.get(each.number, {}),
            participant,
        )
        for each in games
    ]


def find(store: Store, name: str) -> list[Stored]:
    """Those with this interview id, player id, sender id or, failing those, trainee's label."""
    for conversation in store.conversations():
        sender = conversation.sender
        if name in (sender, player_id(sender)):
            found = interviews_of(store, sender)
            break
        if name.rpartition("-")[0] == player_id(sender):
            found = [each for each in interviews_of(store, sender) if each.id == name]
            break
    else:
        found = [each for each in interviews(store) if name.strip() and _has_label(each, name)]
    if not found:
        raise CommandError(f"No interview has the id or label {name!r}. See `suspect logs`.")
    return found


def find_one(store: Store, name: str) -> Stored:
    """The latest of one player's. A label that several players share is refused."""
    found = find(store, name)
    if len({each.sender for each in found}) > 1:
        ids = ", ".join(each.id for each in found)
        raise CommandError(f"Several players have the label {name!r}. Name one of {ids}.")
    return found[-1]


def attempt(stored: Stored, own: Iterable[Stored]) -> int:
    """Which of its trainee's tries at its case it is, from 1. `own` are all of its sender's.

    They count in the order of their last moves, since an early one may be resumed after the debrief
    of a later one. Trainees may share a computer, and so a sender, under labels of their own.
    """
    tries = 1
    for earlier in own:
        with suppress(UnreadableError):
            same_case = earlier.played and earlier.case == stored.case
            if same_case and earlier.times[-1] < stored.times[-1]:
                tries += _has_label(earlier, _label(stored))
    return tries


def _label(stored: Stored) -> str:
    try:
        return stored.settings.label or ""
    except UnreadableError:
        return ""


def _has_label(stored: Stored, name: str) -> bool:
    return _label(stored).casefold().split() == name.casefold().split()
