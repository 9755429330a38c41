import asyncio
import subprocess
import sys

import pytest

from suspect_app.settings import DATABASE_URL
from suspect_app.storage import lock_store
from suspect_app.storage.database import Postgresql, StorageError
from suspect_app.storage.lock_store import ConversationLocks
from suspect_app.storage.store import Store

HOLDER = """
import sys, psycopg2
connection = psycopg2.connect(sys.argv[1])
connection.cursor().execute("SELECT pg_advisory_lock(hashtextextended('ann', 0))")
print("held", flush=True)
input()
"""


async def enter(locks, name):
    async with locks.lock(name):
        return name


def test_one_senders_turns_go_in_order_and_another_sender_does_not_wait():
    async def play():
        locks, done = ConversationLocks(), []

        async def turn(number):
            async with locks.lock("ann"):
                done.append(number)

        async with locks.lock("ann"):
            queued = asyncio.gather(*map(turn, range(5)))
            await asyncio.sleep(0)
            done.append(await enter(locks, "bob"))
        await queued
        return done

    assert asyncio.run(play()) == ["bob", 0, 1, 2, 3, 4]


def test_servers_on_postgresql_lose_no_update(postgresql, monkeypatch):
    monkeypatch.setenv(DATABASE_URL, postgresql)
    total = 0

    async def add_one(locks):
        nonlocal total
        async with locks.lock("shared"):
            seen = total
            await asyncio.sleep(0.002)
            total = seen + 1

    async def play():
        await asyncio.gather(*map(add_one, [ConversationLocks() for _ in range(3)] * 10))

    asyncio.run(play())
    assert total == 30


def test_a_lock_is_freed_when_its_holder_is_killed(postgresql, monkeypatch):
    monkeypatch.setenv(DATABASE_URL, postgresql)
    locks = ConversationLocks()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, postgresql], **pipes) as holder:
        holder.stdout.readline()
        with monkeypatch.context() as patch, pytest.raises(StorageError, match="locked"):
            patch.setattr(lock_store, "PATIENCE", 0.05)
            asyncio.run(enter(locks, "ann"))
        holder.kill()
    assert asyncio.run(enter(locks, "ann")) == "ann"


def test_connections_that_postgresql_dropped_while_idle_cost_no_turn(postgresql, monkeypatch):
    monkeypatch.setenv(DATABASE_URL, postgresql)
    locks, store = ConversationLocks(), Store(Postgresql(postgresql))
    asyncio.run(enter(locks, "ann"))
    with Postgresql(postgresql).transaction() as connection:
        dropped = connection.exec_driver_sql(
            """SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
               WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""
        ).all()
    assert len(dropped) >= 2
    assert asyncio.run(enter(locks, "ann")) == "ann"
    assert store.append("after the drop", [{"event": "user"}]) == 1
