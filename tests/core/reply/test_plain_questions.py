"""A question gets its answer, whatever move or formality it resembles and whatever leads up."""

import pytest

from suspect_core.dialogue.plain.form import plain
from suspect_core.moves.reading import QUESTIONS, Intent, Topic
from suspect_core.reader.read import read
from tests.core.playing import ALIBI, confessed, start, stock_lines, verdict
from tests.core.readings import heard, message, part


@pytest.mark.parametrize(
    "text", ["what exactly was said", "How's the salon doing?", "Did the penguins ever go hungry?"]
)
def test_a_doubtful_formality_gives_way_to_a_question_and_stays_doubtful(text):
    assert read(text).main.intent in QUESTIONS and read(text).main.confidence < 0.5


@pytest.mark.parametrize(
    "text, second",
    [
        ("Where precisely were you from nine to half past, and with whom?", Intent.ASK_WHO),
        ("When did you take it, and from where?", Intent.ASK_WHERE),
        ("Who with, and doing what?", Intent.ASK_DOING),
    ],
)
def test_the_clipped_half_of_a_double_question_is_a_part(text, second):
    assert [each.intent for each in read(text).parts][1:] == [second]


def test_whether_he_has_done_it_before_is_about_his_record():
    before = part("verify", "Have you [done](verb) [this](object) [before](time)?")
    assert plain(message(before).main).topic is Topic.RECORD


@pytest.mark.parametrize(
    "said, intent",
    [
        (("verify", "Couldn't you have [borrowed](verb) it?"), Intent.WHY_NOT),
        (("verify", "Could you have [dropped](verb) it?"), Intent.VERIFY),
        (("ask_what", "What did you [notice](verb) about [the van](object)?"), Intent.ASK_ABOUT),
        (("ask_why", "Why would [he](subject) do [that](object)?", "motive"), Intent.ASK_WHY),
        (("ask_why", "Why would [anyone](subject) do [that](object)?", "motive"), Intent.DOUBT),
    ],
)
def test_a_question_has_the_intent_that_it_comes_to(said, intent):
    assert plain(heard(*said).main).intent is intent


def test_a_day_that_is_named_first_is_the_day_of_the_account():
    day, go = part("remark", "Now [Thursday](time)."), part("ask_account", "Go over [it](object).")
    assert "Pacific City" in start("painting", ALIBI).say(message(day, go)).text


def test_a_bare_why_is_about_the_deed_before_it():
    deed = part("doubt", "All day [watching](verb) [the gallery](object).")
    assert "paintings" in start("painting", ALIBI).say(message(deed, part("ask_why", "Why?"))).text


def test_a_guess_at_a_question_gets_no_answer_beside_a_clear_one():
    said = "You'd just stolen a painting and you talked football? Did he know about it?"
    assert not confessed().say(said).record.steps[0].reply


def test_he_names_his_company_once():
    doing = part("ask_doing", "What were you doing [on Wednesday at 8:15 pm](time),")
    assert start().say(message(doing, part("ask_who", "and who with?"))).text.count("James") == 1


def test_a_why_that_names_no_proof_is_no_bluff():
    reply = start().say(heard("cite_evidence", "Why look up [the inventory](evidence)?"))
    assert not any(step.bluff for step in reply.record.steps)


def test_he_agrees_to_other_words_for_a_deed_that_he_has_confessed():
    points = "You [crept in](verb) [on Wednesday at 4:15 am](time)."
    reply = confessed().say(message(part("assert", points), part("summary", "Is that right?")))
    assert verdict(reply) is not False and "only" not in reply.text


def test_once_he_has_confessed_he_stands_by_no_old_denial():
    reply = confessed().say(heard("quote", "You said you [never](negation) [nabbed](verb) it."))
    assert reply.record.steps[0].reply not in stock_lines("quoted")
