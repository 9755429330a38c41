"""Databases as earlier releases wrote them. Add a dump for each new format, and never edit one."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from suspect_app.reports.access import for_host
from suspect_app.research.archive import interviews
from suspect_app.storage.store import FILE_NAME, open_store
from tests.servers import SUSPECT, says_yes


def restore(dump, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.executescript(Path(__file__).with_name(f"format-{dump}.sql").read_text())


@pytest.fixture
def old_store(tmp_path):
    """One interview of the painting case, in which he gave an alibi and then confessed."""
    restore("1", tmp_path)
    return open_store(tmp_path)


def test_several_games_of_one_player_open_with_their_debriefs(tmp_path):
    restore("1-several", tmp_path)
    store = open_store(tmp_path)
    found = list(interviews(store))
    assert [each.case for each in found] == ["painting", "necklace", "painting"]
    assert [each.outcome for each in found] == ["convicted", None, "wrongly_released"]
    assert [len(each.records) for each in found] == [3, 2, 2]
    assert for_host(found[0]).result != for_host(found[2]).result
    assert (store.current_game("regular"), store.released("regular")) == (3, {3})


def test_a_game_that_was_resumed_opens_as_the_one_in_play(tmp_path):
    restore("2", tmp_path)
    store = open_store(tmp_path)
    found = [(each.case, each.outcome, len(each.records)) for each in interviews(store)]
    assert found == [("necklace", None, 2), ("painting", "convicted", 2)]
    assert (store.current_game("regular"), store.released("regular")) == (1, {2})


def test_a_game_that_an_earlier_release_set_aside_can_be_resumed(tmp_path, server, player):
    restore("1-several", tmp_path)
    server.store.append(player.sender, open_store(tmp_path).events("regular"))
    assert "Case solved" in player.say("debrief game 1").text
    assert "Necklace" in player.say("resume").text
    assert "Barker" in player.say("What is your name?").text


def test_a_command_can_release_a_debrief_before_any_server_has_upgraded(tmp_path):
    restore("1-several", tmp_path)
    store = open_store(tmp_path, create=False)
    store.release("regular", 1)
    assert store.released("regular") == {1, 3}


def test_a_read_only_copy_is_listed(tmp_path):
    restore("1-several", tmp_path)
    (tmp_path / FILE_NAME).chmod(0o444)
    tmp_path.chmod(0o555)
    as_user = ["unshare", "--map-user=1"] if os.geteuid() == 0 else []  # root can write anywhere
    listed = subprocess.check_output([*as_user, *SUSPECT, "logs", "--data", tmp_path], text=True)
    assert listed.count("Ann") == 3


def test_its_turns_can_be_read(old_store):
    (stored,) = interviews(old_store)
    assert [record.number for record in stored.records] == [0, 1, 2, 3]
    assert "at home" in stored.records[1].reply
    assert "theft" in stored.load().confessed("peter")


def test_its_interview_can_be_carried_on(old_store, server, player):
    server.store.append(player.sender, old_store.events("fixture"))
    assert says_yes(player.say("Did you steal the painting?"))
    assert says_yes(player.say("Did you buy a gun?")) is False
