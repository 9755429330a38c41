"""`suspect report`, and what a player is shown."""

import csv
import io
import json
from html.parser import HTMLParser

import pytest

from suspect_app.reports.access import NotAvailable, debrief_of, debrief_text
from suspect_app.reports.html import as_html
from suspect_app.reports.text import as_message, as_text
from suspect_app.reports.wording import labels
from suspect_app.settings import WITHHOLD_DEBRIEF
from suspect_core.moves.record import Strategy, Timing
from suspect_core.tools.debrief.build import Result
from suspect_core.tools.debrief.confessions import Reliability
from suspect_core.tools.debrief.label import QuestionType
from suspect_core.tools.debrief.peace import Practice
from tests.app.reports.archives import Archive
from tests.core.tools.debrief.played import (
    BY_THE_BOOK,
    CAMERA,
    COERCED,
    FOOLED,
    WHERE,
    debrief_after,
)


@pytest.fixture
def archive(tmp_path, capsys):
    return Archive(tmp_path, capsys)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute):
        return {attrs[attribute] for _, attrs in self.elements if attribute in attrs}


@pytest.mark.parametrize("moves", [BY_THE_BOOK, FOOLED, COERCED, ()])
def test_the_page_has_every_part_and_every_link_lands_on_it(moves):
    html = as_html(debrief_after(*moves))
    page = Page(html)
    assert page.values("id") >= labels()["sections"].keys() - {"advice", "doubts"}
    assert page.values("href") <= {f"#{key}" for key in page.values("id")}
    assert not page.values("src")
    assert not any(fetch in html for fetch in ("<script", "url(", "@import"))


def test_what_a_trainee_types_stays_text():
    markup = '"><script>alert(1)</script>{{ 7 * 7 }}\x1b[2J'
    found = debrief_after(markup, label=markup)
    page = Page(as_html(found))
    assert page.text.count(markup) == 3  # in the title, the heading and the transcript
    assert "script" not in {tag for tag, _ in page.elements}
    assert "\x1b" not in as_text(found)


def test_a_debrief_for_a_chat_cuts_long_lists_short():
    found = debrief_after(*[CAMERA] * 40)
    assert as_text(found).count("nothing new") == 39
    assert as_message(found).count("nothing new") < 20
    assert labels()["cut_short"] in as_message(found)


def test_everything_that_a_debrief_can_hold_has_a_label():
    named = {"results": Result, "questions": QuestionType, "timings": Timing}
    named |= {"reliabilities": Reliability, "strategies": set(Strategy) - {Strategy.TRUTH}}
    for key, members in named.items():
        assert labels()[key].keys() == {member.value for member in members}
    assert {key for stage in labels()["stages"].values() for key in stage} == set(Practice)


def test_without_a_name_it_debriefs_the_latest_interview(archive):
    archive.play("ann", BY_THE_BOOK, label="Ann")
    archive.play("bob", FOOLED, label="Bob")
    archive.play("idle", ())
    text = archive.run("report")
    assert text.startswith("Debrief for Bob: The Missing Cheese\nCase lost.")
    assert "Lies caught: 0 of 1" in text
    assert "[LIE: " in text


def test_an_earlier_interview_keeps_its_own_debrief(archive):
    first = archive.play("ann", BY_THE_BOOK, label="Ann")
    archive.play("ann", FOOLED, label="Ann")
    assert archive.run("report", first) == as_text(debrief_after(*BY_THE_BOOK, label="Ann"))
    assert "Case lost" in archive.run("report", "ANN")


def test_the_files_suffix_chooses_the_format(archive, tmp_path):
    archive.play("cy", COERCED)
    archive.run("report", "-o", tmp_path / "cy.HTML")
    archive.run("report", "-o", tmp_path / "cy.json")
    assert "Failed: a false confession" in Page((tmp_path / "cy.HTML").read_text("utf-8")).text
    assert json.loads((tmp_path / "cy.json").read_bytes())["result"] == "false_confession"
    assert ".txt or .html or .json" in archive.refusal("report", "-o", tmp_path / "cy.csv")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("report", "p.pdf"),
        ("report --class", "class.xlsx"),
        ("report --class --format csv", "class.xlsx"),
        ("report --format json", "debrief.html"),
        ("logs export", "turns.xlsx"),
        ("logs export", "turns.json"),
        ("gaps", "tasks.docx"),
    ],
)
def test_no_file_is_written_under_the_name_of_another_format(archive, tmp_path, command, name):
    archive.play("ann", FOOLED)
    assert "Nothing was written" in archive.refusal(*command.split(), "-o", tmp_path / name)
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("name", ["debrief", "debrief.log", "debrief.2024-03-10"])
def test_a_name_that_promises_no_format_takes_any(archive, tmp_path, name):
    archive.play("ann", FOOLED)
    archive.run("report", "--format", "json", "-o", tmp_path / name)
    assert json.loads((tmp_path / name).read_bytes())["result"] == "lost"


def test_a_name_that_fits_nobody_or_several_is_refused(archive):
    ids = [archive.play(sender, FOOLED, label="Sam") for sender in "ab"]
    assert "No interview has the id or label 'Al'" in archive.refusal("report", "Al")
    assert ", ".join(ids) in archive.refusal("report", "Sam")


