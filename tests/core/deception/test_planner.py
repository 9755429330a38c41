from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import pytest

from suspect_core.case.model import Proof, Role
from suspect_core.case.span import Span
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import is_crime
from suspect_core.deception.planner import first_cover, revise
from suspect_core.deception.story import story_of
from tests.core.playing import SHIPPED, moment, shipped
from tests.generated import generate_case

SEEN_THERE = (Role.SUBJECT, Role.PLACE, Role.TIME)


def dossier_of(case, prepared=True):
    suspect = next(suspect for suspect in case.suspects if suspect.guilty)
    return Dossier(case, suspect if prepared else replace(suspect, cover=()))


def story(dossier, *proofs, seed=0):
    cover = first_cover(dossier, seed)
    for proof in proofs:
        cover = revise(dossier, cover, [proof], seed)
    return story_of(dossier, cover)


def told_for(told, key):
    middle = moment(told.dossier.events[key])
    return [event for event in told.whereabouts.events if event.span.holds(middle)]


@pytest.fixture(scope="module")
def painting():
    return dossier_of(shipped("painting"))


def test_the_writers_cover_comes_first(painting):
    (event,) = told_for(story(painting), "sale")
    assert (event.action, event.themes, event.reasons) == (
        "sit",
        ("bench",),
        ("to see the sights",),
    )


def test_the_writers_cover_serves_for_a_deed_of_the_same_kind(painting):
    (event,) = told_for(story(painting), "second-watch")
    assert (event.action, event.reasons) == ("watch", ("to look at beautiful paintings",))


def test_he_keeps_the_place_and_changes_the_deed(painting):
    (event,) = told_for(story(painting), "gun-deal")
    assert (event.place, event.agents) == ("pub", ())
    assert event.action != "buy"


@pytest.mark.parametrize("name", SHIPPED)
def test_with_no_prepared_lies_he_stays_away_from_the_crime(name):
    dossier = dossier_of(shipped(name), prepared=False)
    for seed in range(5):
        told = story(dossier, seed=seed)
        for crime in (each for each in dossier.charges if not each.intent):  # which he admits
            places = [event.place for event in told_for(told, crime.id)]
            assert len(places) == 1 and crime.place not in places
            assert dossier.suspect.home in dossier.truth.around(places[0])
        if name == "boathouse":
            assert "boathouse" not in {event.place for event in told.whereabouts.events}


@pytest.mark.parametrize("seed", range(20))
def test_no_lie_incriminates_or_names_a_partner_in_crime(seed):
    dossier = dossier_of(generate_case(seed))
    secret_cast = {key for event in dossier.crimes for key in (*event.agents, *event.themes)}
    lies = first_cover(dossier, seed).lies
    assert lies
    for event in (lie.event for lie in lies):
        assert not event.incriminatory and not is_crime(event.action)
        assert secret_cast.isdisjoint((*event.agents, *event.themes, *event.manners))


def test_lies_follow_the_seed_alone(painting):
    assert first_cover(painting, 3) == first_cover(painting, 3)
    assert len({first_cover(painting, seed) for seed in range(10)}) > 5


def test_what_only_a_secret_holds_is_strange_to_him(painting):
    world = story(painting).world
    assert {"gun", "david", "contact"}.isdisjoint(world.entities)
    assert {"james", "gallery", "painting"} <= world.entities.keys()
    assert "to steal the painting" not in {*world.motives, *world.motives.values()}
    assert world.entities["peter"].facts["debts"].text == "I don't owe anybody anything."


def test_a_sighting_costs_him_only_that_part_of_the_night(painting):
    told = story(painting, Proof("theft", SEEN_THERE))
    assert [event.place for event in told_for(told, "theft")] == ["gallery"]
    for key in ("preparation", "valuation"):
        assert [(e.action, e.place) for e in told_for(told, key)] == [("rest", "house")]
    assert not told.proven.confessed


def test_a_trace_with_no_time_is_put_down_to_another_visit(painting):
    told = story(painting, Proof("theft", (Role.SUBJECT, Role.THEME)))
    assert [event.place for event in told_for(told, "theft")] == ["house"]
    assert [e.place for e in told.whereabouts.events if "painting" in e.themes] == ["mall"]


def test_a_purchase_that_he_cannot_deny_was_of_something_else(painting):
    told = story(painting, Proof("gun-deal", (*SEEN_THERE, Role.ACTION, Role.AGENT)))
    (event,) = told_for(told, "gun-deal")
    assert (event.action, event.agents) == ("buy", ("james",))
    assert event.themes and "gun" not in told.world.entities


def test_proofs_add_up_to_a_confession(painting):
    proofs = [Proof("sale", (Role.SUBJECT, role)) for role in (Role.ACTION, Role.THEME)]
    assert not story(painting, proofs[0]).proven.confessed
    assert not story(painting, proofs[1]).proven.confessed
    (told,) = told_for(story(painting, *proofs), "sale")
    # A detail that would tell another secret is still kept back.
    assert replace(told, details="") == replace(painting.events["sale"], details="")


def test_a_lesser_confession_does_not_lead_to_the_crime(painting):
    told = story(painting, Proof("homework", tuple(Role)), Proof("gun-deal", tuple(Role)))
    assert told.proven.confessed == {"homework", "gun-deal"}
    assert not [motive for motive in told.world.motives.values() if "steal" in motive]


def covered_from(hours):
    """The painting, with a night's cover that begins at another hour."""
    suspect = shipped("painting").suspects[0]
    night = next(lie for lie in suspect.cover if lie.action == "rest")
    span = Span(night.span.begin + timedelta(hours=hours), night.span.end)
    cover = (replace(night, action="read", span=span),)
    return Dossier(shipped("painting"), replace(suspect, cover=cover))


@pytest.mark.parametrize("hours", [-2, 2])
def test_a_cover_that_fits_its_events_badly_leaves_no_hole(hours):
    dossier = covered_from(hours)
    assert all(event.incriminatory for event in dossier.secrets.events)
    night = [e.span for e in story(dossier).whereabouts.events if e.span.begin.day == 4]
    assert all(one.end == other.begin for one, other in pairwise(night))


def test_a_confession_opens_the_facts_that_name_no_other_secret(painting):
    entities = story(painting, Proof("theft", tuple(Role))).world.entities
    assert "three thousand" in entities["painting"].facts["value"].text
    assert "David" not in entities["peter"].facts["money"].text


@pytest.mark.parametrize("seed", range(5))
def test_a_crime_on_a_day_trip_is_covered_by_the_town_and_not_left_blank(seed):
    case = generate_case(seed)
    events = tuple(replace(e, action="forge") if e.action == "sell" else e for e in case.events)
    (crime,) = (event for event in events if event.action == "forge")
    (lie,) = told_for(story(dossier_of(replace(case, events=events))), crime.id)
    assert lie.place == case.entities[crime.place].parent
