"""A sentence of the case that probably does not answer gives way to a line that does."""

from dataclasses import replace

import pytest

from suspect_core.dialogue.choice import chosen
from suspect_core.dialogue.question import linked
from suspect_core.dialogue.sources.lines import Line, recite
from suspect_core.dialogue.sources.trust import TRUSTED, trust
from suspect_core.english.sentences import fingerprint
from suspect_core.moves.move import Act, Said, Source
from suspect_core.reader.fitness import LeadUp
from suspect_core.reader.read import read
from suspect_core.reply.minds import mind_of
from suspect_core.state.state import load
from tests.core.playing import start

ASKED = "Did you tell anyone about it?"
ASTRAY = "I told the driver where to stop, and he told me to mind the wet step."
LINE = Said("No, I kept it to myself.", Act.ANSWER, source=Source.STANCE)


@pytest.fixture(scope="module")
def mind():
    return replace(mind_of(load(start().save())), lead_up=LeadUp("Where was it?", "In the shed."))


def question(text, mind):
    return linked(read(text).main, mind.context, mind.world)


def said(text, mind):
    return recite([Line("me", text)], mind)


@pytest.mark.parametrize(
    ("asked", "apt", "astray"),
    [
        (ASKED, "I told my sister about it.", ASTRAY),
        (
            "Who called the doctor?",
            "My aunt called the doctor.",
            "He fined me twice for late work.",
        ),
        ("How did you get in?", "I got in by the window.", "I swung it down into the old truck."),
    ],
)
def test_only_the_sentence_that_answers_is_trusted(asked, apt, astray, mind):
    high, low = (trust(said(e, mind), question(asked, mind), mind) for e in (apt, astray))
    assert low < TRUSTED < high


def test_what_he_has_told_already_is_trusted_less(mind):
    told = replace(mind, context=replace(mind.context, recited=(fingerprint(ASTRAY),)))
    new, old = (trust(said(ASTRAY, mind), question(ASKED, mind), each) for each in (mind, told))
    assert old < new


def test_a_doubtful_sentence_gives_way_to_a_line_that_fits(mind):
    assert chosen(iter([said(ASTRAY, mind), LINE]), question(ASKED, mind), mind) is LINE


@pytest.mark.parametrize("source", [Source.STORY, Source.NOTHING])
def test_it_does_not_give_way_to_a_denial_or_a_shrug(source, mind):
    first = said(ASTRAY, mind)
    offers = iter([first, replace(LINE, source=source), LINE])
    assert chosen(offers, question(ASKED, mind), mind) is first


def test_a_trusted_sentence_is_kept(mind):
    first = said("I told my sister about it.", mind)
    assert chosen(iter([first, LINE]), question(ASKED, mind), mind) is first
