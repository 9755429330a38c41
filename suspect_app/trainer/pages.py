"""The page's screens as HTML. The debrief is the trainee's own, with controls added."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from suspect_app.reports import html
from suspect_app.reports.access import for_host
from suspect_app.reports.classroom import grouped
from suspect_app.research.archive import Stored
from suspect_app.trainer.board import Sheet
from suspect_app.trainer.search import Search
from suspect_core.tools.debrief.label import Conduct, Procedure


@dataclass(frozen=True)
class Host:
    """How the server was started."""

    seen: str  # the address at which the trainer's browser found it
    addresses: Sequence[str]  # for other machines
    offered: Mapping[str, str]  # the titles of the cases that can be started, by id
    titles: Mapping[str, str]  # of all cases
    withholds: bool  # until the trainer releases
    study: bool


@cache
def shell() -> str:
    """The sign-in form, which holds nothing of the class."""
    return _templates().get_template("shell.html").render()


def class_page(sheet: Sheet, search: Search, host: Host) -> str:
    entries = [row.entry for row in sheet.rows]
    page = _templates().get_template("board.html")
    return page.render(
        sheet=sheet,
        search=search,
        host=host,
        entries=entries,
        groups=grouped(entries),
        rows={row.entry.id: row for row in sheet.rows},
        cases={each.case: each.debrief.title for each in entries} | dict(host.titles),
        today=date.today(),
    )


def interview_page(stored: Stored, released: bool | None) -> str:
    """`released` is None if the host withholds nothing."""
    page = _templates().get_template("interview.html")
    return page.render(
        html.debrief_context(for_host(stored)),
        interview=stored.id,
        released=released,
        choices={"conduct": list(Conduct), "procedure": list(Procedure)},
    )


@cache
def _templates() -> Environment:
    """Ours come first, so that our `page.html` takes the place of the reports' own."""
    reports = html.templates()
    assert reports.loader
    ours = FileSystemLoader(Path(__file__).with_name("templates"))
    return reports.overlay(loader=ChoiceLoader([ours, reports.loader]))
