"""Questions on plans, motives and appearances, and those that only brush against an event."""

import pytest

from suspect_core.dialogue.sources import views
from suspect_core.moves.move import Source
from suspect_core.moves.reading import Intent, Topic
from tests.core.playing import confessed, sources, start, stock_lines, verdict
from tests.core.readings import heard, message, part

TOPICS = sorted(topic.value for topic in views.TOPICS)
WATCHING = heard("ask_doing", "What were you doing [on Tuesday at 11 am](time)?")


@pytest.mark.parametrize("begin", [start, confessed])
@pytest.mark.parametrize("intent", ["verify", "ask_when", "ask_choice", "doubt"])
def test_every_topic_has_a_reply_in_every_form(begin, intent):
    interview = begin()
    for topic in TOPICS:
        for words in ("Hm?", "And [James](subject)?"):
            assert "{" not in interview.say(heard(intent, words, topic)).text
            assert interview.say(heard(intent, words, topic)).text


def test_the_new_topics_begin_after_the_old():
    assert Topic.DUTIES in views.TOPICS and Topic.ACCOMPLICE not in views.TOPICS


def test_when_he_decided_is_not_when_he_did_it():
    question = heard(
        "ask_when", "When did you [decide](verb) to [steal](verb) [it](object)?", "decision"
    )
    reply = confessed().say(question)
    assert sources(reply) != [Source.STORY] and "Wednesday" not in reply.text


def test_he_does_not_explain_the_planning_of_a_crime_that_he_denies():
    words = "When did you [decide](verb) to [steal](verb) [the painting](object)?"
    (step,) = start().say(heard("ask_when", words, "decision")).record.steps
    assert step.reply in stock_lines("nothing to do with it")


def test_to_watch_a_building_is_not_to_go_in():
    reply = start("painting", WATCHING).say(heard("verify", "Did you [go](verb) [inside](goal)?"))
    assert verdict(reply) is False, reply.text


def test_what_anyone_did_with_him_needs_company():
    question = heard("verify", "Was [anyone](subject) [watching](verb) [it](object) with you?")
    assert verdict(start("painting", WATCHING).say(question)) is False


def test_a_pronoun_that_names_nobody_is_not_answered_with_his_own_deed():
    question = heard("ask_when", "When did [she](subject) [come out](verb)?")
    assert start("painting", WATCHING).say(question).record.steps[0].events == ()


def test_check_it_means_the_claim_that_the_same_message_doubts():
    interview = start("painting", WATCHING, "What do you do for a living?")
    doubt = part("doubt", "I doubt that you [watched](verb) [the gallery](object).")
    reply = interview.say(message(doubt, part("check_claim", "Check it.")))
    (checked,) = (step for step in reply.record.steps if step.checked)
    assert checked.intent is Intent.CHECK_CLAIM and "gallery" in checked.reply


def test_a_statement_with_be_and_a_denial_is_two_points():
    words = "You were [at home](place) and [never](negation) [robbed](verb) [the bank](object)."
    interview = start("painting", heard("ask_where", "Where were you [on Monday at 8 am](time)?"))
    assert verdict(interview.say(heard("assert", words))) is True


def test_who_can_confirm_a_place_leaves_out_company_elsewhere():
    interview = start("painting", "Walk me through Wednesday evening.")
    words = "Can [anybody](subject) [confirm](verb) that you were at [home](place)?"
    reply = interview.say(heard("verify", words, "confirm"))
    assert verdict(reply) is False and "James" not in reply.text, reply.text


def test_why_he_did_it_is_about_the_crime_whatever_came_last():
    interview = confessed()
    interview.say(WATCHING)
    assert "sell" in interview.say(heard("ask_why", "Why did you [do](verb) [it](object)?")).text


def test_he_has_a_theory_of_the_crime_and_no_account_of_it():
    words = "How do you think [the painting](subject) was [taken](verb)?"
    (step,) = start().say(heard("ask_how", words)).record.steps
    assert step.source in (Source.STANCE, Source.PROSE) and not step.events


def test_a_name_that_the_reader_missed_is_still_the_subject():
    reply = start().say(heard("ask_where", "Where was James [on Monday at 8 am](time)?"))
    assert "at home" not in reply.text, reply.text


def test_a_deed_asked_from_the_other_side_needs_no_judge():
    question = heard("ask_doer", "Who [bought](verb) [the painting](object)?")
    assert "David" in start(mode="honest").say(question).text


def test_a_deed_that_he_denies_has_no_time_either():
    interview, deed = start(), "you [research](verb) [the sculptures](object)?"
    assert verdict(interview.say(heard("verify", f"Did {deed}"))) is False
    assert interview.say(heard("ask_when", f"When did {deed}")).act == "unknown"


def test_having_been_with_someone_does_not_make_them_an_accomplice():
    question = heard("verify", "Was [James](subject) in on [it](object)?", "accomplice")
    interview = start("painting", "Where were you on Wednesday at 8:30 pm?")
    assert verdict(interview.say(question)) is not True


def test_what_he_does_for_a_living_is_his_job_and_not_its_duties():
    reply = start().say(heard("ask_what", "What do you [do](verb) for a living?", "job"))
    assert "between jobs" in reply.text


def test_asking_who_can_confirm_a_moment_does_not_move_it():
    alibi = heard("ask_where", "Where were you [on Wednesday at 4 am](time)?")
    interview = start("painting", alibi, heard("verify", "Can anyone vouch for that?", "confirm"))
    reply = interview.say(heard("ask_doing", "What were you doing [the day before](time)?"))
    assert reply.text == start().say(heard("ask_doing", "What did you do [on Tuesday](time)?")).text
