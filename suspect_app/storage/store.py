"""Every conversation's Rasa events, with an index that makes its present state cheap to read."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.engine import Connection

from suspect_app.settings import DATABASE_URL
from suspect_app.storage import schema
from suspect_app.storage.database import Database, Postgresql, Sqlite, StorageError
from suspect_app.storage.games import Event, Game, games_in
from suspect_app.storage.index import Events, insert_events
from suspect_app.storage.migration import stored_format, upgrade
from suspect_app.storage.schema import (
    FORMAT,
    conversations,
    corrections,
    formats,
    games,
    receipts,
    slots,
)

FILE_NAME = "interviews.db"

# What every turn runs is built once.
_WHO = bindparam("who")
_LOG = schema.events.c
_EVENTS = select(_LOG.data).where(_LOG.sender == _WHO)
_RECENT = _EVENTS.where(_LOG.kind != "slot").order_by(_LOG.position.desc()).limit(bindparam("most"))
# A subquery and not a join, which a planner may run by walking all the events.
_SLOTS = (
    select(_EVENTS.where(_LOG.position == slots.c.position).scalar_subquery())
    .where(slots.c.sender == _WHO)
    .order_by(slots.c.position)
)
_LENGTH = select(conversations.c.length).where(conversations.c.sender == _WHO)
_EXTEND = conversations.update().where(conversations.c.sender == _WHO)
_GAME = select(games.c.number).where(games.c.sender == _WHO)
_CURRENT_GAME = _GAME.order_by(games.c.position.desc()).limit(1)
_STANDING = select(_LENGTH.scalar_subquery(), _CURRENT_GAME.scalar_subquery())


@dataclass(frozen=True)
class Conversation:
    """All of one sender's interviews. Times are seconds since the epoch."""

    sender: str
    started: float
    updated: float  # by a turn or a correction


@dataclass(frozen=True)
class Present:
    """Enough of a conversation to take its next turn."""

    length: int  # of the whole conversation, in events
    recent: list[Event]  # its last events, without those that set slots
    slots: list[Event]  # the last event that set each slot
    game: int | None  # the number of the game that they belong to

    @property
    def values(self) -> dict[str, Any]:
        return {event["name"]: event["value"] for event in self.slots}


def open_store(data: Path, *, create: bool = True) -> Store:
    """PostgreSQL if its variable is set, and otherwise SQLite in the folder `data`."""
    if url := os.environ.get(DATABASE_URL):
        if not url.startswith(("postgresql://", "postgres://")):
            raise StorageError(f"{DATABASE_URL} must look like postgresql://USER@HOST/DATABASE.")
        return Store(Postgresql(url), create=create)
    if create:
        data.mkdir(parents=True, exist_ok=True)
    elif not (data / FILE_NAME).is_file():
        raise StorageError(f"No interviews are stored in {data}. Name their folder with --data.")
    return Store(Sqlite(data / FILE_NAME), create=create)