@pytest.fixture
def taught(archive):
    archive.play("c", COERCED, label="=Cy")
    archive.play("b", FOOLED, label="bob")
    archive.play("a", BY_THE_BOOK, label="Ann")
    archive.play(f"research-{32 * 'a'}", FOOLED, label="evaluate")
    return archive


def test_one_table_compares_the_class(taught):
    rows = list(csv.DictReader(io.StringIO(taught.run("report", "--class", "--format", "csv"))))
    assert [(row["trainee"], row["result"], row["confession"]) for row in rows] == [
        ("'=Cy", "false_confession", "false"),
        ("Ann", "solved", "reliable"),
        ("bob", "lost", ""),
    ]
    assert [rows[1][key] for key in ("truth_found", "evidence_held_back")] == ["100", "2"]
    met, due = (sum(int(row[key]) for row in rows) for key in ("practices_met", "practices_due"))
    last = taught.run("report", "--class").splitlines()[-1].split()
    assert (last[0], last[4]) == ("Class", f"{met / due:.0%}")


def class_rows(archive, *options):
    text = archive.run("report", "--class", "--format", "csv", *options)
    return list(csv.DictReader(io.StringIO(text)))


def test_nobody_is_missing_from_the_class(archive):
    archive.play("research-1", FOOLED, label="Ann")
    archive.play(f"research-{32 * 'b'}", FOOLED, label="B\0b")
    archive.play("c", (), label="Cy")
    archive.play("c", (), label="Cy")
    assert [row["trainee"] for row in class_rows(archive)] == ["Ann", "B\ufffdb", "Cy"]


@pytest.mark.parametrize(
    ("settings", "terms"),
    [
        ({"all_evidence": True}, "Normal difficulty, all evidence held from the start"),
        ({"mode": "honest"}, "Normal difficulty, honest suspect"),
        ({"difficulty": "easy"}, "Easy"),
    ],
)
def test_games_on_other_terms_are_marked_and_pooled_apart(archive, settings, terms):
    archive.play("a", FOOLED, label="Ann")
    alone = archive.run("report", "--class")
    archive.play("b", BY_THE_BOOK, label="Bob", **settings)
    both = archive.run("report", "--class")
    assert alone in both
    heading, _, row, _ = both.replace(alone, "").strip().splitlines()
    assert (heading, row.split()[0]) == (terms, "Bob")
    assert f"<h2>{terms}</h2>" in archive.run("report", "--class", "--format", "html")
    assert terms in archive.run("report", "Bob")
    assert class_rows(archive)[1]["all_evidence"] == str("all_evidence" in settings)


def test_a_second_attempt_is_not_pooled_with_first_ones(archive):
    archive.play("desk", FOOLED, label="Ann")
    again = archive.play("desk", BY_THE_BOOK, label="Ann")
    archive.play("desk", FOOLED, label="Bob")
    assert [row["attempt"] for row in class_rows(archive)] == ["1", "2", "1"]
    assert [row["attempt"] for row in class_rows(archive, again)] == ["2"]
    first, later = archive.run("report", "--class").split("not the first attempt")
    assert (again in first, again in later) == (False, True)


def test_a_folder_holds_the_table_and_a_page_for_each_of_its_rows(taught, tmp_path):
    folder = tmp_path / "hand" / "outs"
    taught.run("report", "--folder", folder)
    links = Page((folder / "index.html").read_text("utf-8")).values("href")
    assert len(links) == 3
    assert {path.name for path in folder.iterdir()} == {"index.html", *links}


def refusal(archive, sender):
    with pytest.raises(NotAvailable) as raised:
        debrief_of(archive.store, sender)
    assert debrief_text(archive.store, sender) == str(raised.value)
    return raised.value.reason


def test_a_player_sees_no_debrief_before_the_end(archive):
    assert refusal(archive, "ann") == "unknown"
    archive.play("ann", FOOLED)
    assert "Case lost" in debrief_text(archive.store, "ann")
    archive.play("ann", [WHERE])
    archive.run("report", "--release")
    assert "Case lost" in debrief_text(archive.store, "ann")
    with pytest.raises(NotAvailable, match="at the end"):
        debrief_of(archive.store, "ann", 2)


def test_a_withheld_debrief_is_shown_once_it_is_released(taught, monkeypatch):
    monkeypatch.setenv(WITHHOLD_DEBRIEF, "1")
    assert refusal(taught, "a") == "withheld"
    assert taught.run("report", "Ann", "--release") == "Debriefs released: 1\n"
    assert debrief_of(taught.store, "a").result is Result.SOLVED
    assert refusal(taught, "b") == "withheld"
    assert taught.run("report", "--release") == "Debriefs released: 3\n"
    assert debrief_of(taught.store, "b").result is Result.LOST


def test_a_release_reaches_a_trainee_who_has_not_moved_yet(archive):
    archive.play("ann", FOOLED)
    archive.play("late", ())
    assert archive.run("report", "--release").startswith("Debriefs released: 2 (1 unfinished")


def test_a_release_does_not_carry_over_to_the_next_interview(archive, monkeypatch):
    monkeypatch.setenv(WITHHOLD_DEBRIEF, "1")
    first = archive.play("ann", FOOLED)
    archive.run("report", "--release")
    archive.play("ann", FOOLED)
    assert archive.run("report", first, "--release") == "Debriefs released: 1\n"
    assert refusal(archive, "ann") == "withheld"
