"""Days and hours as one says them aloud. The notebook has the dates, from times.py.

Where a function takes `day`, that is the day under discussion, which goes unsaid.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.resources.wordlists import listed, table
from suspect_core.speech import times
from suspect_core.speech.phrases import joined
from suspect_core.speech.times import BRIEF, clock

WEEK = 7  # days
DAWN, EVENING, NIGHT = 5, 18, 21  # hours
HALF_DAY = timedelta(hours=12)


def weekday(moment: datetime) -> str:
    return listed(table("grammar")["weekdays"])[moment.weekday()].title()


def on(moment: datetime, world: World) -> str:
    """A weekday names a day of the past week, and any other day needs its date."""
    back = (world.now.date() - moment.date()).days
    if back == 0:
        return "today"
    return f"on {weekday(moment) if 0 < back < WEEK else times.day(moment)}"


def instant(moment: datetime, world: World, day: date | None = None, about: bool = False) -> str:
    hour = f"at {'about ' * about}{clock(moment)}"
    known = day in (moment.date(), day_of(moment))
    return hour if known else f"{hour} {on(_day_ended(moment), world)}"


def stretch(span: Span, world: World, day: date | None = None) -> str:
    begin, end = span.begin, span.end
    first, last = on(begin, world), on(_day_ended(end), world)
    if span.instant:
        return instant(begin, world, day)
    if begin.time() == end.time() == time():
        days = f"from {first} to {last}".replace(" on ", " ")
        return f"all day {first}" if first == last else days
    if first == last:
        hours = f"from {clock(begin)} until {clock(end)}"
        return hours if day == begin.date() else f"{first}, {hours}"
    start = clock(begin) if day == begin.date() else f"{clock(begin)} {first}"
    overnight = day == begin.date() and span.length < HALF_DAY * 2 and end.hour < 12
    return f"from {start} until {clock(end)} {'the next morning' if overnight else last}"


def roughly(span: Span, world: World, day: date | None = None) -> str:
    """For a time that he is asked for: the day, and then the hour."""
    if span.length > BRIEF:
        return stretch(span, world, day)
    hour = f"at {clock(span.begin)}"
    known = day in (span.begin.date(), day_of(span.begin))
    named = on(_day_ended(span.begin), world)
    return hour if known else f"{part_of_day(span, world) if named == 'today' else named}, {hour}"


def in_passing(span: Span, world: World, day: date | None = None, about: bool = True) -> str:
    """For a time that nobody has asked for."""
    if span.length <= BRIEF:
        return instant(span.begin, world, day, about)
    return part_of_day(span, world, day) or stretch(span, world, day)


def several(spans: Sequence[Span], world: World, day: date | None = None) -> str:
    """A day is named once, and of many occasions he gives no hours."""
    if len(spans) > 2:
        return joined([part_of_day(span, world) or on(span.begin, world) for span in spans])
    said = (day, *(span.begin.date() for span in spans))
    return ", and again ".join(map(roughly, spans, [world] * len(spans), said))


def part(moment: datetime) -> str:
    if moment.hour < DAWN or moment.hour >= NIGHT:
        return "night"
    return "morning" if moment.hour < 12 else "afternoon" if moment.hour < EVENING else "evening"


def part_of_day(span: Span, world: World, day: date | None = None) -> str:
    """As in "on Monday evening", for when the hour does not matter."""
    begin, named = span.begin, on(span.begin, world)
    if span.length > HALF_DAY:
        return "" if span.length.days else "that day" if day == begin.date() else named
    if span.length > HALF_DAY / 2 and DAWN <= begin.hour < 12:
        return f"for most of {'the day' if day == begin.date() else named.removeprefix('on ')}"
    if day == begin.date():
        return f"that {part(begin)}"
    if named == "today":
        return "this morning" if begin.hour < 12 else f"this {part(begin)}"
    if begin.hour < DAWN:
        return f"in the early hours of {named.removeprefix('on ')}"
    if part(begin) == "night" and (world.now.date() - begin.date()).days == 1:
        return "last night"
    return f"{named} {part(begin)}" if named.endswith("day") else named


def spent(span: Span) -> str:
    """As in "I spent the afternoon"."""
    if DAWN <= span.begin.hour < 12 and span.end.hour >= 14:
        return "most of the day"
    named = part(span.begin + span.length / 3)
    overnight = 1 < span.end.hour < 12
    return f"the {'evening' if named == 'night' and not overnight else named}"


def throughout(span: Span) -> str:
    """As in "all evening"."""
    if span.length > HALF_DAY:
        return "all day" if span.length.days < 2 and span.begin.hour < 12 else "the whole time"
    middle = span.begin + span.length / 3
    return f"all {part(middle)}" if span.length >= 4 * BRIEF else "the whole time"


def day_of(moment: datetime) -> date:
    return _day_ended(moment).date()


def _day_ended(moment: datetime) -> datetime:
    """A midnight belongs to the day that it ends."""
    return moment - timedelta(days=1) if moment.time() == time() else moment
