"""No message makes him raise or fall silent, and one that means nothing changes nothing."""

import re
from random import Random

import pytest

from suspect_core import Interview
from tests.core.interview.messages import MAKERS, QUESTIONS, joined, spliced
from tests.core.playing import ALIBI, SHIPPED, called, progress, reloaded, shipped, start
from tests.core.readings import heard
from tests.generated import generate_case, with_company


def case_for(name):
    return shipped(name) if name in SHIPPED else with_company(generate_case(name), name)


def about_the_case(words, case, dice):
    """The corpus knows no case, so some of its nouns give way to this one's names."""
    keys = list(case.entities)
    return re.sub(r"\bthe \w+", lambda _: called(case, dice.choice(keys)), words, count=2)


@pytest.mark.parametrize("mode", ["honest", "lying"])
@pytest.mark.parametrize("name", [*SHIPPED, 0, 1])
def test_every_message_gets_a_reply(name, mode):
    dice, case = Random(f"{name} {mode}"), case_for(name)
    interview = Interview(case, mode=mode, seed=dice.randrange(99), all_evidence=True)
    for turn in range(100):
        words = dice.choice([*MAKERS, *[joined, spliced] * 3])(dice)
        if turn % 5 == 0:  # sound questions in between give the nonsense something to refer to
            words = dice.choice(QUESTIONS)
        elif turn % 2:
            words = about_the_case(words, case, dice)
        before = interview.save()
        reply = interview.say(words)
        assert reply.text.strip(), ascii(words)
        if reply.record.ending:
            interview = Interview.load(before)
        elif turn % 10 == 9:
            interview = reloaded(interview)
            interview.present(dice.choice(interview.case.evidence).id)


NONSENSE = ["", "   ", "🙂", "{}", "\0", "\ud83d", "asdf qwer", "blorp", "¿¿¿", "你好"]
ENDLESS = ["?" * 500, "show " * 200, "1 " * 500, "a" * 5000, "xq zv " * 5000, ". " * 500]


@pytest.mark.parametrize("name", [*SHIPPED, 0])
def test_a_message_that_means_nothing_changes_nothing(name):
    interview = Interview(case_for(name))
    interview.say("What's your alibi?")
    before = progress(interview)
    for words in (*NONSENSE, *ENDLESS):
        assert interview.say(words).text, ascii(words[:20])
        assert progress(interview) == before, ascii(words[:20])


@pytest.mark.parametrize("words", ["Why? Why? Why? Why? Why?", "1? " * 500], ids=len)
def test_a_question_asked_over_and_over_gets_a_reply(words):
    assert start().say(words).text


def test_a_verb_without_letters_gets_a_reply():
    assert start().say(heard("verify", "Did you [-](verb) [the sale](object)?")).text


@pytest.mark.parametrize("date", ["9999-12-31", "0001-01-01"])
def test_a_date_at_the_end_of_the_calendar_spoils_no_later_question(date):
    interview = start()
    assert interview.say(heard("ask_where", f"Where were you [on {date} at noon](time)?")).text
    assert interview.say(heard("verify", "Did you [buy](verb) [a hat](object)?")).text


def test_a_figure_that_is_no_number_spends_no_check():
    interview = start("painting", ALIBI)
    before = progress(interview)
    assert interview.say("check claim ²").text
    assert progress(interview) == before
