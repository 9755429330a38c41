"""All that an interview remembers, and the slots in which it is stored."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

import msgspec

from suspect_core.affect.speaker import Speaker
from suspect_core.affect.temper import Temper
from suspect_core.case.model import Case, Evidence
from suspect_core.deception.ledger import Ledger
from suspect_core.deception.story import Story, story_of
from suspect_core.moves.context import Context
from suspect_core.moves.record import Beliefs, Ending, Outcome, TurnRecord
from suspect_core.moves.settings import Settings
from suspect_core.moves.view import Finding
from suspect_core.state.acting import Acting
from suspect_core.state.casefile import CaseFile, reopen
from suspect_core.state.migration import from_first
from suspect_core.talk.thread import Thread

VERSION = 3  # format 2 reads as it is: this one only adds fields and kinds of move


class StateError(ValueError):
    """The slots hold no interview that this release can open."""


@dataclass(frozen=True)
class Seat:
    """One suspect's side of the conversation."""

    mood: Temper
    beliefs: Beliefs = field(default_factory=Beliefs)
    thread: Thread = field(default_factory=Thread)
    latest_claims: tuple[str, ...] = ()  # what "check that" refers to
    context: Context = field(default_factory=Context)
    acting: Acting = field(default_factory=Acting)


@dataclass(frozen=True)
class Game:
    case: str
    suspect: str  # who is in the room
    turn: int = 0
    outcome: Outcome | None = None
    variant: str | None = None


@dataclass(frozen=True)
class Inquiry:
    """What the interviewer has to work with."""

    held: tuple[str, ...]  # ids of items, in the order gained
    checks_left: int
    shown: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by suspect
    findings: Mapping[str, Finding] = field(default_factory=dict)  # by claim
    asides: Mapping[str, int] = field(default_factory=dict)  # how many each suspect has made
    slipped: tuple[str, ...] = ()  # ids of the slips that were made, and can be caught
    fed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # slips told to each suspect


@dataclass(frozen=True)
class State:
    file: CaseFile
    settings: Settings
    game: Game
    inquiry: Inquiry
    covers: Mapping[str, str]  # packed, by suspect
    seats: Mapping[str, Seat]
    ledger: Ledger = field(default_factory=Ledger)
    last_turn: TurnRecord | None = None

    @property
    def case(self) -> Case:
        return self.file.case

    @property
    def suspect(self) -> str:
        return self.game.suspect

    @property
    def seat(self) -> Seat:
        return self.seats[self.suspect]

    @property
    def story(self) -> Story:
        return self.story_of(self.suspect)

    @property
    def speaker(self) -> Speaker:
        persona = self.file.dossiers[self.suspect].suspect.persona
        return Speaker(persona, self.seat.mood, self.settings.seed)

    @property
    def wording_seed(self) -> int:
        """Goes up by one with each turn, and has no part in choosing lies."""
        return zlib.crc32(f"wording {self.settings.seed}".encode()) + self.game.turn

    @property
    def held(self) -> list[Evidence]:
        return [self.file.items[key] for key in self.inquiry.held]

    @property
    def ending(self) -> Ending | None:
        return self.last_turn.ending if self.last_turn else None

    def story_of(self, suspect: str) -> Story:
        return story_of(self.file.dossiers[suspect], self.covers[suspect])

    def shown_to(self, suspect: str) -> tuple[str, ...]:
        return self.inquiry.shown.get(suspect, ())

    def with_seat(self, **changes: Any) -> State:
        return replace(self, seats={**self.seats, self.suspect: replace(self.seat, **changes)})

    def with_inquiry(self, **changes: Any) -> State:
        return replace(self, inquiry=replace(self.inquiry, **changes))


@dataclass(frozen=True)
class _Stored:
    """The slots beside those of the suspect in the room. The strings are packed."""

    version: int
    case: str
    settings: Settings
    game: Game
    inquiry: Inquiry
    covers: dict[str, str]
    ledger: str
    waiting: dict[str, Any]  # seats
    last_turn: TurnRecord | None


_CONTEXT = tuple(each.name for each in fields(Context))
_SEAT = tuple(each.name for each in fields(Seat) if each.name != "context")
SLOTS = (*(each.name for each in fields(_Stored)), *_SEAT, *_CONTEXT)


def save(state: State) -> dict[str, Any]:
    """Plain JSON values. Apart from the last turn, none grows with the number of turns."""
    waiting = {key: seat for key, seat in state.seats.items() if key != state.suspect}
    stored = _Stored(
        VERSION,
        state.file.saved,
        state.settings,
        state.game,
        state.inquiry,
        dict(state.covers),
        state.ledger.saved,
        waiting,
        state.last_turn,
    )
    slots, seat = msgspec.json.decode(msgspec.json.encode((stored, state.seat)))
    # msgspec leaves out a field that it did not have to set when it loaded the seat.
    return {**dict.fromkeys(SLOTS), **slots, **seat.pop("context"), **seat}


def load(slots: Mapping[str, Any]) -> State:
    version = slots.get("version")
    if not isinstance(version, int):
        raise StateError("No interview has been started.")
    if version > VERSION:
        raise StateError(
            f"This interview is stored in format {version}, and this release reads up to {VERSION}."
        )
    try:
        return _restored(from_first(slots) if version == 1 else slots)
    except (ValueError, TypeError, KeyError, AttributeError, msgspec.ValidationError) as error:
        raise StateError(f"The stored interview is damaged ({error}).") from error


def _restored(slots: Mapping[str, Any]) -> State:
    stored = msgspec.convert(slots, _Stored)
    present = {name: slots.get(name) for name in _SEAT}
    present["context"] = {name: slots[name] for name in _CONTEXT if slots.get(name) is not None}
    seats = {**stored.waiting, stored.game.suspect: present}
    state = State(
        reopen(stored.case),
        stored.settings,
        stored.game,
        stored.inquiry,
        stored.covers,
        {suspect: _seat(seat) for suspect, seat in seats.items()},
        Ledger.restore(stored.ledger),
        stored.last_turn,
    )
    if not state.covers.keys() == state.seats.keys() == state.file.dossiers.keys():
        raise ValueError("its suspects are not those of its case")
    if not state.file.items.keys() >= set(state.inquiry.held):
        raise ValueError("its evidence is not that of its case")
    state.story_of(state.suspect)  # fails now if the cover is damaged, and not in mid-turn
    return state


def _seat(stored: Mapping[str, Any]) -> Seat:
    """A slot added by a later release is empty in an older interview, so has its default."""
    return msgspec.convert({k: value for k, value in stored.items() if value is not None}, Seat)
