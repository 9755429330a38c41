"""Databases as earlier releases wrote them. Add a dump for each new format, and never edit one."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from suspect_app.reports.access import for_host
from suspect_app.research.archive import interviews
from suspect_app.research.export import turns
from suspect_app.research.replay import in_process
from suspect_app.storage.store import FILE_NAME, open_store
from suspect_app.web.transcript import lines_of
from suspect_core import Interview, StateError
from suspect_core.state.state import VERSION
from suspect_core.tools.debrief.label import Conduct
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


def test_a_correction_opens_and_is_followed(tmp_path):
    restore("3", tmp_path)
    (stored,) = interviews(open_store(tmp_path))
    corrected = for_host(stored).transcript[1].label
    assert (corrected.corrected, corrected.conduct) == (True, (Conduct.THREAT,))


@pytest.mark.parametrize("dump", ["1-several", "2"])
@pytest.mark.parametrize("by_a_server", [False, True])
def test_an_earlier_format_takes_corrections_and_loses_nothing(tmp_path, dump, by_a_server):
    restore(dump, tmp_path)
    before = open_store(tmp_path, create=False)
    events = before.events("regular")
    assert before.corrections("regular") == {}

    store = open_store(tmp_path, create=by_a_server)
    store.correct("regular", 2, 1, "a label")
    assert store.corrections("regular") == before.corrections("regular") == {2: {1: "a label"}}
    assert store.events("regular") == events
    assert store.released("regular") == ({2} if dump == "2" else {3})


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


def test_the_players_words_are_in_its_export_and_its_transcript(old_store):
    (stored,) = interviews(old_store)
    asked = next(e["text"] for e in old_store.events("fixture")[::-1] if is_in_words(e))
    assert asked in [row.question for row in turns(stored)]
    view = stored.load().view()
    assert asked in [line.text for record in stored.records for line in lines_of(record, view)]


def is_in_words(event):
    return event["event"] == "user" and not event["text"].startswith("/")


def test_a_replay_reads_its_words_anew(old_store):
    (stored,) = interviews(old_store)
    _, (alibi, act), *_ = in_process(stored, stored.load().case)
    assert ("home" in alibi, act) == (True, "answer")


@pytest.fixture
def mid_interview():
    """Owen was asked where he was at 11 pm, "and at 3 pm?". Now Dana has been asked the first."""
    return json.loads(Path(__file__).with_name("interview-1-several.json").read_text())


def test_each_suspect_takes_a_follow_up_to_a_question_of_format_1(mid_interview, server, player):
    slots = mid_interview | {"clock": "2023-10-15T10:00:00"}
    events = [{"event": "slot", "name": k, "value": v, "timestamp": 1} for k, v in slots.items()]
    server.store.append(player.sender, [*events, {"event": "action", "name": "action_listen"}])
    interview = Interview.load(mid_interview)

    def follow_up(words):
        reply = interview.say(words)
        assert player.say(words).text == reply.text
        assert reply.record.steps[-1].query.focus.value == "place"
        return reply.text

    follow_up("And at 8 pm?")
    interview.switch("owen")
    player.say('/interview{"suspect": "owen"}')
    assert "weir" in follow_up("And at 11 pm?")
    assert server.store.slots(player.sender)["version"] == VERSION


@pytest.mark.parametrize(
    "damage", [{"last_clause": {"mood": 7}}, {"last_clause": []}, {"last_time": 5}]
)
@pytest.mark.parametrize("waiting", [False, True])
def test_a_damaged_context_is_an_error(mid_interview, damage, waiting):
    (mid_interview["waiting"]["owen"]["context"] if waiting else mid_interview).update(damage)
    with pytest.raises(StateError, match="damaged"):
        Interview.load(mid_interview)
