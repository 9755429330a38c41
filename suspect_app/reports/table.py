"""Tables for the terminal and for spreadsheets."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

Rows = Sequence[Sequence[object]]

_FIGURE = re.compile(r"[-+\d.%/ ]*")
# Where semicolons or tabs part the cells, a spreadsheet ignores the quotes of all but a row's
# first. So a cell may also begin after one of those or after a line's end.
_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@])|^(?=[\t\r])""")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")


def printable(text: str) -> str:
    """One line, so that what a player typed can neither steer a terminal nor fake a row."""
    return _CONTROL.sub(" ", text)


def aligned(header: Sequence[str], rows: Rows) -> str:
    """Columns of figures are aligned right, and the others left."""
    body = [[printable(str(cell)) for cell in row] for row in rows]
    columns = []
    for column in zip(header, *body, strict=True):
        pad = str.rjust if all(map(_FIGURE.fullmatch, column[1:])) else str.ljust
        width = max(map(len, column))
        columns.append([pad(cell, width) for cell in column])
    return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))


def as_csv(header: Sequence[str], rows: Rows) -> str:
    output = io.StringIO()
    csv.writer(output).writerow(header)
    quoting = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    quoting.writerows([_inert(cell) for cell in row] for row in rows)
    return output.getvalue()


def _inert(cell: object) -> object:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(cell, str):
        return cell
    return _FORMULA.sub("'", cell.replace("\0", "\N{REPLACEMENT CHARACTER}"))  # CSV has no NUL
