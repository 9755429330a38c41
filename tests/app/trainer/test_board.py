"""The class as the trainer's page gets it, over a store and without a server."""

from datetime import date

import pytest

from suspect_app.trainer import board, desk, pages
from suspect_app.trainer.board import Board
from suspect_app.trainer.search import Search
from tests.app.reports.archives import Archive
from tests.core.tools.debrief.played import FOOLED, WHERE

ALL = Search()


@pytest.fixture
def archive(tmp_path, capsys):
    return Archive(tmp_path, capsys)


@pytest.fixture
def reads(monkeypatch):
    """The senders whose conversations the board reads."""
    senders, read = [], board.interviews_of

    def counting(store, sender):
        senders.append(sender)
        return read(store, sender)

    monkeypatch.setattr(board, "interviews_of", counting)
    return senders


def whole(archive):
    return Board(archive.store, effort=float("inf"))


def names(sheet):
    return [row.entry.trainee for row in sheet.rows]


def test_only_a_trainee_who_has_changed_is_read_again(archive, reads):
    ann, bob = (archive.play(name, FOOLED, label=name) for name in ("ann", "bob"))
    watching = whole(archive)
    revisions = [watching.sheet(ALL).revision]
    assert sorted(reads) == ["ann", "bob"]

    def read_after(change):
        reads.clear()
        change()
        revisions.append(watching.sheet(ALL).revision)
        return reads

    assert read_after(lambda: None) == []
    assert read_after(lambda: desk.release(archive.store, desk.Release((ann,)))) == []
    assert read_after(lambda: archive.play("ann", [WHERE], label="ann")) == ["ann"]
    assert read_after(lambda: desk.correct(archive.store, bob, 1, None)) == ["bob"]
    assert read_after(lambda: archive.store.delete("ann")) == []
    assert names(watching.sheet(ALL)) == ["bob"]
    assert revisions[0] == revisions[1]
    assert len(set(revisions[1:])) == len(revisions[1:])


def test_a_look_leaves_what_it_has_no_time_for_and_a_busy_trainee_starves_nobody(archive, reads):
    for name in ("ann", "bob", "cat"):
        archive.play(name, [], label=name)
    watching, unread = Board(archive.store, effort=0), []
    for _ in range(3):
        archive.append("cat", "Hello.", {})
        unread.append(watching.sheet(ALL).unread)
    assert (reads, unread) == (["cat", "bob", "ann"], [2, 1, 0])


def test_a_long_history_is_cut_to_the_latest_and_a_search_finds_the_rest(archive, monkeypatch):
    monkeypatch.setattr(board, "MOST_ROWS", 2)
    for name in ("ann", "bob", "cat"):
        archive.play(name, [], label=name)
    watching = whole(archive)
    sheet = watching.sheet(ALL)
    assert (names(sheet), sheet.cut_short) == (["bob", "cat"], True)
    assert names(watching.sheet(Search(names="ann"))) == ["ann"]


def test_the_filters_choose_by_name_id_case_and_day(archive):
    archive.play("a", [], label="Ann  Lee")
    bob = archive.play("b", [], label="Bob")
    watching = whole(archive)

    def found(case="", since="", typed=""):
        return names(watching.sheet(Search.typed(case, since, typed)))

    assert found(typed=" ann lee,") == ["Ann  Lee"]
    assert found(typed=f"LEE, {bob}") == found(case="DAIRY") == ["Ann  Lee", "Bob"]
    assert found(since="2024-03-01") == ["Ann  Lee", "Bob"]
    assert found(case="other") == found(since=str(date.today())) == []


def test_a_damaged_interview_is_named_beside_the_others(archive):
    damaged = archive.play("ann", FOOLED)
    archive.play("bob", FOOLED, label="Bob")
    archive.append("ann", "Hello.", {"game": 7})
    sheet = whole(archive).sheet(ALL)
    assert names(sheet) == ["Bob"]
    assert [damaged in reason for reason in sheet.damaged] == [True]


def test_a_fault_in_one_debrief_is_logged_and_leaves_the_others(archive, monkeypatch, caplog):
    faulty, _ = (archive.play(name, FOOLED, label=name) for name in ("ann", "bob"))
    entry_of = board.entry_of
    monkeypatch.setattr(
        board, "entry_of", lambda s, own: entry_of(s, None if s.id == faulty else own)
    )
    sheet = whole(archive).sheet(ALL)
    assert (names(sheet), faulty in sheet.damaged[0], faulty in caplog.text) == (
        ["bob"],
        True,
        True,
    )


@pytest.mark.parametrize(("study", "link"), [(False, "/"), (True, "/study")])
def test_a_host_who_withholds_nothing_gets_the_link_and_nothing_to_release(archive, study, link):
    archive.play("ann", FOOLED, label="Ann")
    address = "http://192.0.2.7:5005"
    host = pages.Host("http://localhost:5005", [address], {}, {}, withholds=False, study=study)
    page = pages.class_page(whole(archive).sheet(ALL), ALL, host)
    assert f'href="{address}{link}"' in page
    assert ("Ann" in page, "Release" in page, "only on this computer" in page) == (
        True,
        False,
        False,
    )
