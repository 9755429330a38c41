"""A yes needs the doer, object and occasion that were asked about."""

import copy
from functools import cache

import pytest

from tests.core.playing import confessed, stock_lines, verdict
from tests.core.readings import heard

_confessed = cache(confessed)


def said(*reading):
    return copy.copy(_confessed()).say(heard(*reading))


@pytest.mark.parametrize(
    ("intent", "words", "key"),
    [
        ("verify", "Did you [steal](verb) yourself?", "not recalled"),
        ("accuse", "He robbed you.", "unconfirmed.confessed"),
    ],
)
def test_another_doer_or_object_gets_no_yes(intent, words, key):
    text = said(intent, words).text
    assert any(line[1:-1] in text for line in stock_lines(key)), text


@pytest.mark.parametrize(
    ("intent", "words"),
    [
        ("verify", "Did you [steal](verb) [the painting](object) yourself?"),
        ("accuse", "She saw you take it."),
    ],
)
def test_the_deed_itself_still_gets_one(intent, words):
    assert verdict(said(intent, words)) is True


@pytest.mark.parametrize(
    "words",
    [
        "Did you [steal](verb) [the painting](object) [again](pick)?",
        "[Ever](pick) [stolen](verb) [the painting](object) before?",
    ],
)
def test_one_occasion_is_not_two(words):
    reply = said("verify", words)
    assert verdict(reply) is None
    assert "first thing" in reply.text
