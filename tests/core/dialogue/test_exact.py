"""Sums, habits and what he has heard, asked in readings that are made by hand."""

import pytest

from tests.core.gravel import start
from tests.core.readings import heard

PAY = "did you [pay](verb) [Quillon](company)"
WAGES = "you [pay](verb) [the wages](object)"


def reply(*questions, changes=(), **settings):
    interview = start(*changes, **settings)
    return [interview.say(heard(*question)) for question in questions][-1].text


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        (("ask_amount", f"How much {PAY} in all?", "total"), "13,500.50 pounds in all"),
        (("ask_amount", f"How much {PAY}?"), "4,900 pounds on February 23rd"),
        (("ask_amount", f"How much {PAY} [in February](time)?"), "4,900 pounds"),
        (
            ("ask_amount", "How much was [the first payment](subject) to [Quillon](company)?"),
            "4,100",
        ),
        (("ask_amount", f"What is the largest sum that {PAY}?"), "4,900 pounds"),
        (("ask_amount", f"How much did {WAGES}?"), "900 pounds each time, so 11,700 pounds in all"),
        (("ask_count", f"How many [times](asked) {PAY}?"), "three times"),
        (("ask_count", f"How many [times](asked) did {WAGES}?"), "from January 11th to April 4th"),
        (("ask_count", f"How often do {WAGES}?", "habit"), "every Thursday at 10 am"),
        (("ask_when", "When do you [work](verb)?"), "I work every weekday from 9 am to 5 pm"),
        (("ask_when", "When did you [last](pick) [pay](verb) [Quillon](company)?"), "March 22nd"),
        (("verify", f"And {PAY}?"), "Yes"),
        (("ask_where", "Where were you [on March 12th at 11 am](time)?"), "the office"),
        (("ask_how", "How is it normally done?", "procedure"), "two signatures"),
    ],
)
def test_he_works_it_out_from_his_events(question, wanted):
    assert wanted in reply(question)


def test_a_bare_question_keeps_to_the_occasion_or_the_series_just_told():
    last = ("ask_when", "When did you [last](pick) [pay](verb) [Quillon](company)?")
    assert reply(last, ("ask_amount", "How much?")).startswith("4,500.50 pounds")
    assert "13,500.50 pounds" in reply(last, ("ask_amount", "How much in all?", "total"))


def test_he_claims_nothing_of_a_day_that_his_habit_missed():
    assert "office" not in reply(("ask_where", "Where were you [on March 29th at 11 am](time)?"))


def test_a_weekday_is_last_week_s_though_one_of_months_ago_was_under_discussion():
    interview = start()
    interview.say(heard("ask_where", "Where were you [on January 26th at 11 am](time)?"))
    interview.say(heard("ask_where", "Where were you [on Friday at 11 am](time)?"))
    assert "April 5th" in interview.view().notebook[-1].text


def test_a_sum_answers_no_other_question_on_money():
    told = ("verify", f"And {PAY}?")
    assert "pounds" not in reply(told, ("ask_amount", "How much do you [earn](verb)?", "money"))
    assert "pounds" not in reply(told, ("ask_amount", "How much was [the horse](subject)?"))


def test_a_hidden_amount_is_in_no_total():
    extra = (
        "  - {time: 2024-03-01 18:00, subject: una, action: pay, agent: quillon, place: office, "
        "amount: 7 pounds, incriminatory: 50}\n"
    )
    changes, total = [("\nevidence:", f"{extra}\nevidence:")], ("ask_amount", f"How much {PAY}?")
    assert "13,500.50" in reply(total, changes=changes)
    assert "13,507.50" in reply(total, changes=changes, mode="honest")


def test_a_habit_makes_one_entry_in_the_notebook():
    interview = start()
    interview.say(heard("ask_doing", "What did you [do](verb) [in February](time)?"))
    assert 1 <= len(interview.view().notebook) <= 4


def test_one_answer_on_a_series_is_one_claim():
    interview = start()
    interview.say(heard("ask_why", f"Why {PAY}?"))
    assert [note.text[:14] for note in interview.view().notebook] == ["I paid Quillon"]


def test_a_bare_first_or_how_many_is_about_the_series_just_told():
    why = ("ask_why", f"Why {PAY}?")
    first = ("ask_when", "When did you [first](pick) [do](verb) [it](object)?")
    assert "January 26th" in reply(why, first)
    assert "three times" in reply(why, first, ("ask_count", "How many [times](asked)?"))


def test_how_many_things_is_not_how_many_times():
    assert "times" not in reply(("ask_count", "How many [wages](asked) did you [pay](verb)?"))


def test_a_witness_did_not_see_what_he_has_only_from_the_briefing():
    saw = ("verify", "Did you [see](verb) [Una](object)?", "sight")
    assert "pay" not in reply(saw, suspect="piet")


@pytest.mark.parametrize(("intent", "topic"), [("ask_who", "none"), ("ask_what", "media")])
def test_a_witness_tells_what_he_saw_however_the_verb_was_read(intent, topic):
    asked = f"{intent[4:].title()} did you see [on Friday at noon](time)?"
    assert "van driver" in reply((intent, asked, topic), suspect="piet")


def test_hearsay_has_a_source():
    rumours = ("verify", "Have you [heard](verb) [any rumours](object)?", "hearsay")
    source = ("ask_doer", "Who [told](verb) you [that](object)?", "informant")
    assert "bought a horse" in reply(rumours, suspect="piet")
    assert "van driver" in reply(rumours, source, suspect="piet")
    assert "van driver" not in reply(source, suspect="piet")


def test_a_suspicion_is_of_the_person_that_it_is_about():
    whom = ("ask_doer", "Who do you [suspect](verb)?", "culprit")
    other = ("verify", "Could it be [the van driver](object)?", "culprit")
    assert "Una is behind it" in reply(whom, suspect="piet")
    assert "Una is behind it" not in reply(other, suspect="piet")


@pytest.mark.parametrize(
    ("marked", "drawn"),
    [
        ("Did you [tell](verb) [anybody](company) about it?", True),
        ("Did you [tell](verb) [anyone](company) about [Quillon](object)?", True),
        ("Did you [tell](verb) [anyone](company) about [the wages](object)?", False),
        ("Did you [hit](verb) [anyone](object)?", False),
    ],
)
def test_a_writer_s_question_draws_its_fact_and_a_like_one_does_not(marked, drawn):
    assert ("no gravel had come" in reply(("verify", marked), suspect="piet")) is drawn
