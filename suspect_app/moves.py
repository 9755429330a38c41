"""The slash intents that a player may send, and what each does to an interview."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Annotated

import msgspec

from suspect_app.errors import Refusal
from suspect_core import Interview
from suspect_core.moves.settings import Difficulty, Mode
from suspect_core.moves.view import Reply

Name = Annotated[str, msgspec.Meta(max_length=200)]
Answer = Annotated[str, msgspec.Meta(max_length=300)]
Seed = Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]


class _Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Start(_Move, frozen=True):
    """What is left out falls to the host's locks, and then to the defaults."""

    case: Name | None = None
    mode: Mode | None = None
    seed: Seed | None = None
    difficulty: Difficulty | None = None
    all_evidence: bool = False
    suspect: Name | None = None
    label: Name | None = None
    variant: Name | None = None


class _InGame(_Move, frozen=True, kw_only=True):
    game: int | None = None  # the move is refused if another is in play


class Present(_InGame, frozen=True):
    evidence: Name | int


class Check(_InGame, frozen=True):
    claim: Name | int


class Compare(_InGame, frozen=True):
    one: Name | int  # each is a claim or an item
    other: Name | int


class Catch(_InGame, frozen=True):
    words: Name


class Switch(_InGame, frozen=True):
    suspect: Name


class Charge(_InGame, frozen=True):
    suspect: Name | None  # null releases everyone
    how: Answer = ""
    why: Answer = ""
    evidence: tuple[Name | int, ...] = ()


class Hint(_InGame, frozen=True):
    pass


class ListGames(_Move, frozen=True):
    pass


class Resume(_Move, frozen=True):
    game: int | None = None  # by default, the open game that was last set aside


class ShowDebrief(_Move, frozen=True):
    game: int | None = None  # by default, the game that ended last


Play = Present | Check | Compare | Catch | Switch | Charge | Hint
Errand = ListGames | Resume | ShowDebrief  # the gate answers these, and they take no turn
Move = Start | Play | Errand

START = "start_case"
MOVES: dict[str, type[Move]] = {
    START: Start,
    "present_evidence": Present,
    "check_claim": Check,
    "compare": Compare,
    "catch_slip": Catch,
    "interview": Switch,
    "charge": Charge,
    "hint": Hint,
    "list_games": ListGames,
    "resume_game": Resume,
    "debrief": ShowDebrief,
}
_CHOICES: dict[str, type[Enum]] = {"mode": Mode, "difficulty": Difficulty}


def intent_of(text: str) -> str | None:
    """The name after the slash, or None for plain words."""
    return text[1:].partition("{")[0].strip() if text.startswith("/") else None


def read_move(text: str) -> Move | None:
    """None for plain words. Raises `Refusal` for any other slash intent, or wrong arguments."""
    intent = intent_of(text)
    if intent is None:
        return None
    _, brace, rest = text.partition("{")
    with _reading(intent):
        move: Move = msgspec.json.decode(brace + rest or "{}", type=MOVES[intent])
    return move


def move_of(intent: str, arguments: object) -> Move:
    """From a message that Rasa holds. Raises `Refusal` as `read_move` does."""
    with _reading(intent):
        move: Move = msgspec.convert(arguments, MOVES[intent])
    return move


def play(interview: Interview, move: Play) -> Reply:
    match move:
        case Present(evidence):
            return interview.present(str(evidence))
        case Check(claim):
            return interview.check(str(claim))
        case Compare(one, other):
            return interview.compare(str(one), str(other))
        case Catch(words):
            return interview.catch(words)
        case Switch(suspect):
            return interview.switch(suspect)
        case Charge(suspect, how, why, evidence):
            return interview.charge(suspect, how=how, why=why, evidence=map(str, evidence))
        case Hint():
            return interview.hint()


@contextmanager
def _reading(intent: str) -> Iterator[None]:
    if intent not in MOVES:
        known = ", ".join(f"/{name}" for name in MOVES)
        raise Refusal(f"There is no such command. Ask in plain words, or use one of: {known}.")
    try:
        yield
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"/{intent} was not understood: {error}. {_usage(intent)}") from error


def _usage(intent: str) -> str:
    keys = [
        f"{key} ({' or '.join(choice.value for choice in _CHOICES[key])})"
        if key in _CHOICES
        else key
        for key in MOVES[intent].__struct_fields__
    ]
    return f"It takes a JSON object with: {', '.join(keys)}." if keys else "It takes nothing."
