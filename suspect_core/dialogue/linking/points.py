"""Reads the parts of a time. Which moment they mean is for dialogue/clock.py to say."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache

from suspect_core.case.span import Span
from suspect_core.english.numbers import value_of
from suspect_core.resources.wordlists import listed, table

MARK = "§"  # stands in the text for a time that has been read
_PART = re.compile(r"(?<!\?P)<([a-z]+)>")


@dataclass(frozen=True)
class Point:
    """As much of a day and an hour as was said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    shift: int | None = None  # days from the interview
    step: int | None = None  # days from the day under discussion
    weeks: int | None = None  # before the interview: "a week ago on Monday"
    days: int | None = None  # how many, if more than one
    part: str | None = None
    clock: int | None = None  # minutes from midnight
    half: str | None = None  # "am" or "pm"; "exact" where the clock needs neither
    same: int | None = None  # the hour under discussion
    delta: int | None = None  # minutes from the time under discussion
    lasting: int | None = None  # minutes: a length of time, and no moment
    period: int | None = None  # all the days of the case
    numeric: bool | None = None  # written as 5/8, so day and month may be the other way round
    span: Span | None = None  # read by Duckling

    @property
    def dated(self) -> bool:
        parts = (self.year, self.month, self.day, self.weekday, self.shift, self.step, self.period)
        return any(part is not None for part in (*parts, self.weeks, self.span))

    @property
    def timed(self) -> bool:
        return any(part is not None for part in (self.part, self.clock, self.same, self.delta))

    def over(self, other: Point) -> Point:
        """The other, with this point's parts in place of its own."""
        base = other
        if (self.dated and (self.day is None) == (other.day is None)) or self.step is not None:
            base = base.undated() if self.dated else base
        if self.clock is not None:
            base = replace(base, half=None, same=None)
        said = {f.name: v for f in fields(self) if (v := getattr(self, f.name)) is not None}
        return replace(base, **said)

    def undated(self) -> Point:
        return Point(part=self.part, clock=self.clock, half=self.half, same=self.same)

    def untimed(self) -> Point:
        return replace(self, part=None, clock=None, half=None, same=None, delta=None)


@dataclass(frozen=True)
class When:
    start: Point = Point()
    end: Point | None = None  # of a range
    bound: str = ""  # "before" or "after", where the range is open
    rough: bool = False


def extracted(text: str) -> tuple[str, list[Point]]:
    """The text with a mark for each part of a time, and the parts in the order of their marks."""
    points: list[Point] = []
    for rule, fixed in _rules():
        while found := rule.search(text):
            said = {name: value for name, value in found.groupdict().items() if value}
            points.insert(text.count(MARK, 0, found.start()), _point(said | _settings(fixed)))
            text = " ".join(f"{text[: found.start()]} {MARK} {text[found.end() :]}".split())
    return text, points


def assembled(parts: Sequence[tuple[str, Point]]) -> tuple[When, ...]:
    """Each part comes with the word before it. "Monday and Tuesday" makes two times."""
    whens: list[When] = []
    when, ranged = When(), False
    for number, (link, point) in enumerate(parts):
        if point.step == 0 and when.start.dated:  # "Take Monday: what did you do that night?"
            point = point.undated()
        again = when.end is None and _same_kind(point, when.start)
        if again and (link in ("to", "until") or (link in ("and", "before") and ranged)):
            when = replace(when, end=point, bound="")
        elif again and link in ("and", "or") and number:
            whens.append(when)
            when = When(point.over(when.start))
        elif when.end is not None:
            when = _extended(when, point)
        else:
            bound = {"before": "before", "until": "before", "after": "after", "from": "after"}
            when = When(point.over(when.start), None, bound.get(link, when.bound), when.rough)
        ranged = ranged or link in ("between", "from", "after")
        when = replace(when, rough=when.rough or link in ("around", "about", "like"))
    shared = when.start.untimed()
    return (*(one if one.start.dated else When(one.start.over(shared)) for one in whens), when)


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    def rows(section: str) -> list[tuple[str, str]]:
        lines = (line.partition(" =>") for line in table("times")[section].splitlines())
        return [(source, result.strip()) for source, _, result in lines]

    parts, rules = dict(rows("parts")), []
    for source, fixed in rows("rules"):
        while _PART.search(source):
            source = _PART.sub(lambda found: f"(?:{parts[found[1]]})", source)
        rules.append((re.compile(rf"(?<!\S)(?:{source})(?!\S)"), fixed))
    return rules


def _same_kind(point: Point, start: Point) -> bool:
    return (point.dated and start.dated) or (point.timed and start.timed)


def _extended(when: When, point: Point) -> When:
    """What follows a range speaks of its end if the start has the like, and else of both."""
    end = when.end or Point()
    own = when.start.dated if point.dated else (when.start.half or when.start.part or point.clock)
    start = when.start if own else point.over(when.start)
    return replace(when, start=start, end=point.over(end))


def _settings(text: str) -> dict[str, str]:
    return dict(item.split() for item in listed(text))


def _point(said: dict[str, str]) -> Point:
    def number(name: str) -> int | None:
        return int(said[name]) if name in said else None

    def position(name: str) -> int | None:
        names = listed(table("grammar")[name + "s"])
        return names.index(said[name]) if said.get(name) in names else None

    month = position("month")
    year = int(said["year"].replace(" ", "")) if "year" in said else None
    minutes = _minutes(said["amount"]) if "amount" in said else None
    steps = [
        _count(said[name]) * sign for name, sign in (("later", 1), ("sooner", -1)) if name in said
    ]
    clock, half = _clock(said)
    return Point(
        year=year + 2000 * (year < 100) if year else None,
        month=number("month") if month is None else month + 1,
        day=value_of(said["day"]) if "day" in said else None,
        weekday=position("weekday"),
        shift=-_count(said["ago"]) if "ago" in said else number("shift"),
        step=steps[0] if steps else number("step"),
        weeks=_count(said["weeks"]) if "weeks" in said else None,
        days=number("days"),
        part=said.get("part", "").removesuffix(" of the morning") or None,
        clock=clock,
        half=half,
        same=number("same"),
        delta=minutes * int(said["sign"]) if minutes and "sign" in said else None,
        lasting=minutes if "lasting" in said else None,
        period=number("period"),
        numeric=said.get("month", "").isdecimal() or None,
    )


def _clock(said: dict[str, str]) -> tuple[int | None, str | None]:
    if "hour" not in said:
        return None, None
    word = said["hour"]
    named = {"noon": 12, "midday": 12, "midnight": 24}.get(word)
    hour = named or value_of(word)
    minute = int(said.get("minute", 0)) - int(said.get("short", 0))
    exact = bool(named) or hour > 12 or word.startswith("0")
    return hour * 60 + minute, "exact" if exact else said.get("half")


def _count(text: str) -> int:
    first = text.split()[0]
    if first in ("a", "an"):
        return 2 if "couple" in text else 3 if "few" in text else 1
    return min(value_of(first), 9999)


def _minutes(text: str) -> int:
    if text.endswith(("half an hour", "of an hour")):
        return 30 if "half" in text else 15
    if "hour" not in text:
        return _count(text)
    more = re.search(r"and (\d+) minutes", text)
    return _count(text) * 60 + 30 * ("half" in text) + (_count(more[1]) if more else 0)
