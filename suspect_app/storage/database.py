"""Transactions on SQLite or PostgreSQL, from any thread, with one kind of error."""

from __future__ import annotations

import sqlite3
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

from suspect_app.errors import CommandError

PATIENCE = 3  # seconds to wait for a locked or distant database


class StorageError(CommandError):
    """The database could not be read or written. Nothing of the transaction was kept."""


class Sql(Protocol):
    """Runs a statement, whose parameters are marked `?`, and gives its rows."""

    def __call__(self, statement: str, /, *parameters: object) -> list[Any]: ...


class Database(ABC):
    name: str
    tables: str  # a query for the names of the tables
    _error: type[Exception]
    _mark: str
    _begin_reading: str
    _begin_writing: str

    def __init__(self) -> None:
        self._idle: deque[Any] = deque()

    @abstractmethod
    def connect(self) -> Any:
        """A new connection on which each statement commits unless a transaction is begun."""

    @abstractmethod
    def exclude_others(self, sql: Sql) -> None:
        """Keeps servers that start together from creating the tables twice."""

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Sql]:
        with self.reporting():
            connection, _ = self.run_on(
                self._borrow(), self._begin_writing if write else self._begin_reading
            )
            try:
                sql = self.sql(connection)
                yield sql
                sql("COMMIT")
            except BaseException:
                connection.close()  # which rolls back
                raise
            self._idle.append(connection)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except self._error as error:
            raise StorageError(f"{self.name}: {' '.join(str(error).split())}") from error

    def sql(self, connection: Any) -> Sql:
        def run(statement: str, /, *parameters: object) -> list[Any]:
            cursor = connection.cursor()
            cursor.execute(statement.replace("?", self._mark), parameters)
            return list(cursor.fetchall()) if cursor.description else []

        return run

    def run_on(self, connection: Any, statement: str, *parameters: object) -> tuple[Any, list[Any]]:
        """Runs a statement, on a new connection if there is none or the server has dropped it.

        Gives the connection that served, and the rows.
        """
        if connection is not None:
            try:
                return connection, self.sql(connection)(statement, *parameters)
            except self._error:
                if not getattr(connection, "closed", False):
                    raise
        connection = self.connect()
        return connection, self.sql(connection)(statement, *parameters)

    def close(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _borrow(self) -> Any:
        try:
            return self._idle.pop()
        except IndexError:
            return None


class Sqlite(Database):
    tables = "SELECT name FROM sqlite_master"
    _error = sqlite3.Error
    _mark = "?"
    _begin_reading = "BEGIN"
    _begin_writing = "BEGIN IMMEDIATE"

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.name = str(file)

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.name, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA journal_mode = WAL")  # readers never hold up a turn
        connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut
        connection.execute("PRAGMA secure_delete = ON")  # a deleted interview leaves the file
        return connection

    def exclude_others(self, sql: Sql) -> None:
        """A writing transaction is already the only one."""


class Postgresql(Database):
    name = "PostgreSQL"  # never the address, which may hold a password
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    _mark = "%s"
    _begin_reading = "BEGIN ISOLATION LEVEL REPEATABLE READ"
    _begin_writing = "BEGIN"
    # With these, the server notices within 20 s that a machine has vanished, and frees its locks.
    _SESSION = (
        f"SET lock_timeout = '{PATIENCE}s'; SET tcp_keepalives_idle = 10; "
        "SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3"
    )

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            import psycopg2
        except ImportError as error:
            raise StorageError("PostgreSQL needs: pip install psycopg2-binary") from error
        self._driver = psycopg2
        self._error = psycopg2.Error
        self._url = url

    def connect(self) -> Any:
        connection = self._driver.connect(
            self._url, connect_timeout=PATIENCE, tcp_user_timeout=5000 * PATIENCE
        )
        connection.autocommit = True
        connection.cursor().execute(self._SESSION)
        return connection

    def exclude_others(self, sql: Sql) -> None:
        # The form with two keys shares no lock with the conversations, which use one.
        sql("SELECT pg_advisory_xact_lock(hashtext('suspect_format'), 0)")
