"""Days and hours as one says them aloud. The notebook has the dates, from times.py."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.resources.wordlists import listed, table
from suspect_core.speech import times
from suspect_core.speech.phrases import joined
from suspect_core.speech.times import BRIEF, clock

WEEK = 7  # days


def weekday(moment: datetime) -> str:
    return listed(table("grammar")["weekdays"])[moment.weekday()].title()


def on(moment: datetime, world: World) -> str:
    """A weekday names a day of the past week, and any other day needs its date."""
    back = (world.now.date() - moment.date()).days
    if back == 0:
        return "today"
    return f"on {weekday(moment) if 0 < back < WEEK else times.day(moment)}"


def instant(moment: datetime, world: World) -> str:
    return f"{on(_day_ended(moment), world)} at {clock(moment)}"


def stretch(span: Span, world: World) -> str:
    begin, end = span.begin, span.end
    first, last = on(begin, world), on(_day_ended(end), world)
    if span.instant:
        return instant(begin, world)
    if begin.time() == end.time() == time():
        return first if first == last else f"from {first} to {last}".replace(" on ", " ")
    if first == last:
        return f"{first} from {clock(begin)} to {clock(end)}"
    return f"from {clock(begin)} {first} until {clock(end)} {last}"


def roughly(span: Span, world: World) -> str:
    return stretch(span, world) if span.length > BRIEF else instant(span.begin, world)


def several(spans: Sequence[Span], world: World) -> str:
    return joined([roughly(span, world) for span in spans])


def part_of_day(span: Span, world: World) -> str:
    """As in "on Monday evening", for when the hour does not matter."""
    begin = span.begin
    if span.length > timedelta(hours=12):
        return "" if span.length.days else on(begin, world)
    part = ("morning", "morning", "afternoon", "evening")[begin.hour // 6]
    day = on(begin, world)
    if day == "today":
        return f"this {part}"
    if begin.hour < 5:
        return f"in the early hours of {day.removeprefix('on ')}"
    return f"{day} {'night' if begin.hour >= 21 else part}" if day[-1] == "y" else day


def _day_ended(moment: datetime) -> datetime:
    """A midnight belongs to the day that it ends."""
    return moment - timedelta(days=1) if moment.time() == time() else moment
