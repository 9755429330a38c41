"""Mistakes that are common in bots built on Rasa and Duckling.

Those that need a server are in tests/system/test_recovery.py and tests/app/gate.
"""

import os
import subprocess
import sys
from dataclasses import replace
from datetime import datetime

import pytest

from suspect_core import Interview
from suspect_core.case.model import Fact
from suspect_core.moves.reading import FoundTime
from suspect_core.reader.read import read
from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import ALIBI, STORIES, shipped, start, verdict
from tests.core.readings import heard, message, part


@table(
    ask("Where were you on Wednesday at 8:15pm?", has="pub", lacks="home"),
    ask("Where were you on the 5th at 4:15 in the morning?", has="gallery", lacks="home"),
    no("Were you at the pub on August 5th between 6 and 8 pm?"),
    ask("Where were you on August 5th between 4 and 5 am?", has="gallery, home", lacks="pub"),
    yes("Were you at the gallery on August 4th between 11pm and 5am?"),
    ask("Where were you last night?", has="home", lacks="gallery, pub"),
)
def test_a_time_is_read_into_the_past_of_the_case(exchange):
    exchange.check()


@table(
    ask("What did your brother Tobias see?", act="unknown"),
)
def test_he_invents_nobody(exchange):
    exchange.check()


def heard_with(text, words, begin, grain):
    at = text.index(words)
    return replace(read(text), times=(FoundTime(at, at + len(words), begin, None, grain),))


@pytest.mark.parametrize(
    ("words", "misread", "place"),
    [
        ("on Wednesday at 8:15pm", datetime(2020, 8, 12, 20, 15), "Pub"),
        ("on the 5th at 4:15 in the morning", datetime(2020, 9, 5, 4, 15), "gallery"),
    ],
)
def test_ducklings_choice_of_a_future_day_is_overruled(words, misread, place):
    reading = heard_with(f"Where were you {words}?", words, misread, "minute")
    assert place in start(mode="honest").say(reading).text


@pytest.mark.parametrize(
    ("text", "word", "misread", "grain"),
    [
        ("Who sat with you?", "sat", datetime(2020, 8, 8), "day"),
        ("Where was the second meeting?", "the second", datetime(2020, 9, 2), "day"),
        ("May I ask your name?", "May", datetime(2021, 5, 1), "month"),
    ],
)
def test_an_ordinary_word_is_no_date_whatever_duckling_says(text, word, misread, grain):
    plain = start(mode="honest").say(text)
    misled = start(mode="honest").say(heard_with(text, word, misread, grain))
    assert misled.text == plain.text
    queries = [step.query for step in plain.record.steps if step.query]
    assert not [one for query in queries for one in query.conditions if one.span]


def test_the_hosts_zone_shifts_nothing():
    question = "Where were you last night?"
    script = (
        "from suspect_core import Interview, load_case\n"
        f"print(Interview(load_case('stories/painting.yml'), mode='honest').say({question!r}).text)"
    )
    there = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=STORIES.parent,
        env={**os.environ, "TZ": "Asia/Tokyo", "PYTHONUTF8": "1"},
        encoding="utf-8",
    )
    assert there.strip() == start(mode="honest").say(question).text


@pytest.mark.parametrize("words", ["{", "{}", "a {name}", "a {0.__class__}"])
def test_braces_in_a_question_are_no_template(words):
    def said(name):
        premise = part("assert", f"You [bought](verb) [{name}](object).")
        return start().say(message(premise, part("ask_why", "Why?"))).record.steps[0].reply

    rounded = str.maketrans("{}", "()")
    assert said(words).translate(rounded) == said(words.translate(rounded))


def test_braces_in_a_case_are_spoken_as_written():
    case = shipped("painting")
    fact = "He signs himself {} or {name}."
    odd = {
        "james": replace(case.entities["james"], facts={"details": Fact(fact)}),
        "gallery": replace(case.entities["gallery"], speech="room 10[b] {}"),
    }
    interview = Interview(replace(case, entities={**case.entities, **odd}), mode="honest")
    assert "{} or {name}" in interview.say("Who is James?").text
    assert "room 10[b] {}" in interview.say(ALIBI).text


@pytest.mark.parametrize("nothing", ["", "   ", "🙂"])
def test_a_message_without_words_keeps_the_thread(nothing):
    interview = start("painting", ALIBI, mode="honest")
    assert interview.say(nothing).act.value in ("clarify", "fallback")
    assert "to steal the painting" in interview.say("Why?").text


@pytest.mark.parametrize(("intent", "words"), [("ask_when", "When?"), ("ask_where", "Where?")])
def test_a_follow_up_to_a_denial_is_not_about_some_earlier_event(intent, words):
    denied = heard("verify", "Did you [buy](verb) [a gun](object)?")
    reply = start("painting", ALIBI, denied).say(heard(intent, words))
    assert [key for step in reply.record.steps for key in step.events] == [], reply.text


def test_a_denial_turns_the_interviewers_reflexive_round():
    premise = part("assert", "You [let yourself in](verb) with [the gun](means).")
    text = start().say(message(premise, part("ask_why", "Why?"))).text
    assert "yourself" not in text


def test_a_summary_in_one_breath_is_checked_and_not_waited_for():
    words = "To sum up, you [stole](verb) [the painting](object) and [sold](verb) [it](object)."
    reply = start().say(message(part("summary", words)))
    assert verdict(reply) is False and "steal" in reply.text and "sell" in reply.text


def test_where_a_thing_came_from_is_not_where_he_sold_it():
    words = "Where did [the painting](subject) [come from](verb)?"
    interview = start(mode="honest")
    assert "Pacific" not in interview.say(message(part("ask_where", words, "origin"))).text


def test_anyone_here_or_there_is_a_yes_or_no_question():
    words = "Did you [see](verb) [anyone](object) on the way there or back?"
    assert "Neither" not in start().say(message(part("ask_choice", words, "sight"))).text


def test_whether_there_was_a_thing_is_no_question_on_where_he_was():
    words = "Was there [blood](object) at [the gallery](place)?"
    (step,) = start().say(message(part("verify", words))).record.steps
    assert step.claims == () and "I wasn't" not in step.reply


def test_one_thing_of_his_that_he_may_have_worn_gets_no_list_of_clothes():
    words = "Were you [wearing](verb) [your ring](object) [on Tuesday](time)?"
    (step,) = start().say(message(part("verify", words, "clothes"))).record.steps
    assert step.source != "made_up"


def test_whether_he_still_has_a_thing_asks_what_became_of_it():
    question = part("verify", "Do you still [have](verb) [the painting](object)?")
    reply = start(mode="honest").say(message(question))
    assert verdict(reply) is False and "sold" in reply.text
