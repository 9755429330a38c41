"""How one conversation's events divide into games.

A game opens with the record of turn 0. It is resumed by setting its slots again, each marked with
its number. Every other event belongs to the game that was last opened or resumed.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

RECORD = "last_turn"  # the slot
RESUMES = "resumes_game"  # the key in a slot event's metadata

Event = dict[str, Any]


@dataclass(frozen=True)
class Game:
    number: int  # among the sender's, from 1
    slots: dict[str, Any]  # as its last turn left them
    turns: list[Event]  # the events that set its records


def opens_game(event: Mapping[str, Any]) -> bool:
    return _is_turn(event) and event["value"].get("number") == 0


def game_resumed(event: Mapping[str, Any]) -> int | None:
    number = (event.get("metadata") or {}).get(RESUMES)
    return number if isinstance(number, int) else None


def games_in(events: Iterable[Event]) -> list[Game]:
    games: list[Game] = []
    current: Game | None = None
    slots: dict[str, Any] = {}  # they carry over, since only those that change need be stored
    unsettled: dict[str, Any] = {}  # set in this turn, which may yet prove to open another game
    for event in events:
        resumed = game_resumed(event)
        if current and (event["event"] == "user" or resumed):
            current.slots.update(unsettled)
            unsettled = {}
        if event["event"] != "slot":
            continue
        slots[event["name"]] = event["value"]
        if resumed:
            current = next((game for game in games if game.number == resumed), current)
            continue
        unsettled[event["name"]] = event["value"]
        if opens_game(event):
            current = Game(len(games) + 1, dict(slots), [])
            games.append(current)
        if current and _is_turn(event):
            current.turns.append(event)
    if current:
        current.slots.update(unsettled)
    return games


def _is_turn(event: Mapping[str, Any]) -> bool:
    sets_record = event["event"] == "slot" and event["name"] == RECORD
    return sets_record and isinstance(event["value"], dict) and not game_resumed(event)