class Store:
    """Each method is one transaction, blocks, and raises `StorageError` if it fails.

    Without `create`, a database of an earlier format stays as it is until something is written.
    """

    def __init__(self, database: Database, *, create: bool = True) -> None:
        self.database = database
        with database.transaction(write=create) as connection:
            if create:
                self._upgrade(connection)
            found = stored_format(connection)
        if found is None:
            raise StorageError(f"No interviews are stored in {database.name}.")
        self._outdated = found < FORMAT
        self.check()

    def check(self) -> None:
        (found,) = self._values(select(formats.c.version))
        if found > FORMAT:
            raise StorageError(
                f"{self.database.name} is in format {found}, and this release reads up to "
                f"{FORMAT}. Upgrade Virtual Suspect."
            )

    def conversations(self) -> list[Conversation]:
        each = conversations.c
        query = select(each.sender, each.started, each.updated).order_by(each.started)
        with self.database.transaction() as connection:
            return [Conversation(*row) for row in connection.execute(query)]

    def events(self, sender: str) -> list[Event]:
        return _decoded(self._values(_EVENTS.order_by(_LOG.position), who=sender))

    def games(self, sender: str) -> list[Game]:
        """All of the sender's, the oldest first. This reads the whole conversation."""
        return games_in(self.events(sender))

    def count_games(self, sender: str) -> int:
        return len(self._values(_GAME, who=sender))

    def current_game(self, sender: str) -> int | None:
        """The number of the game that the sender last opened or resumed."""
        return next(iter(self._values(_CURRENT_GAME, who=sender)), None)

    def slots(self, sender: str) -> dict[str, Any]:
        return self.present(sender, 0).values

    def present(self, sender: str, recent: int) -> Present:
        with self.database.transaction() as connection:
            last = _decoded(connection.scalars(_RECENT, {"who": sender, "most": recent}))
            values = _decoded(connection.scalars(_SLOTS, {"who": sender}))
            length, game = connection.execute(_STANDING, {"who": sender}).one()
            return Present(length or 0, last[::-1], values, game)

    def append(
        self, sender: str, events: Events, *, after: int | None = None, delivery: str | None = None
    ) -> int:
        """Keeps all of the events or none, and returns the conversation's new length.

        `after` is the length that the writer saw. If it has changed since, the events answer a
        state that is gone, and are refused.
        """
        with self.writing() as connection:
            start = connection.scalar(_LENGTH, {"who": sender}) or 0
            if after is not None and after != start:
                raise StorageError(f"Another process changed the conversation of {sender}.")
            _write(connection, sender, events, start)
            if delivery is not None:
                connection.execute(receipts.insert(), {"sender": sender, "delivery": delivery})
        return start + len(events)

    def replace(self, sender: str, events: Events) -> None:
        """Makes these the whole conversation. Its releases and corrections go with the old."""
        with self.writing() as connection:
            for table in (schema.events, slots, games, corrections):
                connection.execute(table.delete().where(table.c.sender == sender))
            _write(connection, sender, events, 0)
        self.database.flush()

    def has_answered(self, sender: str, delivery: str) -> bool:
        query = select(receipts.c.sender).filter_by(sender=sender, delivery=delivery)
        return bool(self._values(query))

    def release(self, sender: str, game: int, released: bool = True) -> None:
        """Lets the sender see a withheld debrief, or withholds it again."""
        with self.writing() as connection:
            chosen = games.update().where(games.c.sender == sender, games.c.number == game)
            connection.execute(chosen.values(released=released))

    def released(self, sender: str) -> set[int]:
        """The numbers of the games whose debriefs the host has released."""
        return set(self._values(_GAME.where(games.c.released), who=sender))

    def all_released(self) -> set[tuple[str, int]]:
        """The sender and the number of each released game."""
        query = select(games.c.sender, games.c.number).where(games.c.released)
        with self.database.transaction() as connection:
            return set(map(tuple, connection.execute(query)))

    def correct(self, sender: str, game: int, turn: int, label: object | None) -> None:
        """Keeps a trainer's label for a turn, as JSON. None takes the correction back."""
        key = {"sender": sender, "game": game, "turn": turn}
        with self.writing() as connection:
            connection.execute(_EXTEND, {"who": sender, "updated": time.time()})
            own = _GAME.where(games.c.number == game).with_for_update()
            if connection.scalar(own, {"who": sender}) is None:
                raise StorageError("That interview has been deleted.")
            connection.execute(corrections.delete().filter_by(**key))
            if label is not None:
                connection.execute(corrections.insert(), {**key, "label": json.dumps(label)})

    def corrections(self, sender: str) -> dict[int, dict[int, Any]]:
        """The labels that `correct` was given, by game and turn."""
        found: dict[int, dict[int, Any]] = {}
        for row in self.rows(select(corrections).filter_by(sender=sender)):
            found.setdefault(row.game, {})[row.turn] = json.loads(row.label)
        return found

    def rows(self, query: Any) -> list[Any]:
        """Of a table that earlier formats lack. A database in one of those has none."""
        with self.database.transaction() as connection:
            if self._outdated and stored_format(connection) != FORMAT:
                return []
            return list(connection.execute(query))

    def delete(self, sender: str) -> bool:
        """Whether there was such a conversation. None of its text stays in SQLite's files."""
        with self.writing() as connection:
            existed = connection.scalar(_LENGTH, {"who": sender}) is not None
            for table in schema.metadata.tables.values():
                if "sender" in table.c:
                    connection.execute(table.delete().where(table.c.sender == sender))
        if not self.database.flush():
            raise StorageError(
                f"The interviews are deleted, but another program is reading {self.database.name}, "
                "so their text stays in its files until that program and the server have stopped."
            )
        return existed

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.database.transaction(write=True) as connection:
            if self._outdated:
                self._upgrade(connection)
            yield connection

    def _upgrade(self, connection: Connection) -> None:
        self.database.exclude_others(connection)
        upgrade(connection)

    def _values(self, query: Any, **parameters: object) -> list[Any]:
        with self.database.transaction() as connection:
            return list(connection.scalars(query, parameters))


def _write(connection: Connection, sender: str, events: Events, start: int) -> None:
    now = time.time()
    changes = {"updated": now, "length": start + len(events)}
    if not connection.execute(_EXTEND, {"who": sender, **changes}).rowcount:
        connection.execute(conversations.insert(), {"sender": sender, "started": now, **changes})
    insert_events(connection, sender, events, start)


def _decoded(texts: Iterable[str]) -> list[Event]:
    return [json.loads(text) for text in texts]
