"""Every conversation's Rasa events, with an index that makes its present state cheap to read."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from suspect_app.settings import DATABASE_URL
from suspect_app.storage.database import Database, Postgresql, Sql, Sqlite, StorageError

FORMAT = 1
FILE_NAME = "interviews.db"
_SCHEMA = Path(__file__).with_name("schema.sql")
_TABLES = ("suspect_events", "suspect_slots", "suspect_receipts", "suspect_conversations")
_CLEARS_SLOTS = {"restart", "reset_slots", "session_started"}
_OPENING = "/start_case"

Event = dict[str, Any]


@dataclass(frozen=True)
class Conversation:
    """All of one sender's interviews. Times are seconds since the epoch."""

    sender: str
    started: float
    updated: float


@dataclass(frozen=True)
class Present:
    """Enough of a conversation to take its next turn."""

    length: int  # of the whole conversation, in events
    recent: list[Event]  # its last events, without those that set slots
    slots: list[Event]  # the last event that set each slot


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
    """Each method is one transaction, blocks, and raises `StorageError` if it fails."""

    def __init__(self, database: Database, *, create: bool = True) -> None:
        self.database = database
        with database.transaction(write=create) as sql:
            database.exclude_others(sql)
            if ("suspect_format",) not in sql(database.tables):
                if not create:
                    raise StorageError(f"No interviews are stored in {database.name}.")
                for statement in _SCHEMA.read_text().split(";"):
                    sql(statement)
        self.check()

    def check(self) -> None:
        ((found,),) = self._read("SELECT version FROM suspect_format")
        if found > FORMAT:
            raise StorageError(
                f"{self.database.name} is in format {found}, and this release reads up to "
                f"{FORMAT}. Upgrade Virtual Suspect."
            )

    def conversations(self) -> list[Conversation]:
        rows = self._read("SELECT sender, started, updated FROM suspect_conversations ORDER BY 2")
        return [Conversation(*row) for row in rows]

    def events(self, sender: str) -> list[Event]:
        query = "SELECT data FROM suspect_events WHERE sender = ? ORDER BY position"
        return _decoded(self._read(query, sender))

    def current_events(self, sender: str) -> list[Event]:
        """The events of the sender's latest interview."""
        query = """SELECT data FROM suspect_events JOIN suspect_conversations USING (sender)
                   WHERE sender = ? AND position >= opening ORDER BY position"""
        return _decoded(self._read(query, sender))

    def slots(self, sender: str) -> dict[str, Any]:
        return {event["name"]: event["value"] for event in self.present(sender, 0).slots}

    def present(self, sender: str, recent: int) -> Present:
        with self.database.transaction() as sql:
            last = sql(
                """SELECT data FROM suspect_events WHERE sender = ? AND kind <> 'slot'
                   ORDER BY position DESC LIMIT ?""",
                sender,
                recent,
            )
            # A subquery and not a join, which a planner may run by walking all the events.
            slots = sql(
                """SELECT (SELECT data FROM suspect_events e
                           WHERE e.sender = s.sender AND e.position = s.position)
                   FROM suspect_slots s WHERE sender = ? ORDER BY position""",
                sender,
            )
            return Present(_length(sql, sender), _decoded(last[::-1]), _decoded(slots))

    def append(
        self,
        sender: str,
        events: Sequence[Mapping[str, Any]],
        *,
        after: int | None = None,
        delivery: str | None = None,
    ) -> int:
        """Keeps all of the events or none, and returns the conversation's new length.

        `after` is the length that the writer saw. If it has changed since, the events answer a
        state that is gone, and are refused.
        """
        with self.database.transaction(write=True) as sql:
            start = _length(sql, sender)
            if after is not None and after != start:
                raise StorageError(f"Another process changed the conversation of {sender}.")
            length, now = start + len(events), time.time()
            sql(
                """INSERT INTO suspect_conversations (sender, started, updated, length)
                   VALUES (?, ?, ?, ?) ON CONFLICT (sender)
                   DO UPDATE SET updated = excluded.updated, length = excluded.length""",
                *(sender, now, now, length),
            )
            for position, event in enumerate(events, start):
                _insert(sql, sender, position, event)
            if delivery is not None:
                sql("INSERT INTO suspect_receipts VALUES (?, ?)", sender, delivery)
        return length

    def has_answered(self, sender: str, delivery: str) -> bool:
        query = "SELECT 1 FROM suspect_receipts WHERE sender = ? AND delivery = ?"
        return bool(self._read(query, sender, delivery))

    def release(self, sender: str) -> None:
        """Lets the sender see a withheld debrief of the latest interview."""
        with self.database.transaction(write=True) as sql:
            sql("UPDATE suspect_conversations SET released = 1 WHERE sender = ?", sender)

    def is_released(self, sender: str) -> bool:
        query = "SELECT 1 FROM suspect_conversations WHERE sender = ? AND released = 1"
        return bool(self._read(query, sender))

    def delete(self, sender: str) -> bool:
        """Whether there was such a conversation."""
        with self.database.transaction(write=True) as sql:
            existed = _length(sql, sender) > 0
            for table in _TABLES:
                sql(f"DELETE FROM {table} WHERE sender = ?", sender)
        return existed

    def _read(self, query: str, *parameters: object) -> list[Any]:
        with self.database.transaction() as sql:
            return sql(query, *parameters)


def _length(sql: Sql, sender: str) -> int:
    rows = sql("SELECT length FROM suspect_conversations WHERE sender = ?", sender)
    return int(rows[0][0]) if rows else 0


def _insert(sql: Sql, sender: str, position: int, event: Mapping[str, Any]) -> None:
    kind = event["event"]
    data = json.dumps(event, separators=(",", ":"))
    sql("INSERT INTO suspect_events VALUES (?, ?, ?, ?)", sender, position, kind, data)
    if kind == "slot":
        sql(
            """INSERT INTO suspect_slots VALUES (?, ?, ?)
               ON CONFLICT (sender, name) DO UPDATE SET position = excluded.position""",
            *(sender, event["name"], position),
        )
    elif kind in _CLEARS_SLOTS:
        sql("DELETE FROM suspect_slots WHERE sender = ?", sender)
    elif kind == "user" and (event.get("text") or "").startswith(_OPENING):
        query = "UPDATE suspect_conversations SET opening = ?, released = 0 WHERE sender = ?"
        sql(query, position, sender)


def _decoded(rows: Sequence[Sequence[str]]) -> list[Event]:
    return [json.loads(data) for (data,) in rows]
