"""Databases as earlier releases wrote them. Add a dump for each new format, and never edit one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from suspect_app.research.archive import interviews
from suspect_app.storage.store import FILE_NAME, FORMAT, open_store
from tests.servers import says_yes


@pytest.fixture(params=range(1, FORMAT + 1))
def old_store(request, tmp_path):
    """One interview of the painting case, in which he gave an alibi and then confessed."""
    dump = Path(__file__).with_name(f"format-{request.param}.sql")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(dump.read_text())
    return open_store(tmp_path)


def test_its_turns_can_be_read(old_store):
    (stored,) = interviews(old_store)
    assert [record.number for record in stored.records] == [0, 1, 2, 3]
    assert "at home" in stored.records[1].reply
    assert "theft" in stored.load().confessed("peter")


def test_its_interview_can_be_carried_on(old_store, server, player):
    server.store.append(player.sender, old_store.events("fixture"))
    assert says_yes(player.say("Did you steal the painting?"))
    assert says_yes(player.say("Did you buy a gun?")) is False
