"""The engine alone, on a case that runs across a midnight and a new year."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from suspect_core import load_case
from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.case.world import truth
from suspect_core.query.engine import run
from suspect_core.query.model import LOCATION, Condition, Focus, Operator, Query

ALONE = Condition(Operator.ALONE)


@pytest.fixture(scope="module")
def world():
    return truth(load_case(Path(__file__).with_name("harbour.yml")), "nora")


def equal(role, *values):
    return Condition(Operator.EQUAL, role, values)


def between(*hours):
    """Hours are counted from the start of December 31st, so 25 is 1 am on January 1st."""
    begin, end = (datetime(2021, 12, 31) + timedelta(hours=count) for count in hours)
    return Condition(Operator.BETWEEN, Role.TIME, span=Span(begin, end))


def ids(events):
    return " ".join(event.id for event in events)


def found(world, *conditions, **options):
    return ids(run(Query(Focus.VERIFY, conditions, **options), world).events)


@pytest.mark.parametrize(
    ("conditions", "events"),
    [
        ([equal(Role.ACTION, "buy")], "buying"),
        ([equal(Role.ACTION, "sleep", "buy")], "buying sleeping"),
        ([equal(Role.THEME, "rope")], "buying"),
        ([equal(Role.MANNER, "rope")], "tying"),
        ([equal(None, "rope")], "buying tying"),
        ([equal(Role.AGENT, "vera")], "teaching"),
        ([equal(Role.ACTION, "buy"), equal(Role.AGENT, "otto")], "buying"),
        ([equal(Role.ACTION, "buy"), equal(Role.AGENT, "vera")], ""),
        ([equal(Role.THEME, "anchor")], ""),
    ],
)
def test_equal(world, conditions, events):
    assert found(world, *conditions) == events


@pytest.mark.parametrize(
    ("place", "events"),
    [
        ("shed", "sewing"),
        ("harbour", "buying sewing tying crossing"),
        ("port", "buying sewing sleeping tying crossing"),
        ("island", "crossing teaching"),
    ],
)
def test_a_place_includes_the_places_inside_it(world, place, events):
    assert found(world, equal(Role.PLACE, place)) == events


@pytest.mark.parametrize(
    ("operator", "place", "events"),
    [
        (Operator.AT, "island", "teaching"),
        (Operator.TO, "island", "crossing"),
        (Operator.FROM, "port", "crossing"),
        (Operator.FROM, "island", ""),
    ],
)
def test_a_journey_has_a_direction(world, operator, place, events):
    assert found(world, Condition(operator, values=(place,))) == events


@pytest.mark.parametrize(
    ("begin", "end", "events"),
    [
        (21, 21, "sewing"),
        (21, 23, "sewing"),
        (19, 20, ""),
        (22, 25, "sewing sleeping"),
        (24, 24, "sleeping"),
        (26, 31, "sleeping"),
        (31, 31, "tying"),
        (36, 48, ""),
        (-24_000, 21, "buying"),
    ],
)
def test_between_is_half_open_across_midnight(world, begin, end, events):
    assert found(world, between(begin, end)) == events


@pytest.mark.parametrize(
    ("role", "events"),
    [
        (Role.AGENT, "buying teaching"),
        (Role.MANNER, "sewing tying crossing"),
        (Role.REASON, "teaching"),
    ],
)
def test_exists(world, role, events):
    assert found(world, Condition(Operator.EXISTS, role)) == events


def test_alone_counts_a_person_in_any_role(world):
    assert found(world, ALONE) == "sewing sleeping tying crossing"


@pytest.mark.parametrize(
    ("pick", "events"), [(0, "buying sewing"), (1, "tying"), (-1, "tying"), (2, ""), (-3, "")]
)
def test_events_without_a_gap_are_one_visit(world, pick, events):
    assert found(world, Condition(Operator.AT, values=("harbour",)), pick=pick) == events


def test_one_exception_makes_the_answer_no(world):
    company = Condition(Operator.EXISTS, Role.AGENT)
    assert found(world, between(21, 24), ALONE, unless=(between(21, 24), company))
    assert not found(world, between(20, 24), ALONE, unless=(between(20, 24), company))


def test_a_near_miss_is_a_no_with_its_correction(world):
    wrong = equal(Role.AGENT, "vera")
    conditions = (equal(Role.ACTION, "buy"), equal(Role.THEME, "rope"), wrong)
    answer = run(Query(Focus.VERIFY, conditions), world)
    assert (answer.yes, ids(answer.instead), answer.missed) == (False, "buying", wrong)


@pytest.mark.parametrize(
    ("about", "topic", "known"),
    [
        ("nora", "job", True),
        ("otto", "job", False),
        ("shed", LOCATION, True),
        ("island", LOCATION, False),
        ("nobody", "job", False),
    ],
)
def test_knowledge(world, about, topic, known):
    assert run(Query(Focus.FACT, about=about, topics=(topic,)), world).yes is known
