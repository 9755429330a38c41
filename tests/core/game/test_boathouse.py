"""Each truth of the boathouse, played as one who notices things."""

import pytest

from suspect_core import Interview
from tests.core.playing import held, whole
from tests.core.readings import heard

VARIANTS = ("margaret", "dana", "nobody")
ALIBI = "Where were you last night at 11:10 pm?"
ON_THE_FIRE = (
    "What do you know about the fire?",
    "Who do you think did it?",
    "Why would anyone burn the boathouse?",
)
CATCH = heard("catch_slip", "I never said anything about [the curtains](object).")


def game(variant, suspect, *said, seed=0):
    interview = Interview(whole("boathouse"), variant=variant, suspect=suspect, seed=seed)
    for words in said:
        interview.say(words)
    return interview


@pytest.mark.parametrize("suspect", ["owen", "dana", "margaret"])
def test_a_first_account_is_the_same_whatever_the_truth(suspect):
    assert len({game(variant, suspect).say(ALIBI).text for variant in VARIANTS}) == 1


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("suspect", ["dana", "margaret"])
def test_only_the_culprit_knows_where_the_fire_began(suspect, variant, seed):
    interview = game(variant, suspect, seed=seed)
    said = " ".join(interview.say(words).text for words in ON_THE_FIRE)
    interview.say(CATCH)
    won = interview.charge(suspect).record.ending.won
    assert ("curtains" in said) == won == (suspect == variant)


def test_the_note_and_the_slip_are_evidence_enough():
    interview = game("dana", "dana", *ON_THE_FIRE, CATCH)
    reply = interview.charge(
        "dana", how="kerosene", why="her career", evidence=held(interview)[::2]
    )
    assert held(interview)[::2] == ["origin", "slip"]
    assert "3 of 3" in reply.text and "left out" not in reply.text


@pytest.mark.parametrize("refuted", [False, True])
def test_the_can_counts_once_the_caretaker_is_set_against_her_excuse(refuted):
    interview = game("dana", "dana", ALIBI, "Check that.", "Show it.", "Check that.")
    assert "tea stove" in interview.present("can").text
    if refuted:
        interview.switch("owen")
        interview.say("Was paraffin kept in the boathouse?")
        excuse, denial = interview.view().notebook[-2:]
        interview.switch("dana")
        assert "I burned the boathouse" in interview.compare(denial.id, excuse.id).text
    ending = interview.charge("dana", evidence=["can"]).record.ending
    assert ending.won == (ending.points[-1].mark == "right") == refuted


def test_checks_that_go_past_the_lies_find_the_accident():
    interview = game("nobody", "owen", ALIBI, "Check that.", "Show it.", ALIBI, "Check that.")
    assert held(interview)[-1] == "timer"
    reply = interview.charge(None, how="the heater", why="by accident", evidence=["timer"])
    assert reply.record.ending.won and "3 of 3" in reply.text
