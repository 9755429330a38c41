"""Days, clock times and lengths of time, as he says them."""

from __future__ import annotations

from datetime import datetime, time, timedelta

from suspect_core.case.span import Span
from suspect_core.resources.wordlists import listed, table
from suspect_core.speech.phrases import number

BRIEF = timedelta(hours=1)  # anything longer is told with its end
_DAY = timedelta(days=1)


def day(moment: datetime) -> str:
    month = listed(table("grammar")["months"])[moment.month - 1].title()
    return f"{month} {ordinal(moment.day)}"


def ordinal(count: int) -> str:
    special = {1: "st", 2: "nd", 3: "rd"}.get(count % 10 if count // 10 != 1 else 0)
    return f"{count}{special or 'th'}"


def clock(moment: datetime) -> str:
    if moment.minute == 0 and moment.hour in (0, 12):
        return "noon" if moment.hour else "midnight"
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"


def instant(moment: datetime) -> str:
    """A midnight belongs to the day that it ends, as in "Tuesday at midnight"."""
    return f"on {day(moment - _DAY if moment.time() == time() else moment)} at {clock(moment)}"


def spoken(span: Span) -> str:
    """With its preposition: "on August 5th from 4 am to 4:30 am"."""
    begin, end = span.begin, span.end
    last = end - timedelta(seconds=1)
    if span.instant:
        return instant(begin)
    if begin.time() == end.time() == time():
        return f"on {day(begin)}" if span.length == _DAY else f"from {day(begin)} to {day(last)}"
    if begin.date() == last.date():
        return f"on {day(begin)} from {clock(begin)} to {clock(end)}"
    return f"from {clock(begin)} on {day(begin)} to {clock(end)} on {day(last)}"


def roughly(span: Span) -> str:
    return spoken(span) if span.length > BRIEF else instant(span.begin)


def hours(span: Span) -> str:
    """Without the day."""
    if span.length > BRIEF:
        return f"from {clock(span.begin)} to {clock(span.end)}"
    return f"at {clock(span.begin)}"


def length(duration: timedelta) -> str:
    whole_hours, minutes = divmod(round(duration.total_seconds() / 60), 60)
    if whole_hours == 0:
        return {0: "only a moment", 30: "half an hour"}.get(minutes) or _units(minutes, "minute")
    if minutes == 30:
        return (
            "an hour and a half" if whole_hours == 1 else f"{number(whole_hours)} and a half hours"
        )
    rest = f" and {_units(minutes, 'minute')}" if minutes else ""
    return _units(whole_hours, "hour") + rest


def _units(count: int, unit: str) -> str:
    return f"{number(count)} {unit}s" if count > 1 else f"{'an' if unit == 'hour' else 'a'} {unit}"
