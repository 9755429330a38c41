"""Anchors a time in the case's past, whatever today's date and the host's zone."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from suspect_core.case.model import GRAVE
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.points import Point, When
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import listed, table

NOON, DAY = 12 * 60, 24 * 60  # minutes
SMALL_HOURS = 6 * 60
LATE = 21 * 60  # "after" so late an hour runs on into the next morning
ROUGH = timedelta(minutes=20)
NEAR = timedelta(hours=3)
MOST_DAYS = 31  # tried for an hour without a day
_Minutes = tuple[int, int]


@dataclass(frozen=True)
class Timing:
    spans: tuple[Span, ...] = ()  # what it may mean, the likeliest first; none if it is no time
    wider: tuple[Span, ...] = ()  # what it may mean if those fit no such deed
    guessed: bool = False
    needs_day: bool = False
    mismatch: bool = False  # the weekday is not that of the date


@lru_cache(maxsize=64)
def case_days(world: World) -> tuple[date, ...]:
    """The days on which an event begins or goes on."""
    last = timedelta(seconds=1)
    ends = ((e.span.begin, max(e.span.begin, e.span.end - last)) for e in world.events)
    return tuple(sorted({moment.date() for pair in ends for moment in pair}))


def whole_case(world: World) -> Span:
    days = case_days(world) or (world.now.date(),)
    return Span(_midnight(days[0]), max(world.now, _midnight(days[-1]) + timedelta(1)))


def timing(when: When, base: Span | None, world: World) -> Timing:
    """`base` is the time under discussion."""
    try:
        return _timing(when, base, world)
    except (ValueError, OverflowError):  # February 30th, or year 0
        return Timing(needs_day=True)


def _timing(when: When, base: Span | None, world: World) -> Timing:
    point = when.start
    if point.delta is not None or (point.same and not point.dated):
        if base is None:
            return Timing(needs_day=True)
        delta = timedelta(minutes=point.delta or 0)
        moment = base.end if delta.days >= 0 and base.length > timedelta(hours=1) else base.begin
        return Timing((Span(moment + delta, moment + delta),))
    if (long := _long(point, world)) and not (point.timed and long.length.days == 1):
        return Timing((long,))
    day = long.begin.date() if long else _day(point, base, world)
    if point.dated and day is None:
        return Timing(needs_day=True)
    if day is not None:
        return _on(day, when, base, world)
    each = [_on(other, when, None, world) for other in case_days(world)[-MOST_DAYS:]]
    anywhere = tuple(span for one in each for span in (*one.spans, *one.wider))
    if base is None and len(each) != 1:
        return Timing((), anywhere, guessed=True, needs_day=True)
    here = _on(_day_of(base, point), when, base, world) if base else each[0]
    settled = point.clock is not None and any(_is_near_crime(one, world) for one in here.spans)
    return here if settled else replace(here, wider=(*here.wider, *anywhere))


def _long(point: Point, world: World) -> Span | None:
    if point.span or (point.period and point.weekday is None):
        return point.span or whole_case(world)
    if point.day is not None or point.weekday is not None or not (point.month or point.year):
        return None
    year = point.year or world.now.year - ((point.month or 1) > world.now.month)
    first = datetime(year, point.month or 1, 1)
    return Span(first, (first + timedelta(32 if point.month else 367)).replace(day=1))


def _day(point: Point, base: Span | None, world: World) -> date | None:
    days, today = case_days(world), world.now.date()
    if point.day is not None:
        return _numbered(point, days, today)
    if point.weeks is not None:
        back = 0 if point.weekday is None else (today.weekday() - point.weekday) % 7
        return today - timedelta(7 * point.weeks + back)
    if point.weekday is not None:
        fitting = [day for day in days if day.weekday() == point.weekday]
        # Nobody means a day of months ago by its weekday, if the case has one in the past week.
        stale = base and (today - base.begin.date()).days > MOST_DAYS
        if (
            base
            and base.begin.date() in fitting
            and not (stale and (today - fitting[-1]).days <= 7)
        ):
            return base.begin.date()
        return fitting[-1] if fitting else today - timedelta((today.weekday() - point.weekday) % 7)
    if point.shift == 0 and point.part and base and today not in days:  # "on this evening"
        return _day_of(base, point)
    if point.shift is not None:
        return today + timedelta(point.shift)
    if point.step is not None and (base or len(days) == 1):
        start = base.begin.date() if base else days[0]
        return _day_of(base, point) if base and point.step == 0 else start + timedelta(point.step)
    return None


def _numbered(point: Point, days: tuple[date, ...], today: date) -> date | None:
    def fits(day: date, number: int | None, month: int | None) -> bool:
        return day.day == number and month in (None, day.month) and point.year in (None, day.year)

    # 8/5 is the 8th of May, unless only the 5th of August is in the case.
    for number, month in ((point.day, point.month), (point.month, point.day)):
        found = [day for day in days if fits(day, number, month)]
        if found and (number == point.day or point.numeric):
            return found[-1]
    if point.year and point.month and point.day:
        return date(point.year, point.month, point.day)
    earlier = (today - timedelta(back) for back in range(4 * 366))
    return next((day for day in earlier if fits(day, point.day, point.month)), None)


def _day_of(base: Span, point: Point) -> date:
    """The night under discussion may have begun the day before."""
    small = _minutes(base.begin) < SMALL_HOURS and base.length < timedelta(hours=SMALL_HOURS / 60)
    return base.begin.date() - timedelta(point.part == "night" and small)


def _on(day: date, when: When, base: Span | None, world: World) -> Timing:
    start, point, talk = _midnight(day), when.start, None if when.start.dated else base

    def span(minutes: _Minutes) -> Span:
        return Span(start + timedelta(minutes=minutes[0]), start + timedelta(minutes=minutes[1]))

    if point.same and base:
        begin = datetime.combine(day, base.begin.time())
        return Timing((Span(begin, begin + base.length),))
    if when.end is not None:
        last = _day(when.end, base, world) if when.end.dated else None
        ranges = _ranges(point, when.end, (last - day).days * DAY if last else None)
        if point.clock == DAY and point.part != "night" and not last:  # "midnight to seven"
            ranges = ((0, end - DAY) if begin == DAY else (begin, end) for begin, end in ranges)
        return Timing(tuple(_likeliest(list(map(span, ranges)), talk, world)))
    likely, wide = _hours(point)
    spans = _likeliest([span(one) for one in likely], talk, world)
    if when.bound:
        if base and not point.dated and point.clock is not None and when.bound == "before":
            ends = [span(one).begin + timedelta(days) for one in likely for days in (0, 1)]
            return Timing((Span(base.begin, min(end for end in ends if end > base.begin)),))
        return Timing(tuple(_bounded(one, when, world) for one in spans))
    if len(likely) == 1 and base and base.instant and not point.dated and point.clock is not None:
        later = spans[0].shifted(timedelta(1))
        spans = [later] if later.begin - base.begin <= timedelta(minutes=SMALL_HOURS) else spans
    near = [Span(one.begin - ROUGH, one.end + ROUGH) for one in spans if one.instant and when.rough]
    mismatch = point.weekday not in (None, day.weekday()) and point.days is None
    return Timing(tuple(spans), (*map(span, wide), *near), len(likely) > 1, mismatch=mismatch)


def _hours(point: Point) -> tuple[list[_Minutes], list[_Minutes]]:
    if point.clock is not None:
        likely, wide = _clocks(point)
        return [(one, one) for one in likely], [(one, one) for one in wide]
    if point.part is None:
        return [(0, DAY * (point.days or 1))], []
    begin, end, wide_begin, wide_end = _part(point.part)
    before_dawn = [(0, SMALL_HOURS)] if end > DAY else []
    return [(begin, end)], [(wide_begin, wide_end), *before_dawn]


def _clocks(point: Point) -> tuple[list[int], list[int]]:
    """Minutes from the day's start: the likely ones, then the possible."""
    clock = point.clock or 0
    am = clock % NOON
    nightly = point.part is not None and _part(point.part)[3] > DAY
    if clock > DAY:  # "half past midnight" is early on that day, unless its night is meant
        return ([clock], [clock - DAY]) if nightly else ([clock - DAY], [clock])
    if clock == DAY or (am == 0 and (point.half == "am" or nightly)):
        return [DAY], [0]
    fixed = {"exact": clock, "am": am, "pm": am + NOON}.get(point.half or "")
    if nightly and (am if fixed is None else fixed) < SMALL_HOURS:
        return ([am + DAY] if point.day is None else [am, am + DAY]), [am]
    if fixed is not None:
        return [fixed], []
    if point.part is None:
        return [am + NOON, am] if am < 7 * 60 else [am, am + NOON], []
    _, _, begin, end = _part(point.part)
    return [am if begin <= am <= end else am + NOON], []


