"""The store keeps the same promises on SQLite and on PostgreSQL."""

import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from suspect_app.settings import DATABASE_URL
from suspect_app.storage import database
from suspect_app.storage.database import Postgresql, StorageError
from suspect_app.storage.games import RECORD, RESUMES
from suspect_app.storage.schema import FORMAT
from suspect_app.storage.store import FILE_NAME, Store, open_store


def said(text):
    return {"event": "user", "text": text}


def slot(name, value):
    return {"event": "slot", "name": name, "value": value}


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, tmp_path):
    if request.param == "sqlite":
        return open_store(tmp_path)
    return Store(Postgresql(request.getfixturevalue("postgresql")))


@pytest.fixture
def sender():
    return uuid.uuid4().hex


def test_the_present_is_the_last_events_and_the_last_value_of_every_slot(store, sender):
    events = [slot("alibi", "home")]
    for turn in range(30):
        events += [said(f"question {turn}"), slot("turn", turn)]
    store.append(sender, events)

    present = store.present(sender, recent=2)

    assert present.length == 61
    assert present.recent == [said("question 28"), said("question 29")]
    assert present.slots == [slot("alibi", "home"), slot("turn", 29)]
    assert store.events(sender) == events


def test_a_turn_is_kept_whole_or_not_at_all(store, sender):
    store.append(sender, [said("first")], delivery="d1")
    with pytest.raises(StorageError):
        store.append(sender, [said("again"), slot("turn", 2)], delivery="d1")
    assert store.events(sender) == [said("first")]
    assert store.slots(sender) == {}
    assert store.has_answered(sender, "d1")
    assert not store.has_answered(sender, "d2")


def test_of_several_turns_that_answer_one_state_only_one_is_kept(store, sender):
    store.append(sender, [said("first")])

    def is_kept(text):
        try:
            return bool(store.append(sender, [said(text)], after=1))
        except StorageError:
            return False

    with ThreadPoolExecutor(4) as writers:
        kept = list(writers.map(is_kept, "abcd"))
    assert store.events(sender) == [said("first"), said("abcd"[kept.index(True)])]
    assert kept.count(True) == 1


def test_text_stays_text(store, sender):
    sender += "'; -- %s ? é"
    events = [said("100% 'quoted' ?; \0 😀"), slot("it's", {"%s": "?"})]
    store.append(sender, events)
    assert store.events(sender) == events
    assert sender in [each.sender for each in store.conversations()]


def game(case):
    return [said("/start_case"), slot("case", case), slot(RECORD, {"number": 0})]


def test_each_game_is_released_by_itself(store, sender):
    store.append(sender, game("first"))
    store.release(sender, 1)
    store.append(sender, game("second"))
    assert (store.current_game(sender), store.released(sender)) == (2, {1})


def test_a_resumed_game_takes_the_turns_that_follow(store, sender):
    store.append(sender, game("first") + game("second"))
    store.append(sender, [event | {"metadata": {RESUMES: 1}} for event in game("first")[1:]])
    store.append(sender, [said("Why?"), slot("mood", "calm"), slot(RECORD, {"number": 1})])
    first, second = store.games(sender)
    assert store.current_game(sender) == 1
    assert [turn["value"]["number"] for turn in first.turns] == [0, 1]
    assert first.slots == {"case": "first", "mood": "calm", RECORD: {"number": 1}}
    assert second.slots == {"case": "second", RECORD: {"number": 0}}


def test_a_correction_is_kept_replaced_and_taken_back(store, sender):
    store.append(sender, game("first") + game("second"))
    for number, turn, label in [(1, 4, "a"), (1, 4, {"b": []}), (2, 4, "c"), (2, 5, "d")]:
        store.correct(sender, number, turn, label)
    store.correct(sender, 2, 4, None)
    assert store.corrections(sender) == {1: {4: {"b": []}}, 2: {5: "d"}}


@pytest.mark.parametrize("remove", [Store.delete, lambda store, sender: store.replace(sender, [])])
def test_corrections_go_with_their_interview(store, sender, remove):
    store.append(sender, game("first"))
    store.correct(sender, 1, 1, "a")
    remove(store, sender)
    with pytest.raises(StorageError, match="deleted"):
        store.correct(sender, 1, 2, "b")
    assert store.corrections(sender) == {}


def test_replacing_leaves_nothing_of_the_old_conversation(store, sender):
    store.append(sender, [*game("first"), *game("second"), slot("mood", "calm")])
    store.release(sender, 1)
    store.replace(sender, game("third"))
    assert store.events(sender) == game("third")
    assert store.slots(sender) == {"case": "third", RECORD: {"number": 0}}
    assert (store.current_game(sender), store.released(sender)) == (1, set())
    assert store.append(sender, [said("Why?")], after=3) == 4


def test_deleting_leaves_the_other_senders(store, sender):
    for each in (sender, f"{sender}2"):
        store.append(each, [said("hello"), slot("turn", 1)], delivery="d1")
    assert store.delete(sender)
    assert not store.delete(sender)
    assert (store.events(sender), store.slots(sender)) == ([], {})
    assert not store.has_answered(sender, "d1")
    assert store.slots(f"{sender}2") == {"turn": 1}


def test_a_turn_takes_no_more_database_work_after_a_thousand_others(tmp_path, monkeypatch):
    steps = []
    connect = database.Sqlite.connect

    def counting(self):
        connection = connect(self)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    monkeypatch.setattr(database.Sqlite, "connect", counting)
    store, turn = open_store(tmp_path), [said("Why?"), slot("turn", 1)]

    def work_after(turns):
        store.append("me", turn * turns)
        steps.clear()
        store.append("me", turn, after=store.present("me", 9).length)
        return len(steps)

    assert work_after(20) >= work_after(1000) > 0


def test_a_later_format_is_refused_with_the_remedy(tmp_path):
    open_store(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE suspect_format SET version = ?", [FORMAT + 1])
    with pytest.raises(StorageError, match="Upgrade"):
        open_store(tmp_path)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    with pytest.raises(StorageError, match=f"{FILE_NAME}: file is not a database"):
        open_store(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes " * 100


def test_a_reader_creates_nothing(tmp_path):
    with pytest.raises(StorageError, match="No interviews"):
        open_store(tmp_path / "typo", create=False)
    assert not (tmp_path / "typo").exists()


def test_an_error_of_postgresql_never_shows_the_password(postgresql, tmp_path, monkeypatch):
    wrong = postgresql.replace("suspect@", "suspect:hunter2@") + "_missing"
    monkeypatch.setenv(DATABASE_URL, wrong)
    with pytest.raises(StorageError, match="postgres_missing") as raised:
        open_store(tmp_path)
    assert "hunter2" not in str(raised.value)
