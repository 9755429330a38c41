"""An entry or a stock line must be about whom and what the question is about."""

import pytest

from suspect_core.dialogue.question import linked
from suspect_core.dialogue.sources.paraphrase import general
from suspect_core.dialogue.sources.repertoire import BOOKS, entries
from suspect_core.moves.context import Context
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
    world = start()._state.story.world
    question = linked(heard("ask_where", asked, "fate").main, Context(), world)
    assert "Where is the money?" in dict(general(question, world))


def test_how_much_is_not_answered_with_how():
    said = reply(confessed(), "ask_amount", "What did [James](subject) [pay](verb) you?", "pay")
    assert said not in entry_for("How did he pay you?").says


def test_nothing_is_made_up_about_how_another_slept():
    asked = heard("verify", "Was [your wife](subject) [asleep](quality)?", "sleep")
    assert Source.MADE_UP not in sources(start().say(asked))


def test_whose_a_thing_was_is_not_answered_with_who_did_it():
    asked = "Whose [cutters](asked) did you [steal](verb) [the painting](object) with?"
    assert "who did it" not in reply(confessed(), "ask_doer", asked)
