"""He is held to his words: summaries, quotes, premises and bait."""

import pytest

from tests.core.playing import ALIBI, progress, start, stock_lines, verdict
from tests.core.readings import heard, message, part

SUMMARY = part("summary", "Let me sum up.")
COFFEE = part("assert", "You [drank](verb) [coffee](object) [on Monday](time).")
AT_HOME = "[at home](place) [on Wednesday at 4:15 am](time)"
HOME = part("assert", f"You were {AT_HOME}.")
PARK = part("assert", "You were [at the park](place) [on Wednesday at 8:15 pm](time).")
QUOTE = part("quote", f"You said you were {AT_HOME}.")
BAIT = heard("bait", "Is there any reason [your prints](evidence) would be [in the alley](place)?")


def test_a_true_summary_gets_one_yes():
    reply = start().say(message(SUMMARY, COFFEE, HOME))
    assert verdict(reply) is True
    assert not [word for word in ("coffee", "home") if word in reply.text]


def test_he_corrects_only_the_wrong_point_of_a_summary():
    reply = start().say(message(SUMMARY, COFFEE, PARK, HOME))
    assert verdict(reply) is not True and "Pub" in reply.text
    assert not [word for word in ("coffee", "home") if word in reply.text]


def test_a_summary_cannot_slip_a_secret_past_him():
    gun = part("assert", "You [bought](verb) [a gun](object).")
    interview = start()
    reply = interview.say(message(SUMMARY, COFFEE, gun))
    assert verdict(reply) is not True and "gun" in reply.text
    assert not interview.confessed("peter")


def test_he_stands_by_a_fair_quote():
    reply = start("painting", ALIBI).say(message(QUOTE))
    assert (reply.record.steps[0].play, verdict(reply)) == ("quote", True)


def test_he_corrects_a_false_quote():
    misquote = "You said you were [at the gallery](place) [on Wednesday at 4:15 am](time)."
    reply = start("painting", ALIBI).say(heard("quote", misquote))
    assert verdict(reply) is not True and "home" in reply.text


def test_he_owns_to_words_that_he_has_taken_back():
    interview = start("painting", ALIBI, all_evidence=True)
    interview.present("street-camera")
    assert interview.say(message(QUOTE)).record.steps[0].reply in stock_lines("quoted taken back")


def test_a_true_premise_gets_no_reply_and_a_false_one_is_put_right():
    question = part("ask_who", "Who were you with?")
    fair, false = (start().say(message(premise, question)) for premise in (HOME, PARK))
    assert [bool(step.reply) for step in fair.record.steps] == [False, True]
    assert "Pub" in false.text and "James" in false.text


@pytest.mark.parametrize("intent", ["why_lie", "which_is_it", "still_story"])
def test_he_admits_to_a_lie_only_once_he_is_caught(intent):
    interview, challenge = start("painting", ALIBI, all_evidence=True), heard(intent, "Well?")
    assert interview.say(challenge).record.steps[0].reply in stock_lines(intent)
    interview.present("street-camera")
    assert interview.say(challenge).record.steps[0].reply in stock_lines(f"{intent}.caught")


def test_bait_is_no_bluff_and_moves_nothing():
    interview = start("painting", ALIBI, all_evidence=True)
    before = progress(interview)
    (step,) = interview.say(BAIT).record.steps
    assert step.reply in stock_lines("bait") and not step.bluff
    assert progress(interview) == before


def test_he_allows_for_traces_where_he_has_said_that_he_was():
    bait = "Is there any reason [your prints](evidence) would be [at the pub](place)?"
    assert start().say(heard("bait", bait)).record.steps[0].reply in stock_lines("bait been")


def test_rapport_and_a_question_get_one_reply_with_its_yes_first():
    question = part("verify", f"Were you {AT_HOME}?")
    reply = start().say(message(part("read_rights", "You may remain silent."), question))
    assert verdict(reply) is True
    assert "rights" in [step.gesture for step in reply.record.steps]
