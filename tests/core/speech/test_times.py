from datetime import datetime, timedelta

import pytest

from suspect_core.case.span import Span
from suspect_core.speech import times


@pytest.mark.parametrize(
    "said", ["1st", "2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "22nd"]
)
def test_ordinals(said):
    assert times.ordinal(int(said[:-2])) == said


@pytest.mark.parametrize(
    ("hour", "minute", "said"),
    [
        (0, 0, "midnight"),
        (0, 5, "12:05 am"),
        (4, 0, "4 am"),
        (12, 0, "noon"),
        (12, 30, "12:30 pm"),
        (23, 59, "11:59 pm"),
    ],
)
def test_clock_times(hour, minute, said):
    assert times.clock(datetime(2020, 8, 5, hour, minute)) == said


@pytest.mark.parametrize(
    ("begin", "end", "said"),
    [
        ("08-05 04:00", "08-05 04:30", "on August 5th from 4 am to 4:30 am"),
        ("08-05 16:00", "08-05 16:00", "on August 5th at 4 pm"),
        ("08-05 00:00", "08-05 00:00", "on August 4th at midnight"),
        ("08-05 18:00", "08-06 00:00", "on August 5th from 6 pm to midnight"),
        ("08-31 23:00", "09-01 04:00", "from 11 pm on August 31st to 4 am on September 1st"),
        ("08-05 00:00", "08-06 00:00", "on August 5th"),
        ("08-03 00:00", "08-06 00:00", "from August 3rd to August 5th"),
    ],
)
def test_spans(begin, end, said):
    ends = (datetime.fromisoformat(f"2020-{moment}") for moment in (begin, end))
    assert times.spoken(Span(*ends)) == said


@pytest.mark.parametrize(
    ("minutes", "said"),
    [
        (0, "only a moment"),
        (1, "a minute"),
        (10, "ten minutes"),
        (30, "half an hour"),
        (60, "an hour"),
        (90, "an hour and a half"),
        (125, "two hours and five minutes"),
        (210, "three and a half hours"),
    ],
)
def test_lengths(minutes, said):
    assert times.length(timedelta(minutes=minutes)) == said
