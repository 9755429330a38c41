"""Reads times as writers spell them, and refuses those that could mean two things."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from suspect_core.case.span import Span

_DAY = timedelta(days=1)
_LONGEST_NIGHT = timedelta(hours=12)  # after a longer silence, the list may have gone back in time
_YEARS = range(1000, 9001)  # clear of the ends of what datetime can add to and subtract from
_RANGE = re.compile(r"\s+(?:to|until|till|-)\s+|\s*[\u2013\u2014]\s*|(?:(?<=:\d\d)|(?<=[ap]m))-")
_CLOCK = re.compile(
    r"(?:^|[\s,]+(?:at )?|(?<=\d)t)(?:(?P<word>noon|midday|midnight)"
    r"|(?P<hour>\d\d?)(?=[:.h]\d\d| ?[ap]\.?m)"
    r"(?:[:.h](?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?)(?=$|[\s,])"
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"^({'|'.join(_WEEKDAYS)})[a-z]*\b")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:on|the|of)\b|(?<=\bsep)t\b")
_YEAR_LAST = re.compile(r"(\d\d?) (\d\d?) (\d{4})")
_DATES = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_EXAMPLE = "Write it like 2024-05-31 16:30, with no time zone."


class TimeError(ValueError):
    """Its text names the cause and the fix."""


@dataclass(frozen=True)
class _Moment:
    day: date | None
    clock: timedelta  # since midnight
    half_stated: bool  # it has am or pm
    either_half: bool  # "4:30", which beside a "pm" may well mean the afternoon

    def on(self, day: date) -> datetime:
        return datetime.combine(self.day or day, time()) + self.clock


def read_moment(text: str) -> datetime:
    span = read_span(text, None)
    if not span.instant:
        raise TimeError(f"'{text}' is a range. Give one date and time.")
    return span.begin


def read_day(text: str, near: date) -> date:
    """A date without a year is taken to be the nearest such."""
    return _date(text.lower(), near)


def read_span(text: str, above: Span | None) -> Span:
    """Reads "A to B", or an instant. Without a date, A follows the span above, and B follows A."""
    first, *rest = _RANGE.split(text.lower().removeprefix("from "), maxsplit=1)
    start = _moment(first, above.begin.date() if above else None)
    begin = _begin(start, above, text)
    if not rest:
        return Span(begin, begin)
    finish = _moment(rest[0], begin.date())
    end = finish.on(begin.date())
    wraps = end < begin and finish.day is None
    if (start.half_stated and finish.either_half) or (
        start.either_half and (finish.half_stated or (wraps and finish.either_half))
    ):
        raise TimeError(f"'{text}' can be read in two ways. Put am or pm on both times.")
    if wraps:
        end += _DAY
    if end < begin:
        raise TimeError(f"'{text}' ends before it begins. Correct one of the two.")
    return Span(begin, end)


def _begin(start: _Moment, above: Span | None, text: str) -> datetime:
    if start.day:
        return start.on(start.day)
    if above is None:
        raise TimeError(f"'{text}' has no date, and none comes before it. {_EXAMPLE}")
    # A span of a whole day or more holds every time of day, and what follows it is meant.
    since = above.end if above.length >= _DAY else above.begin
    same_day = start.on(since.date())
    if same_day >= since:
        return same_day
    next_day = same_day + _DAY
    if next_day - above.end > _LONGEST_NIGHT:
        days = f"{same_day.date()} or {next_day.date()}"
        raise TimeError(f"'{text}' is earlier than the event above. Add its date: {days}.")
    return next_day


def _moment(text: str, today: date | None) -> _Moment:
    found = _CLOCK.search(text)
    if not found:
        raise TimeError(f"Cannot find a time of day in '{text}'. {_EXAMPLE}")
    rest = f"{text[: found.start()]} {text[found.end() :]}".strip(" ,")
    day = _date(rest, today) if rest else None
    if found["word"] == "midnight" and day:
        raise TimeError(f"'{text}' may start or end that day. Write 00:00 or 24:00.")
    either_half = not found["half"] and bool(re.fullmatch("[1-9]|1[012]", found["hour"] or ""))
    return _Moment(day, _clock(found), bool(found["half"]), either_half)


def _clock(found: re.Match[str]) -> timedelta:
    if found["word"]:
        return timedelta(hours=0 if found["word"] == "midnight" else 12)
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    clock = timedelta(hours=hour, minutes=minute, seconds=second)
    if clock > _DAY or (found["half"] == "a" and hour > 12):
        raise TimeError(f"'{found[0].strip()}' is not a time of day. {_EXAMPLE}")
    # A day's last second is how many files say "until midnight".
    return _DAY if clock == _DAY - timedelta(seconds=1) else clock


def _date(text: str, today: date | None) -> date:
    words = " ".join(re.sub(r"[-/.,]", " ", _FILLER.sub("", text)).split())
    weekday = _WEEKDAY.match(words)
    words = _WEEKDAY.sub("", words).strip()
    if weekday and today and not words:
        return today + (_WEEKDAYS.index(weekday[1]) - today.weekday()) % 7 * _DAY
    readings = {day for day in _readings(words, today, "." in text) if day.year in _YEARS}
    if not readings:
        raise TimeError(f"Cannot read '{text}' as a date. {_EXAMPLE}")
    if len(readings) > 1:
        either = " or ".join(map(str, sorted(readings)))
        raise TimeError(f"'{text}' can be read in two ways. Write {either}.")
    day = readings.pop()
    if weekday and weekday[1] != _WEEKDAYS[day.weekday()]:
        raise TimeError(f"{day} is a {day:%A}. Correct the date or the weekday in '{text}'.")
    return day


def _readings(words: str, today: date | None, dotted: bool) -> set[date]:
    if _YEAR_LAST.fullmatch(words):
        # No country writes the month first with dots.
        return _parsed(words, ("%d %m %Y",) if dotted else ("%d %m %Y", "%m %d %Y"))
    if today is None or re.search(r"\d{4}", words):
        return _parsed(words, _DATES)
    near = (day for step in (-1, 0, 1) for day in _parsed(f"{words} {today.year + step}", _DATES))
    return set(sorted(near, key=lambda day: abs(day - today))[:1])


def _parsed(words: str, patterns: Iterable[str]) -> set[date]:
    days = set()
    for pattern in patterns:
        with suppress(ValueError):
            days.add(datetime.strptime(words, pattern).date())
    return days
