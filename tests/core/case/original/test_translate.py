from datetime import datetime
from pathlib import Path

import pytest

from suspect_core.case.diagnostics import Code
from suspect_core.case.load import load_case
from suspect_core.case.model import Gender, Kind
from suspect_core.case.span import Span

HERE = Path(__file__).parent
BAKERY = (HERE / "bakery.xml").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def bakery():
    return load_case(HERE / "bakery.xml")


def test_events_keep_their_roles_and_times(bakery):
    theft, arrival, trip = bakery.events
    assert theft.span == Span(datetime(2016, 3, 1, 22), datetime(2016, 3, 2, 1))
    assert (theft.subject, theft.action, theft.place) == ("ines-vale", "steal", "bakery")
    assert (theft.agents, theft.themes) == (("rui-costa",), ("stolen-recipe",))
    assert (theft.reasons, theft.incriminatory) == (("to open a shop",), 95)
    assert arrival.span.instant
    assert (arrival.subject, arrival.witnesses) == ("no", ("ines-vale",))
    assert (trip.place, trip.destination, trip.themes) == ("olmo", "faro-norte", ())


def test_entities_are_sorted_by_their_use(bakery):
    entities = bakery.entities
    assert entities["ines-vale"].speech == "Inês Vale"
    assert entities["rui-costa"].gender is Gender.MALE
    assert entities["rui-costa"].facts["relationship"].text == "He's my cousin"
    house = entities["iness-house"]
    assert (house.speech, house.preposition, house.parent) == ("my house", "at", "olmo")
    assert entities["faro-norte"].kind is Kind.PLACE
    assert entities["stolen-recipe"].speech == "the recipe"
    assert "rival" not in entities


def test_fake_events_become_the_cover(bakery):
    (suspect,) = bakery.suspects
    assert (suspect.guilty, suspect.home) == (True, "iness-house")
    assert [(lie.action, lie.span) for lie in suspect.cover] == [("rest", bakery.events[0].span)]


def test_the_interview_is_the_morning_after_and_the_briefing_gives_nothing_away(bakery):
    assert bakery.interview == datetime(2016, 3, 3, 10)
    assert bakery.briefing.establishes == ()
    assert "Inês Vale" in bakery.briefing.text
    assert "recipe" not in f"{bakery.title} {bakery.briefing.text}".lower()


def test_the_earlier_dialect():
    case = load_case(HERE / "ferry.xml")
    talk, trip, sight = case.events
    assert [(suspect.id, suspect.guilty) for suspect in case.suspects] == [("nuno", False)]
    assert (talk.subject, talk.agents) == ("nuno", ("celia",))
    assert (trip.place, trip.destination, trip.incriminatory) == ("boatyard", "ilha", 20)
    assert (sight.subject, sight.themes) == ("nuno", ("celia-locked-the-gate",))


@pytest.mark.parametrize(
    "saved",
    [
        BAKERY.replace("\n", "\r\n").encode("utf-8-sig"),
        f'<?xml version="1.0" encoding="ISO-8859-1"?>\n{BAKERY}'.encode("latin-1"),
        f'<?xml version="1.0" encoding="UTF-16"?>\n{BAKERY}'.encode("utf-16"),
        BAKERY.replace("<story>", '<story xmlns="urn:stories">'),
        BAKERY.replace(">true<", "> True <").replace('"Theme"', '"theme"'),
        BAKERY.replace("01/03/2016T", "2016-03-01T"),
    ],
    ids=range(6),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, bakery, saved):
    assert load(saved, "bakery.XML") == bakery


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line"),
    [
        ("01/03/2016T23", "01/13/2016T23", Code.BAD_TIME, 24),
        ("<real>false", "<real>flase", Code.BAD_VALUE, 48),
        (">95<", ">high<", Code.BAD_VALUE, 26),
        ('"Reason"', '"Raeson"', Code.UNKNOWN_KEY, 32),
        ('"Theme"><entity id="7"', '"Theme"><entity id="13"', Code.WRONG_KIND, 31),
        ("<action>Arrive</action>", "", Code.MISSING_KEY, 34),
        ("<!-- at -->", "<a>" * 50, Code.OVER_LIMIT, 14),
    ],
)
def test_a_fault_is_reported_on_its_line_of_the_xml(refusal, right, wrong, code, line):
    found = refusal(BAKERY.replace(right, wrong), "bakery.xml")
    assert (found.code, found.line) == (code, line)
