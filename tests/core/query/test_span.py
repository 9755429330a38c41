from datetime import datetime, timedelta

import pytest

from suspect_core.case.span import Span


def hour(count):
    return datetime(2020, 12, 31) + timedelta(hours=count)


def hours(begin, end):
    return Span(hour(begin), hour(end))


NIGHT = hours(23, 28)


@pytest.mark.parametrize(
    ("moment", "held"), [(22.99, False), (23, True), (24, True), (27.99, True), (28, False)]
)
def test_a_span_holds_its_beginning_and_not_its_end(moment, held):
    assert NIGHT.holds(hour(moment)) is held


@pytest.mark.parametrize(
    ("one", "other", "overlapping"),
    [
        (NIGHT, hours(20, 23), False),
        (NIGHT, hours(28, 30), False),
        (NIGHT, hours(20, 24), True),
        (NIGHT, hours(24, 25), True),
        (NIGHT, NIGHT, True),
        (NIGHT, hours(23, 23), True),
        (NIGHT, hours(28, 28), False),
        (hours(5, 5), hours(5, 5), True),
        (hours(5, 5), hours(6, 6), False),
    ],
)
def test_overlap_is_the_same_from_both_sides(one, other, overlapping):
    assert one.overlaps(other) is other.overlaps(one) is overlapping


def test_a_shift_keeps_the_length():
    moved = NIGHT.shifted(timedelta(hours=2))
    assert (moved, moved.length) == (hours(25, 30), timedelta(hours=5))


def test_equal_ends_make_an_instant():
    assert hours(5, 5).instant and not NIGHT.instant
