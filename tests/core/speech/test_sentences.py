"""His replies are whole sentences in the first person, for any verb."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from suspect_core import Interview, load_case
from tests.core.dialogue.exchanges import ask, no, table
from tests.core.playing import SHIPPED, moment, shipped, when

EVENING = "What did you do on December 31st at 8:30 pm?"
BROKEN = re.compile(r"[{}]|\bNone\b|  | [,.?!]|,[,.]|\b(\w+) \1\b|\b(a|an|the) (a|an|the|my)\b")


@cache
def harbour():
    return load_case(Path(__file__).parents[1] / "query" / "harbour.yml")


@table(
    ask(EVENING, has="I, a rope from Otto Lind"),
    ask("What did you do on December 31st at 10 pm?", has="I sewed|I was sewing, the sail"),
    ask("What did you do to Vera?", has="I taught|I was teaching", lacks="with Vera"),
    ask("Why did you teach Vera?", has="to earn a living", lacks="because to"),
    ask("How did you get to Gull Island?", has="by boat"),
    ask("How did you sew the sail?", has="with a needle"),
    ask("When did you sleep?", has="11 pm, Friday, 7 am, Saturday"),
    no("Did you buy the sail?", has="I bought a rope"),
)
def test_each_role_gets_its_preposition(exchange):
    exchange.check(harbour())


@pytest.mark.parametrize(
    ("verb", "told"),
    [
        ("hide", "hid"),
        ("cut", "cut"),
        ("carry", "carried"),
        ("drop", "dropped"),
        ("throw away", "threw away"),
        ("zorble", "zorbled"),
    ],
)
def test_any_verb_of_the_authors_is_spoken_and_understood(verb, told):
    first, *rest = harbour().events
    case = replace(harbour(), events=(replace(first, action=verb, agents=()), *rest))
    ask("What did you do on December 31st?", has=f"I {told} a rope").check(case)
    ask(f"When did you {verb} the rope?", has="Friday, 8 pm").check(case)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_event_is_told_in_well_formed_sentences(name):
    case = shipped(name)
    interview = Interview(case, mode="honest")
    for event in interview.truth(case.suspects[0].id).events:
        opening = f"What did you do {when(moment(event))}?"
        for words in (opening, "Where?", "Who with?", "How?", "For how long?", "Why?"):
            text = interview.say(words).text
            assert text[0].isupper() and text[-1] in ".?!", text
            assert not BROKEN.search(text), text
