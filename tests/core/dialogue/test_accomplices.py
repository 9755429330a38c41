"""What he says of help and company, once he has confessed a killing."""

import copy
from functools import cache

import pytest

from suspect_core.moves.reading import LOBBY
from suspect_core.reader.read import read
from tests.core.playing import start, verdict


@cache
def _killer():
    interview = start("waxworks", variant="modeller", all_evidence=True, suspect="emeric")
    for item in interview.view().evidence:
        interview.present(item.id)
    assert "killed" in interview.say("Did you kill Mr Grimshaw?").text
    return interview


@pytest.mark.parametrize(
    ("words", "agrees"),
    [
        ("Did anyone help you?", False),
        ("Were you acting alone?", True),
        ("Did you do it alone?", True),
    ],
)
def test_his_victim_is_no_accomplice(words, agrees):
    reply = copy.copy(_killer()).say(words)
    assert verdict(reply) is agrees and "Grimshaw" not in reply.text


@pytest.mark.parametrize("words", ["Tell me how you did it.", "Show me how you did it"])
def test_a_question_on_what_he_did_is_no_call_for_the_debrief(words):
    assert read(words).main.intent not in LOBBY
