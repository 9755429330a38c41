"""Transactions on SQLite or PostgreSQL, from any thread, with one kind of error."""

from __future__ import annotations

import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import create_engine, func, select
from sqlalchemy.engine import Connection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import QueuePool

from suspect_app.errors import CommandError

PATIENCE = 3  # seconds to wait for a locked or distant database
# A connection for every thread that asks. `future` makes SQLAlchemy 1.4 behave as 2 does.
_ENGINE = {"poolclass": QueuePool, "pool_size": 32, "max_overflow": -1, "future": True}


class StorageError(CommandError):
    """The database could not be read or written. Nothing of the transaction was kept."""


class Database(ABC):
    name: str
    engine: Any

    @abstractmethod
    def _begin(self, connection: Connection, write: bool) -> None:
        """A reader sees one moment of the database throughout."""

    @abstractmethod
    def exclude_others(self, connection: Connection) -> None:
        """Keeps servers that start together from creating the tables twice."""

    @abstractmethod
    def flush(self) -> bool:
        """Leaves no side file with data of its own. False if another process is in the way."""

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        with self.reporting(), self.engine.begin() as connection:
            self._begin(connection, write)
            yield connection

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Gives the driver's words alone: SQLAlchemy's would quote the values, and so secrets."""
        try:
            yield
        except DBAPIError as error:
            raise StorageError(f"{self.name}: {' '.join(str(error.orig).split())}") from None

    def close(self) -> None:
        self.flush()
        self.engine.dispose()


class Sqlite(Database):
    def __init__(self, file: Path) -> None:
        self.name = str(file)
        self._file = file.resolve()
        places = (self._file, self._file.parent)
        self._read_only = file.exists() and not all(os.access(each, os.W_OK) for each in places)
        self.engine = create_engine("sqlite://", creator=self.connect, **_ENGINE)

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._uri(), uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        if not self._read_only:
            connection.execute("PRAGMA journal_mode = WAL")  # readers never hold up a turn
            connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut
            connection.execute("PRAGMA secure_delete = ON")  # a deleted interview leaves the file
        return connection

    def _uri(self) -> str:
        if not self._read_only:
            return self._file.as_uri()
        # Without a log, nobody has the file open, and SQLite must not try to make one.
        has_log = Path(f"{self._file}-wal").exists()
        return f"{self._file.as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"

    def _begin(self, connection: Connection, write: bool) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")

    def exclude_others(self, connection: Connection) -> None:
        """A writing transaction is already the only one."""

    def flush(self) -> bool:
        if self._read_only:
            return False
        with self.reporting(), self.engine.connect() as connection:
            busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        return not busy


class Postgresql(Database):
    name = "PostgreSQL"  # never the address, which may hold a password
    # With these, the server notices within 20 s that a machine has vanished, and frees its locks.
    _SESSION = (
        f"SET lock_timeout = '{PATIENCE}s'; SET tcp_keepalives_idle = 10; "
        "SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3"
    )

    def __init__(self, url: str) -> None:
        self._url = url
        try:
            self.engine = create_engine(
                "postgresql+psycopg2://", creator=self.connect, pool_pre_ping=True, **_ENGINE
            )
        except ImportError as error:
            raise StorageError("PostgreSQL needs: pip install psycopg2-binary") from error

    def connect(self) -> Any:
        """The driver reads the address, so that every form that `psql` takes will do."""
        connection = self.engine.dialect.dbapi.connect(
            self._url, connect_timeout=PATIENCE, tcp_user_timeout=5000 * PATIENCE
        )
        connection.cursor().execute(self._SESSION)
        connection.commit()
        return connection

    def _begin(self, connection: Connection, write: bool) -> None:
        if not write:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")

    def exclude_others(self, connection: Connection) -> None:
        # The form with two keys shares no lock with the conversations, which use one.
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext("suspect_format"), 0)))

    def flush(self) -> bool:
        """Its files are the database server's to keep."""
        return True
