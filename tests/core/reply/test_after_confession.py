"""Once he has confessed, he tells how and why, and still keeps what is not proved."""

import pytest

from tests.core.playing import confessed, reloaded, start, stock_lines, verdict
from tests.core.readings import heard

DETAILS = [
    (heard("ask_how", "How did you [get in](verb)?"), "back door"),
    (heard("ask_how", "How did you know which wire to [cut](verb)?"), "alarm"),
    (heard("ask_doer", "Who [else](excluded) [knew](verb)?", "awareness"), "my own"),
]
each_detail = pytest.mark.parametrize(("question", "words"), DETAILS, ids=[w for _, w in DETAILS])


@pytest.fixture
def interview():
    return reloaded(confessed())


@each_detail
def test_he_tells_the_details_of_the_deed(interview, question, words):
    assert words in interview.say(question).text


@each_detail
def test_he_told_none_of_them_before(question, words):
    assert words not in start().say(question).text


@pytest.mark.parametrize(
    "question",
    [
        heard("verify", "Did you [take](verb) [the painting](object)?"),
        heard("verify", "Did you [cut](verb) [the alarm wire](object)?"),
        heard("verify", "Were you [at the gallery](place) [on Wednesday at 4:15 am](time)?"),
        heard("accuse", "You did it, didn't you?"),
    ],
    ids=lambda reading: reading.text,
)
def test_he_no_longer_denies_what_the_confession_implies(interview, question):
    reply = interview.say(question)
    assert verdict(reply) is True, reply.text


@pytest.mark.parametrize("topic", ["regret", "culprit", "punishment"])
def test_his_stance_is_that_of_one_who_has_confessed(interview, topic):
    (step,) = interview.say(heard("ask_what", "What do you think?", topic)).record.steps
    assert step.reply in stock_lines(f"{topic}.confessed")


def test_he_still_hides_the_sale_that_is_not_proved(interview):
    for question in (
        heard("ask_where", "Where is [the painting](subject) now?", "fate"),
        heard("ask_who", "Who did you [sell](verb) [it](object) to?"),
        heard("ask_amount", "How much did you [get](verb) for [it](object)?", "money"),
    ):
        text = interview.say(question).text
        assert not [word for word in ("David", "Turner", "two thousand") if word in text]
    assert "sale" not in interview.confessed("peter")


def test_he_tells_where_he_kept_what_he_took(interview):
    assert (
        "bed" in interview.say(heard("ask_where", "Where did you [keep](verb) [it](object)?")).text
    )


def test_he_does_not_tell_a_detail_that_leads_to_another_secret(interview):
    asked = heard("ask_how", "How did you [learn](verb) that [the painting](subject) was coming?")
    assert "eavesdropping" not in interview.say(asked).text
