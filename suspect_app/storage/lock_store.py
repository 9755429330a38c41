"""Rasa's lock store: one turn at a time in a conversation, however many servers there are."""

from __future__ import annotations

import asyncio
import os
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

from rasa.core.lock_store import LockStore
from sqlalchemy import func, select
from sqlalchemy.exc import DBAPIError

from suspect_app.settings import DATABASE_URL
from suspect_app.storage.database import Postgresql, StorageError

PATIENCE = 30  # seconds; longer than any turn may take
POLL = 0.01


class ConversationLocks(LockStore):
    """Messages queue in order within a server, and take an advisory lock between servers.

    SQLite serves one machine and has no such lock. If two servers share a file there, the store
    refuses the later of two turns that overlap.
    """

    def __init__(self, **_: object) -> None:
        super().__init__()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        url = os.environ.get(DATABASE_URL)
        self._advisory = AdvisoryLocks(Postgresql(url)) if url else None

    @asynccontextmanager
    async def lock(self, conversation_id: str, *_: object, **__: object) -> AsyncIterator[None]:
        async with self._queues.setdefault(conversation_id, asyncio.Lock()):
            if self._advisory is None:
                yield
            else:
                async with self._advisory.holding(conversation_id):
                    yield


class AdvisoryLocks:
    """PostgreSQL frees these when their connection ends, so a killed server blocks nobody.

    One connection holds all of a server's locks, so it only ever tries for one and never waits.
    """

    def __init__(self, database: Postgresql) -> None:
        self._database = database
        self._connection: Any = None
        self._one_thread = threading.Lock()

    @asynccontextmanager
    async def holding(self, name: str) -> AsyncIterator[None]:
        deadline = time.monotonic() + PATIENCE
        try:
            while not await asyncio.to_thread(self._call, "pg_try_advisory_lock", name):
                if time.monotonic() > deadline:
                    raise StorageError(f"Another server keeps the conversation of {name} locked.")
                await asyncio.sleep(POLL)
            yield
        finally:
            with suppress(StorageError):  # the lock went with the connection
                await asyncio.to_thread(self._call, "pg_advisory_unlock", name)

    def _call(self, function: str, name: str) -> bool:
        query = select(getattr(func, function)(func.hashtextextended(name, 0)))
        with self._one_thread, self._database.reporting():
            try:
                return self._ask(query)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # Locks go with a dropped connection. The store then refuses a turn that was overtaken.
            return self._ask(query)

    def _ask(self, query: Any) -> bool:
        if self._connection is None:
            self._connection = self._database.engine.connect()
        with self._connection.begin():  # the locks belong to the session, and outlast this
            return bool(self._connection.scalar(query))
