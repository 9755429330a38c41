"""Writes events, and keeps the tables that index them in step."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import bindparam, func, select
from sqlalchemy.engine import Connection

from suspect_app.storage import schema
from suspect_app.storage.games import RECORD, game_resumed, opens_game
from suspect_app.storage.schema import games, slots

Events = Sequence[Mapping[str, Any]]

_CLEARS_SLOTS = {"restart", "reset_slots", "session_started"}
# What every turn runs is built once.
_ADD_EVENT = schema.events.insert()
_ADD_SLOT = slots.insert()
_CLEAR_SLOTS = slots.delete().where(slots.c.sender == bindparam("sender"))
_CLEAR_SLOT = _CLEAR_SLOTS.where(slots.c.name == bindparam("name"))


def insert_events(connection: Connection, sender: str, events: Events, start: int) -> None:
    if not events:
        return
    rows = [
        {
            "sender": sender,
            "position": position,
            "kind": event["event"],
            "data": json.dumps(event, separators=(",", ":")),
        }
        for position, event in enumerate(events, start)
    ]
    connection.execute(_ADD_EVENT, rows)
    _index_slots(connection, sender, events, start)
    index_games(connection, sender, events, start)


def index_games(connection: Connection, sender: str, events: Events, start: int) -> None:
    for position, event in enumerate(events, start):
        if opens_game(event):
            count = connection.scalar(select(func.count()).where(games.c.sender == sender))
            opened = {"sender": sender, "number": count + 1, "position": position}
            connection.execute(games.insert(), opened)
        elif event.get("name") == RECORD and (number := game_resumed(event)):
            resumed = games.update().where(games.c.sender == sender, games.c.number == number)
            connection.execute(resumed.values(position=position))


def _index_slots(connection: Connection, sender: str, events: Events, start: int) -> None:
    latest: dict[str, int] = {}
    for position, event in enumerate(events, start):
        if event["event"] == "slot":
            latest[event["name"]] = position
        elif event["event"] in _CLEARS_SLOTS:
            latest.clear()
            connection.execute(_CLEAR_SLOTS, {"sender": sender})
    if latest:
        connection.execute(_CLEAR_SLOT, [{"sender": sender, "name": name} for name in latest])
        rows = [{"sender": sender, "name": name, "position": at} for name, at in latest.items()]
        connection.execute(_ADD_SLOT, rows)
