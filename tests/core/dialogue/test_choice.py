"""What he says where the first source has only a stock line or a shrug."""

from dataclasses import replace

import pytest

from suspect_core.dialogue import choice
from suspect_core.dialogue.question import Question
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import Intent, Part
from suspect_core.reader.fitness import LeadUp
from suspect_core.reply.minds import mind_of
from suspect_core.state.state import load
from tests.core.playing import start

SHRUG = Said("I couldn't tell you.", Act.UNKNOWN, source=Source.NOTHING)
FITTING = Said("My sister gave it to me for my birthday.", Act.ANSWER, source=Source.PROSE)
ASTRAY = Said("The trains run every hour.", Act.ANSWER, source=Source.PROSE)
LEAD_UP = LeadUp("What were you wearing?", "A green scarf.")


def chosen(*offers, intent=Intent.ASK_DOER, words="Who gave you the scarf?", lead_up=LEAD_UP):
    mind = replace(mind_of(load(start().save())), lead_up=lead_up)
    return choice.chosen(iter(offers), Question(Part(words, intent)), mind)


def test_a_sentence_that_answers_takes_the_place_of_a_shrug():
    assert chosen(SHRUG, ASTRAY, FITTING) is FITTING


def test_a_shrug_is_better_than_a_sentence_on_another_subject():
    assert chosen(SHRUG, ASTRAY) is SHRUG


@pytest.mark.parametrize(
    "first",
    [
        ASTRAY,
        replace(ASTRAY, source=Source.STORY),
        replace(SHRUG, denies=True),
        replace(SHRUG, agrees=False),
        replace(SHRUG, act=Act.CLARIFY),
    ],
)
def test_what_commits_him_or_asks_back_is_never_replaced(first):
    assert chosen(first, FITTING) is first


@pytest.mark.parametrize("intent", [Intent.ACCUSE, Intent.WHY_LIE, Intent.CITE_EVIDENCE])
def test_his_answer_to_a_charge_or_a_challenge_is_never_replaced(intent):
    assert chosen(SHRUG, FITTING, intent=intent) is SHRUG


def test_a_premise_that_needs_no_reply_is_not_weighed():
    assert chosen(SHRUG, FITTING, lead_up=None) is SHRUG


@pytest.mark.parametrize("words", ["What is your name?", "May I ask your name?"])
def test_a_stock_line_that_holds_a_fact_is_kept(words):
    assert "Peter" in start().say(words).text
