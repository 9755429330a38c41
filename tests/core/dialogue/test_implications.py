"""He denies nothing that his own deeds and words grant, and a witness says where his sight ends."""

import copy
from functools import cache

import pytest

from tests.core.playing import ALIBI, confessed, start, stock_lines, verdict
from tests.core.readings import heard


@cache
def _candid():
    return start(mode="honest")


@cache
def _witness():
    interview = start("penguins", "bring in Tobit", seed=55)
    assert "scanner" in interview.say("What did you see on Thursday evening?").text
    return interview


def said(interview, *reading):
    return copy.copy(interview).say(heard(*reading))


@pytest.mark.parametrize(
    "words",
    [
        "Did you [touch](verb) [the painting](object)?",
        "Did you [pick up](verb) [the painting](object)?",
        "Did [David Turner](subject) [pay](verb) you?",
        "Did you [get](verb) [money](object) for [the painting](object)?",
    ],
)
def test_he_grants_the_steps_of_a_deed(words):
    assert verdict(said(_candid(), "verify", words)) is True


@pytest.mark.parametrize(
    "words",
    [
        "Did you [touch](verb) [the painting](object)?",
        "Did [David Turner](subject) [pay](verb) you?",
    ],
)
def test_he_grants_no_step_of_a_deed_that_he_hides(words):
    assert verdict(said(start(), "verify", words)) is False


def test_once_caught_he_does_not_deny_having_lied():
    words = "So you [lied](verb) to [the police](company)?"
    assert verdict(said(confessed(), "verify", words)) is True
    assert verdict(said(start(), "verify", words)) is False


@pytest.mark.parametrize(
    ("words", "unfit"),
    [
        ("Were you [driving](verb) [the painting](object)?", "did"),
        ("Did [somebody](subject) [bribe](verb) you?", "I "),
        ("Has [James](subject) been [paying](verb) [your wages](object)?", "know of"),
    ],
)
def test_a_denial_has_the_form_of_the_question(words, unfit):
    reply = said(_candid(), "verify", words)
    assert verdict(reply) is False and unfit not in reply.text


@pytest.mark.parametrize(
    ("reading", "wanted"),
    [
        (("ask_where", "Where did [he](subject) [go](verb) [afterwards](time)?"), "didn't"),
        (("ask_when", "When did [he](subject) [leave](verb)?"), "didn't see"),
        (("verify", "Did you [see](verb) [anyone else](object)?", "sight"), "No"),
        (("verify", "Did you [see](verb) [him](object) leave?", "sight"), "No"),
    ],
)
def test_a_witness_does_not_answer_a_follow_up_with_the_sighting_again(reading, wanted):
    text = said(_witness(), *reading).text
    assert wanted in text and "scanner" not in text


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ("Why couldn't you sleep?", "sleepless"),
        ("Why were you unable to pay him?", "unable"),
        ("So you lied to me.", "lied"),
        ("So you were lying earlier", "lied"),
    ],
)
def test_a_concession_is_followed_up(words, key):
    interview = start("painting", ALIBI, "Check that.", "Show it.")
    reply = interview.say(words).text
    assert any(line[1:-1] in reply for line in stock_lines(key))
