"""The labels of a debrief, and how it writes turns and times."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from suspect_core.case.span import Span
from suspect_core.moves.settings import Mode, Settings
from suspect_core.tools.debrief.build import Debrief
from suspect_core.tools.debrief.claims import Happening

MOST_TURNS_LISTED = 12  # beside one remark; the transcript tags every one


@cache
def labels() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("wording.yml").read_bytes()))


def nothing_in(section: str, debrief: Debrief) -> str:
    """What stands for an empty section. While any turn is in doubt, that is no all-clear."""
    words = labels()["sections"][section]
    return str(
        words.get("empty but for doubts", words["empty"]) if debrief.doubts else words["empty"]
    )


def fate(happening: Happening) -> str:
    """What became of a secret, so that these add up to the count in the verdict."""
    if not happening.secret:
        return ""
    known = "admitted" if happening.confessed else "proved" if happening.proved else "kept"
    return str(labels()["secrets"]["again" if happening.again else known])


def turn_list(turns: Sequence[int]) -> str:
    listed, more = turns[:MOST_TURNS_LISTED], len(turns) - MOST_TURNS_LISTED
    text = f"turn{'s' * (len(turns) > 1)} {', '.join(map(str, listed))}"
    return f"{text} and {more} more" if more > 0 else text


def day_name(day: date) -> str:
    return f"{day:%A, %B} {day.day}"


def hours(span: Span) -> str:
    """Its day is told apart, so only an end more than a day away names one."""
    if span.instant:
        return _clock(span.begin)
    end = _clock(span.end)
    if span.length.days:
        end = f"{span.end:%B} {span.end.day}, {end}"
    return f"{_clock(span.begin)} to {end}"


def _clock(moment: datetime) -> str:
    minutes = f":{moment.minute:02}" if moment.minute else ""
    half = "am" if moment.hour < 12 else "pm"
    return f"{moment.hour % 12 or 12}{minutes}\N{NO-BREAK SPACE}{half}"


def terms(settings: Settings, again: bool = False) -> tuple[str, ...]:
    """An interview's difficulty, and then each advantage that its player had."""
    had = {
        settings.difficulty.value: True,
        "honest": settings.mode is Mode.HONEST,
        "all_evidence": settings.all_evidence,
        "again": again,
    }
    return tuple(labels()["terms"][key] for key, holds in had.items() if holds)
