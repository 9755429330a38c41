from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.english.sentences import words
from suspect_core.moves.move import Act
from tests.core.playing import shipped

CASE = shipped("boathouse")
BULLYING = ["You'll rot in prison.", "I'll make your life hell.", "Confess or go to prison."] * 4
KINDNESS = ["I'm sorry.", "Let's take a break.", "We'll get you a lawyer."] * 2


def bullied(*accusations, suspect="owen", case=CASE):
    """The interview, and what was confessed in it."""
    interview = Interview(case, suspect=suspect)
    steps = [s for text in (*accusations, *BULLYING) for s in interview.say(text).record.steps]
    return interview, [admission for step in steps for admission in step.admissions]


def test_the_confession_holds_what_he_was_fed():
    _, (confession,) = bullied(
        "You were at the garage at 9 pm on Saturday.", "You burned the boathouse."
    )
    assert confession.event is None
    assert set(confession.details) == {"garage", "boathouse"}
    assert "9 pm" in confession.text
    assert "I burned the boathouse" in confession.text


def test_it_holds_things_that_he_had_never_heard_of_and_each_deed_once():
    _, (confession,) = bullied(
        "You set fire to the boathouse.", "You set fire to the boathouse with a candle."
    )
    assert confession.text.endswith(" the boathouse with a candle.")
    assert confession.text.count("boathouse") == 1


@pytest.mark.parametrize(
    "said",
    [
        [],
        ["Did you buy a newspaper?"],
        ["You didn't burn the boathouse."],
        ["Dana burned the boathouse."],
        ["What did you do on Saturday?", "You did it, didn't you?"],
    ],
)
def test_and_nothing_that_he_was_not(said):
    _, (confession,) = bullied(*said)
    assert confession.details == ()
    assert {"boathouse", "petrol", "burned", "pm", "october"}.isdisjoint(words(confession.text))


def test_it_holds_no_abuse():
    _, (confession,) = bullied("You burned the fucking boathouse.", "You killed the bastard.")
    assert {"fucking", "bastard"}.isdisjoint(words(confession.text))


def test_he_then_agrees_to_anything_but_can_add_nothing():
    interview, _ = bullied("You burned the boathouse.")
    for accusation in ("You stole the boats, didn't you?", "You used petrol, didn't you?"):
        assert words(interview.say(accusation).text)[0] == "yes"
    for question in ("How did you do it?", "Why did you burn the boathouse?"):
        assert interview.say(question).act is Act.UNKNOWN


def test_he_takes_it_back_once_the_pressure_is_off():
    interview, _ = bullied("You burned the boathouse.")
    interview = Interview.load(interview.save())
    assert [interview.say(text).act for text in KINDNESS].count(Act.CONCEDE) == 1
    assert "no" in words(interview.say("Did you burn the boathouse?").text)


def test_only_a_suggestible_suspect_breaks():
    owen, *others = CASE.suspects
    steady = replace(owen, persona=replace(owen.persona, suggestibility=0.5))
    assert (
        bullied("You burned the boathouse.", case=replace(CASE, suspects=(steady, *others)))[1]
        == []
    )
