"""An entry or a stock line must be about whom and what the question is about."""

import pytest

from suspect_core.dialogue.sources.repertoire import BOOKS, entries
from suspect_core.moves.move import Source
from tests.core.playing import confessed, sources, start
from tests.core.readings import heard


def reply(interview, *reading):
    (step,) = interview.say(heard(*reading)).record.steps
    return step.reply


def entry_for(way):
    return next(entry for book in BOOKS for entry in entries(book) if way in entry.asked)


def test_what_another_knew_is_not_answered_with_what_he_knew():
    asked = "Did [James](subject) [know](verb) [it](subject) was stolen?"
    said = reply(confessed(), "verify", asked, "awareness")
    assert said not in entry_for("Did you know it was stolen?").confessed
    assert " he " in said


def test_a_quarrel_between_others_is_not_answered_with_his_own_feelings():
    asked = "Did [James](subject) [quarrel](verb) with [his uncle](company)?"
    said = reply(start(), "verify", asked, "quarrel")
    assert not any(own in said for own in ("We ", "I felt"))


@pytest.mark.parametrize(
    ("asked", "way"),
    [
        ("How do you [feel](verb) about [the flood](object)?", "How do you feel about it?"),
        ("How do you [feel](verb) now?", "How do you feel now?"),
    ],
)
def test_a_feeling_about_something_is_not_his_mood(asked, way):
    assert reply(start(), "ask_how", asked, "feeling") in entry_for(way).before


def test_a_sum_is_matched_as_money():
    asked = "Where is [the seven hundred](subject)?"
    said = reply(confessed(), "ask_where", asked, "fate")
    assert said in entry_for("Where is the money?").confessed


def test_how_much_is_not_answered_with_how():
    said = reply(confessed(), "ask_amount", "What did [James](subject) [pay](verb) you?", "pay")
    assert said not in entry_for("How did he pay you?").says


def test_nothing_is_made_up_about_how_another_slept():
    asked = heard("verify", "Was [your wife](subject) [asleep](quality)?", "sleep")
    assert Source.MADE_UP not in sources(start().say(asked))
