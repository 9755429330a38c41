"""How pages and tables show doubt and corrections, and how handouts are named."""

import csv
from datetime import datetime

import pytest

from suspect_app.reports.classroom import Entry, by_trainee, class_csv, class_text
from suspect_app.reports.handouts import handouts
from suspect_app.reports.html import as_html, class_html
from suspect_app.reports.text import as_message, as_text
from suspect_core.tools.debrief.label import Conduct, Label
from tests.core.readings import message
from tests.core.tools.debrief.played import WHERE, after
from tests.core.tools.debrief.steps import unsure

VEILED = message(unsure("remark", "Roofs leak.", 0.6, threaten=0.3))


def entry(debrief, key="a1", attempt=1):
    return Entry(key, datetime(2025, 3, 1), "dairy", attempt, debrief)


@pytest.mark.parametrize("written", [as_html, as_text, as_message])
def test_there_is_no_all_clear_while_a_turn_is_in_doubt(written):
    doubted, cleared = written(after(VEILED)), written(after(VEILED, corrections={1: Label()}))
    assert ("no violations" in doubted, "no violations" in cleared) == (False, True)
    for words in ("1 turn in doubt", "may have been a threat"):
        assert (words in doubted, words in cleared) == (True, False)


def test_the_class_table_shows_doubt_and_follows_a_correction():
    threat = {1: Label(conduct=(Conduct.THREAT,))}
    entries = [entry(after(VEILED)), entry(after(VEILED, corrections=threat))]
    rows = csv.DictReader(class_csv(entries).splitlines())
    counts = [
        [row[key] for key in ("violations", "turns_in_doubt", "turns_corrected")] for row in rows
    ]
    assert counts == [["0", "1", "0"], ["1", "0", "1"]]
    assert "0 (1 turn in doubt)" in class_text(entries)
    assert "1 turn in doubt" in class_html(entries)


def test_trainees_are_sorted_by_number():
    names = ["2b", "Ann", "Trainee 2", "trainee 10", "Trainee ²", None]
    entries = [entry(after(label=name)) for name in reversed(names)]
    assert [each.trainee or None for each in sorted(entries, key=by_trainee)] == names


def test_handouts_are_named_after_their_trainees():
    names = ["Trainee 7", "../Zoë", "Al", "al", None]
    entries = [entry(after(WHERE, label=name), f"id{n}") for n, name in enumerate(names)]
    assert list(handouts([*entries, entry(entries[0].debrief, attempt=2)])) == [
        *("trainee-7-dairy.html", "zoë-dairy.html", "al-dairy-id2.html", "al-dairy-id3.html"),
        *("id4-dairy.html", "trainee-7-dairy-attempt-2.html", "index.html"),
    ]
