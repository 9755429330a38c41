"""What the player's view says of a suspect's age, and what it suggests."""

from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.model import Fact
from tests.core.playing import shipped, start


@pytest.mark.parametrize("mode", ["lying", "honest"])
@pytest.mark.parametrize(
    ("fact", "decade"),
    [
        (Fact("I'm twenty-two."), 20),
        (Fact("I'm forty-four, and thirty-five in a kind light."), 40),
        (Fact("One doesn't ask, but I am 71."), 70),
        (Fact("I'm sixty.", cover="I'm forty-five."), 40),
        (Fact("I'm sixty.", secret=True), None),
        (Fact("I was born on 25 May 1950."), None),
        (Fact("Old enough."), None),
    ],
)
def test_he_looks_the_age_that_he_claims(fact, decade, mode):
    case = shipped("painting")
    person = case.entities[case.suspects[0].id]
    aged = replace(person, facts={**person.facts, "age": fact})
    case = replace(case, entities={**case.entities, person.id: aged})
    assert Interview(case, mode=mode).view().suspects[0].decade == decade


def test_the_question_just_asked_is_not_suggested():
    interview = start()
    for question in interview.view().questions:
        interview.say(question)
        assert question not in interview.view().suggestions
