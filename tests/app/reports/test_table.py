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


@pytest.mark.parametrize("text", ["a;=1+1", "a\t=1+1", "a\n=1+1", 'a;"=1+1', "a; =1+1", "\0=1"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whatever_separates_the_cells(text, separator):
    written = io.StringIO(as_csv(["one", "two"], [[text, text]]))
    cells = [cell for row in csv.reader(written, delimiter=separator) for cell in row]
    assert any("=1" in cell for cell in cells)
    assert not any(cell.lstrip().startswith("=") for cell in cells)
