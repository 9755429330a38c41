"""Follow-ups that players ask, where a near miss would be a wrong answer."""

import pytest

from suspect_core.moves.move import Source
from tests.core.playing import sources, start, verdict
from tests.core.readings import heard


def test_buying_a_thing_is_not_selling_it():
    asked = heard("verify", "Did you [sell](verb) [the gun](object)?")
    assert verdict(start(mode="honest").say(asked)) is False


def test_the_seller_is_found_from_the_other_side_of_the_deal():
    asked = heard("verify", "Did [James](subject) [sell](verb) you [the gun](object)?")
    assert verdict(start(mode="honest").say(asked)) is True


def test_a_range_may_leave_its_second_hour_unsaid():
    asked = heard("ask_where", "Where were you [on Monday between ten and half past](time)?")
    text = start(mode="honest").say(asked).text
    assert "coffee shop" in text and "Pub" not in text


def test_what_for_asks_why():
    words = "What did you [buy](verb) [the gun](object) for?"
    why = heard("ask_why", "Why did you [buy](verb) [the gun](object)?")
    replies = [start(mode="honest").say(each).text for each in (heard("ask_what", words), why)]
    assert replies[0] == replies[1]


def test_he_knows_why_he_was_brought_in():
    reply = start().say(heard("verify", "Do you know why we [brought](verb) you in?", "crime"))
    assert verdict(reply) is True and "stole the painting" in reply.text


def test_a_bare_question_on_a_topic_gets_the_fact_of_that_topic():
    reply = start().say(heard("ask_what", "What do you [do](verb) for a living?", "job"))
    assert sources(reply) == [Source.PROSE] and "alarms" in reply.text


def test_how_long_he_has_done_a_thing_is_not_denied():
    asked = heard("ask_duration", "How long have you been [guarding](verb) [the place](object)?")
    assert "didn't" not in start("boathouse").say(asked).text


@pytest.mark.parametrize("words", ["Show some patience.", "Check your tone."])
def test_an_order_about_his_manners_is_no_move(words):
    interview = start("painting", "Where were you on Wednesday at 4:15 am?")
    checks = interview.view().checks_left
    assert not interview.say(words).record.narrated
    assert interview.view().checks_left == checks


def test_he_is_no_witness_to_a_deed_that_he_was_only_told_of():
    words = "Did you see [anyone](subject) [steal](verb) [the painting](object)?"
    assert verdict(start().say(heard("verify", words, "sight"))) is not True


def test_a_statement_that_reports_an_item_shows_it():
    interview = start("boathouse", "Bring in Dana.", all_evidence=True)
    words = "[Your car](subject) was at [the Woolpack Hotel](place) in Harwick until midnight."
    assert any(step.showing for step in interview.say(heard("remark", words)).record.steps)


def test_a_fact_that_names_a_secret_partner_outlasts_the_first_confession():
    interview = start(all_evidence=True)
    for item in ("street-camera", "fingerprints", "cutters"):
        interview.present(item)
    asked = heard("verify", "Did [any money](subject) [change hands](verb)?", "money")
    assert "Turner" not in interview.say(asked).text


def test_a_call_is_never_made_up():
    asked = heard("verify", "Did you [call](verb) [the gallery's number](object)?", "phone")
    assert verdict(start().say(asked)) is False
