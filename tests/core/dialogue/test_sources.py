"""The six sources of his answers, each reached by a reading made by hand."""

from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.model import Fact
from suspect_core.moves.move import Source
from tests.core.playing import shipped, sources, start, verdict
from tests.core.readings import heard

COFFEE = heard("ask_where", "Where were you [on Monday at 10:15 am](time)?")
SALE = heard("verify", "Did you [sell](verb) [the painting](object)?")
CLOTHES = heard("ask_what", "What were you [wearing](verb) [on Monday](time)?", "clothes")


def last_reply(*turns, mode="lying"):
    return start("painting", *turns[:-1], mode=mode).say(turns[-1])


def test_the_story_tells_where_he_was_and_makes_a_claim():
    interview = start()
    reply = interview.say(COFFEE)
    assert sources(reply) == [Source.STORY] and "coffee shop" in reply.text
    assert len(interview.view().notebook) == 1


def test_the_story_is_closed_so_a_deed_that_it_lacks_is_denied():
    reply = last_reply(heard("verify", "Did you [stab](verb) [the mayor](object)?"))
    assert (sources(reply), verdict(reply)) == ([Source.STORY], False)


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        ([COFFEE, heard("ask_what", "Which [table](asked) did you have?")], "near the back"),
        ([heard("ask_what", "Which [team](asked) do you [support](verb)?")], "Rose Town"),
        ([heard("ask_about", "What does [James](subject) look like?", "looks")], "red beard"),
    ],
)
def test_his_sentences_are_found_by_meaning(turns, words):
    reply = last_reply(*turns)
    assert sources(reply) == [Source.PROSE] and words in reply.text, reply.text


def test_no_denial_contradicts_a_sentence_of_his():
    reply = last_reply(heard("verify", "Did you [fit](verb) [burglar alarms](object)?"))
    assert verdict(reply) is True, reply.text


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (heard("ask_doer", "Who can confirm that?", "confirm"), "David"),
        (heard("ask_where", "Where is [it](subject) now?", "fate"), "David"),
    ],
)
def test_he_says_what_follows_from_his_story(question, words):
    case = shipped("painting")
    entities = {**case.entities, "painting": replace(case.entities["painting"], facts={})}
    interview = Interview(replace(case, entities=entities), mode="honest")
    interview.say(SALE)
    reply = interview.say(question)
    assert sources(reply) == [Source.INFERENCE] and words in reply.text, reply.text


def test_everyday_life_is_made_up_and_costs_no_check():
    interview = start()
    assert sources(interview.say(CLOTHES)) == [Source.MADE_UP]
    checks = interview.view().checks_left
    interview.say(heard("check_claim", "Check that."))
    assert (interview.view().notebook, interview.view().checks_left) == ((), checks)


def test_a_writers_own_fact_wins_over_a_made_up_one():
    case = shipped("painting")
    peter = case.entities["peter"]
    peter = replace(peter, facts={**peter.facts, "clothes": Fact("I always wear a yellow kilt.")})
    reply = Interview(replace(case, entities={**case.entities, "peter": peter})).say(CLOTHES)
    assert sources(reply) == [Source.PROSE] and "kilt" in reply.text


@pytest.mark.parametrize(
    "question",
    [
        heard("ask_doer", "Who do you think did it?", "culprit"),
        heard("ask_why", "Why would anyone do it?", "motive"),
        heard("why_lie", "Why did you lie?"),
        heard("hypothetical", "What would you do in my place?"),
    ],
    ids=lambda reading: reading.text,
)
def test_his_stance_makes_no_claim(question):
    interview = start()
    assert sources(interview.say(question)) == [Source.STANCE]
    assert interview.view().notebook == ()


@pytest.mark.parametrize(
    "question",
    [
        heard("ask_count", "How many [pigeons](asked) were there?"),
        heard("ask_amount", "How much does [a tractor](subject) [weigh](verb)?"),
    ],
    ids=lambda reading: reading.text,
)
def test_with_nothing_to_answer_from_he_says_so_and_claims_nothing(question):
    interview = start("painting", COFFEE)
    notebook = interview.view().notebook
    reply = interview.say(question)
    assert (sources(reply), reply.act, verdict(reply)) == ([Source.NOTHING], "unknown", None)
    assert interview.view().notebook == notebook