def _ranges(start: Point, end: Point, days: int | None) -> Iterator[_Minutes]:
    firsts, lasts = _hours(start)[0], _hours(end)[0]
    if start.clock is not None and start.clock % DAY == 0 and end.clock is not None:
        firsts = [(0, 0), *firsts] if start.part is None else firsts
    ranges = []
    for begin, _ in firsts:
        ends = [finish + (days or 0) for _, finish in lasts]
        ranges.append((begin, min(one if one > begin else one + DAY for one in ends)))
    if len(lasts) == 1:
        ranges.sort(key=lambda one: one[1] - one[0])
        ranges = ranges[:1]
    yield from ranges


def _bounded(span: Span, when: When, world: World) -> Span:
    point, case = when.start, whole_case(world)
    day = _midnight(span.begin.date())
    if when.bound == "before":
        begin = day - timedelta(span.begin == day) if point.timed else case.begin
        return Span(min(begin, span.begin), span.begin)
    if not point.timed:
        return Span(span.end, max(span.end, case.end))
    closing = _part(point.part)[3] if point.part and point.clock is not None else DAY
    closing = DAY + SMALL_HOURS if _minutes(span.begin) >= LATE else closing
    return Span(span.begin, max(span.end, day + timedelta(minutes=closing)))


def _likeliest(spans: list[Span], base: Span | None, world: World) -> list[Span]:
    spans = sorted(spans, key=lambda one: _unlikeliness(one, base, world)) if spans[1:] else spans
    return spans[:1] if spans[1:] and _is_near_crime(spans[0], world) else spans


def _unlikeliness(span: Span, base: Span | None, world: World) -> tuple[bool, timedelta]:
    """Of "at 4", the reading near the hour under discussion or the crime, or with more going on."""
    if base is not None and base.length <= 2 * NEAR:
        return False, abs(span.begin - base.begin - base.length / 2)
    events = select([Condition(Operator.BETWEEN, span=span)], world)
    shortest = min((event.span.length for event in events), default=timedelta.max)
    return not _is_near_crime(span, world), shortest


def _is_near_crime(span: Span, world: World) -> bool:
    """That which he has been told of, or has owned up to."""
    grave = (e.span for e in world.events if e.subject is None or e.incriminatory >= GRAVE)
    around = Span(span.begin - NEAR, span.end + NEAR)
    return any(each.length <= NEAR and each.overlaps(around) for each in grave)


def _part(name: str) -> list[int]:
    return [int(hour) * 60 for hour in listed(table("grammar")["day parts"][name])]


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time())


def _minutes(moment: datetime) -> int:
    return moment.hour * 60 + moment.minute
