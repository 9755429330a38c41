from datetime import datetime

import pytest

from suspect_core.case.span import Span
from suspect_core.case.times import TimeError, read_moment, read_span


def span(begin, end):
    return Span(datetime.fromisoformat(begin), datetime.fromisoformat(end))


@pytest.mark.parametrize(
    "text",
    [
        "2024-05-31 16:30",
        "2024-05-31T16:30:00",
        "2024/5/31 4:30pm",
        "31/05/2024 16.30",
        "5/31/2024 4:30 P.M.",
        "31.5.2024 16h30",
        "31 May 2024, 16:30",
        "Friday, May 31st, 2024 at 4:30 pm",
        "4:30 pm on the 31st of May 2024",
    ],
)
def test_spellings_of_one_moment(text):
    assert read_moment(text) == datetime(2024, 5, 31, 16, 30)


@pytest.mark.parametrize(
    ("text", "begin", "end"),
    [
        ("2024-05-31 9:00 to 10:15", "2024-05-31 09:00", "2024-05-31 10:15"),
        ("2024-05-31 09:00-10:15", "2024-05-31 09:00", "2024-05-31 10:15"),
        ("2024-05-31 23:00 – 07:00", "2024-05-31 23:00", "2024-06-01 07:00"),
        ("2024-05-31 noon until midnight", "2024-05-31 12:00", "2024-06-01 00:00"),
        ("2024-05-31 12 am to 12 pm", "2024-05-31 00:00", "2024-05-31 12:00"),
        ("2024-05-31 18:00 to 24:00", "2024-05-31 18:00", "2024-06-01 00:00"),
        ("2024-05-31 18:00 to 23:59:59", "2024-05-31 18:00", "2024-06-01 00:00"),
        ("2024-05-31 18:00 to Sunday 19:00", "2024-05-31 18:00", "2024-06-02 19:00"),
        ("31 Dec 2024 22:00 to 1 Jan 02:00", "2024-12-31 22:00", "2025-01-01 02:00"),
    ],
)
def test_ranges(text, begin, end):
    assert read_span(text, None) == span(begin, end)


@pytest.mark.parametrize(
    ("above", "text", "begin"),
    [
        ("2024-05-31 09:00 to 10:00", "22:00", "2024-05-31 22:00"),
        ("2024-05-31 09:00 to 10:00", "09:00", "2024-05-31 09:00"),
        ("2024-05-31 22:00 to 23:30", "00:10", "2024-06-01 00:10"),
        ("2024-05-31 23:00 to 07:00", "23:30", "2024-05-31 23:30"),
        ("2024-05-31 23:00 to 07:00", "07:00", "2024-06-01 07:00"),
        ("2024-05-31 09:00 to 2024-06-03 12:00", "12:00", "2024-06-03 12:00"),
        ("2024-05-31 09:00 to 10:00", "Monday 08:00", "2024-06-03 08:00"),
        ("2024-05-31 09:00 to 10:00", "May 30 08:00", "2024-05-30 08:00"),
    ],
)
def test_a_time_without_a_full_date_follows_the_event_above(above, text, begin):
    assert read_span(text, read_span(above, None)).begin == datetime.fromisoformat(begin)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("01/02/2024 09:00", "2024-01-02 or 2024-02-01"),
        ("2024-05-31 4:30 to 6 pm", "am or pm on both"),
        ("2024-05-31 11:30 to 1:00", "am or pm on both"),
        ("4:30", "2024-05-31 or 2024-06-01"),
        ("2024-05-31 midnight", "00:00 or 24:00"),
        ("Monday 2024-05-31 09:00", "is a Friday"),
        ("2024-02-30 09:00", "as a date"),
        ("0001-01-01 09:00", "as a date"),
        ("2024-05-31 25:00", "not a time of day"),
        ("2024-05-31 09:00+02:00", "no time zone"),
        ("2024-05-31", "time of day"),
        ("2024-05-31 09:00 to 2024-05-30 10:00", "ends before it begins"),
    ],
)
def test_what_could_be_misread_is_refused_with_the_fix(text, fix):
    with pytest.raises(TimeError, match=fix):
        read_span(text, span("2024-05-31 14:00", "2024-05-31 16:00"))
