import csv
import io

import pytest

from suspect_app.reports.table import aligned, as_csv


def test_figures_are_aligned_right_and_words_left():
    table = aligned(["Name", "Share"], [["Al", "5%"], ["Beatrice", "100%"]])
    assert table.splitlines() == ["Name      Share", "Al           5%", "Beatrice   100%"]


def test_a_cell_can_neither_steer_the_terminal_nor_add_a_row():
    assert aligned(["Name"], [["\x1b[2JAl\nBea"]]).splitlines() == ["Name", " [2JAl Bea"]


@pytest.mark.parametrize("text", ["=1+1", " +1", "-1+2", "@SUM(A1)"])
def test_text_is_no_formula_in_a_spreadsheet_and_a_number_stays_one(text):
    written = as_csv(["said", "mood"], [[text, -0.5]])
    assert list(csv.reader(io.StringIO(written)))[1] == [f"'{text}", "-0.5"]
