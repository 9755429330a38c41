"""A sentence of his answers only if it holds what was asked for, and bears out its yes or no."""

import pytest

from suspect_core.dialogue.question import linked
from suspect_core.dialogue.sources.aptness import may_answer
from suspect_core.dialogue.sources.lines import Line
from suspect_core.dialogue.sources.prose import answer_with
from suspect_core.reader.read import read
from suspect_core.reply.minds import mind_of
from suspect_core.state.state import load
from tests.core.dialogue.exchanges import ask, table
from tests.core.playing import start


@pytest.fixture(scope="module")
def mind():
    return mind_of(load(start(mode="honest").save()))


def question(text, mind):
    return linked(read(text).main, mind.context, mind.world)


@pytest.mark.parametrize(
    ("asked", "apt", "inapt"),
    [
        ("What did you hit the door with?", "I hit it with a spade.", "I hit the door once."),
        ("Why did you wash the van?", "I washed it because it was muddy.", "I washed the van."),
        ("How did you mend the kettle?", "I mended it with wire.", "I mended the kettle too."),
        ("Who did you sell it to?", "A dealer bought it.", "It was the only one I sold in June."),
        ("How much do you earn?", "I get ninety pounds a week.", "I owe ninety pounds."),
        ("How long have you been a baker?", "I've baked for years.", "I was a cook before."),
        ("What did you do with the gloves?", "I burned them.", "I wore the gloves indoors."),
        ("What did you talk about?", "He asked for a loan.", "Three passengers got down."),
        ("Do you have a key to the shed?", "I keep the key on a nail.", "The gate has a keypad."),
    ],
)
def test_a_sentence_must_hold_the_kind_of_thing_asked_for(asked, apt, inapt, mind):
    offered = [
        text
        for text in (apt, inapt)
        if may_answer(Line("me", text), question(asked, mind), (), mind)
    ]
    assert offered == [apt]


@pytest.mark.parametrize(
    ("asked", "text", "agrees"),
    [
        ("Have you paid the baker?", "I paid the baker on Monday.", True),
        ("Have you paid the baker?", "The baker gave me a week to pay.", None),
        ("Do you smoke?", "I gave up smoking years ago.", None),
        ("Did you paint it?", "She painted it, and I watched.", None),
        ("Does anyone else use the shed?", "I'm the only one who uses the shed.", False),
        ("Did anyone help you?", "Nobody helped me.", False),
        ("Got any debts?", "I pay my bills like anyone else.", None),
        ("Got any debts?", "I owe the bank ninety pounds.", True),
    ],
)
def test_a_yes_or_no_needs_the_same_doer_and_a_deed_done(asked, text, agrees, mind):
    assert answer_with(Line("me, debts", text), question(asked, mind), mind).agrees is agrees


def test_the_person_asked_about_becomes_a_pronoun(mind):
    line = Line("me", "David Turner paid me in cash.")
    assert answer_with(line, question("How did Turner pay?", mind), mind).text.startswith("He paid")


def test_a_reason_opens_with_because_only_after_a_why(mind):
    line = Line("why", "It was because the bank wanted its money.", is_reason=True)
    assert answer_with(line, question("What did the bank want?", mind), mind).text.startswith("The")


@table(ask("Tell me about your job at the gallery.", has="alarms|alarm"))
def test_a_subject_is_not_the_place_named_beside_it(exchange):
    exchange.check()
