"""The questions of nearly every game, and the stock lines that must not answer their neighbours."""

import pytest

from suspect_core.dialogue.sources.paraphrase import bare
from suspect_core.dialogue.sources.repertoire import entries
from tests.core.playing import ALIBI, confessed, start, stock_lines, verdict
from tests.core.readings import heard


def reply(interview, *reading):
    (step,) = interview.say(heard(*reading)).record.steps
    return step.reply


def test_no_set_phrase_belongs_to_two_entries():
    ways = [way for entry in entries("idioms") for way in {*map(bare, entry.asked)}]
    assert len(ways) == len(set(ways))


@pytest.mark.parametrize("what", ["it", "this", "the theft"])
def test_having_to_do_with_it_is_not_the_deed_just_told(what):
    said = start("painting", ALIBI).say(f"So did you have anything to do with {what}?")
    assert verdict(said) is False


def test_a_set_phrase_takes_any_name():
    assert "sorry" in confessed().say("Anything you'd like me to pass on to James?").text


def test_he_does_not_answer_every_who_with_his_confession():
    said = reply(confessed(), "ask_doer", "Who would [benefit](verb)?", "motive")
    assert said not in stock_lines("culprit.confessed")


def test_how_someone_would_do_it_asks_for_his_theory():
    said = reply(start(), "ask_how", "How would [someone](subject) [shift](verb) [it](object)?")
    assert said in stock_lines("theory ask_how")


def test_he_is_not_unsure_of_his_own_act():
    said = reply(start(), "verify", "Did you [stir](verb) [the soup](object)?")
    assert said not in stock_lines("not recalled")


def test_paying_a_person_is_no_purchase():
    asked = "Did you [pay](verb) [the landlord](company)?"
    assert not reply(start("painting", ALIBI), "verify", asked, "pay").startswith("I paid")


def test_he_knows_whether_he_lied():
    asked = "So [the gas valve](subject) was [rubbish](quality)?"
    assert "cover myself" in reply(confessed(), "verify", asked)
