"""Sentences that are built from events sound like speech, and the notebook loses nothing by it."""

from dataclasses import replace

import pytest

from suspect_core.case.model import Fact, Role
from suspect_core.case.world import truth
from suspect_core.speech.aloud import pronoun, spoken
from suspect_core.speech.draft import DEED
from suspect_core.speech.testimony import in_own_words
from tests.core.dialogue.exchanges import ask, no, table
from tests.core.speech.test_aloud import CLOCK, orchard, told


def world_with(key="shop", **changes):
    world = truth(orchard(), "colin")
    return replace(world, entities={**world.entities, key: replace(world.entities[key], **changes)})


def deed(**changes):
    return replace(orchard().events[1], reasons=(), **changes)


@table(
    ask("What time did you get to the Plough?", has="6 pm", lacks="8 pm, Tuesday"),
    ask("When did Mags leave the Plough?", has="together until 8 pm", lacks="I left"),
    no("Was Dennis at the farm shop?", has="not while I was there"),
    no("Was anyone with you at the farm shop?", lacks="while"),
)
def test_a_reply_takes_the_shape_of_its_question(exchange):
    exchange.check(orchard(), "honest")


def test_an_account_has_few_clock_times():
    text, notes = told("Take me through Tuesday.")
    assert len(CLOCK.findall(text)) <= 3
    assert any("snooker" in note and "11:30 pm" in note for note in notes)


@pytest.mark.parametrize(
    ("place", "changes", "said"),
    [
        ("the canal", {"action": "throw"}, "I threw a rope into the canal"),
        ("the pier", {"action": "discard"}, "I threw a rope off the pier"),
        ("the depot", {"action": "throw"}, "I threw away a rope at the depot"),
        ("the depot", {"action": "fetch"}, "I fetched a rope from the depot"),
        ("the gate", {"action": "guard", "themes": ()}, "I kept watch at the gate"),
        (
            "the depot",
            {"action": "talk about", "agents": ("mags",)},
            "I talked to Mags Doyle about a rope at the depot",
        ),
        (
            "the depot",
            {"action": "stumble on", "themes": ("dennis", "rope")},
            "I stumbled on Dennis Holt and a rope at the depot",
        ),
        (
            "the depot",
            {"action": "test", "subject": "mags", "agents": ("colin",)},
            "I tested a rope with Mags Doyle at the depot",
        ),
    ],
)
def test_a_deed_has_the_prepositions_of_speech(place, changes, said):
    assert spoken(deed(**changes), world_with(speech=place), (*DEED, Role.PLACE)) == said


def test_a_thing_is_known_once_it_has_been_used():
    later = replace(orchard().events[-1], action="hide", themes=("trolley",))
    assert spoken(later, world_with(), DEED) == "I hid the trolley"
    assert spoken(deed(themes=("trolley",)), world_with(), DEED) == "I bought a trolley"


@pytest.mark.parametrize(("fact", "word"), [("She is a spaniel.", "her"), ("A spaniel.", "")])
def test_an_animal_with_a_name_is_not_it(fact, word):
    world = world_with("rope", speech="Bess", type="dog", facts={"details": Fact(fact)})
    assert pronoun(world.entities["rope"]) == word


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Colin Webb saw Mags hide her bag. He left.", "I saw Mags hide her bag."),
        ("From his van, Colin saw Mags run.", "From my van, I saw Mags run."),
        ("Colin saw Mags take his rope.", ""),
        ("Colin saw Mags at Colin's gate.", ""),
        ("Colin saw a van go by.", ""),
        ("Colin says that Mags ran.", ""),
        ("", ""),
    ],
)
def test_a_statement_becomes_the_witnesss_own_words(written, said):
    assert in_own_words(written, deed(subject="mags"), world_with()) == said


def test_a_witness_uses_them_once_and_the_notebook_has_the_event():
    case = orchard()
    first, _, *rest = case.events
    seen = deed(id="seen", subject="mags", witnesses=("colin",))
    item = case.evidence[0]
    proof = replace(item.establishes[0], event="seen")
    text = "Through the window Colin saw Mags pay for a coil of rope."
    item = replace(item, id="word", text=text, told_by="colin", establishes=(proof,))
    case = replace(case, events=(first, seen, *rest), evidence=(*case.evidence, item))
    question = "What did you see on Tuesday?"
    text, notes = told(question, case=case)
    assert "I saw Mags pay for a coil of rope. That was at the farm shop, at about noon." in text
    assert any("purchased a rope at the farm shop on May 10th" in note for note in notes)
    assert "coil" not in told(question, question, case=case)[0]
