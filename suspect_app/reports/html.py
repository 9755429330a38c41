"""A debrief, or a class's table, as one page that needs no script and fetches nothing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from suspect_app.reports import charts, wording
from suspect_app.reports.classroom import Entry, grouped
from suspect_app.reports.figures import figures
from suspect_app.reports.tags import margin
from suspect_core.tools.debrief.build import Debrief
from suspect_core.tools.debrief.label import QuestionType


def as_html(debrief: Debrief) -> str:
    return templates().get_template("debrief.html").render(debrief_context(debrief))


def debrief_context(debrief: Debrief) -> dict[str, object]:
    return {
        "debrief": debrief,
        "margin": margin(debrief),
        "axis": charts.TurnAxis(debrief.transcript[-1].turn),
        "drawn": [day for timeline in debrief.timelines for day in charts.days(timeline)],
        "visits": charts.visits(debrief.transcript),
    }


def class_html(entries: Sequence[Entry], links: Mapping[str, str] | None = None) -> str:
    """`links` has the file of each debrief, by its interview's id."""
    page = templates().get_template("class.html")
    return page.render(entries=entries, groups=grouped(entries), links=links)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        labels=wording.labels(),
        most_turns=wording.MOST_TURNS_LISTED,
        question_types=list(QuestionType),
        figures=figures,
        nothing_in=wording.nothing_in,
    )
    environment.filters.update(day_name=wording.day_name, hours=wording.hours, fate=wording.fate)
    return environment
