"""He speaks as a person does, even where the case's writer gave him nothing but bare events."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from suspect_core import Interview, load_case
from suspect_core.case.span import Span
from suspect_core.english.sentences import sentences
from suspect_core.speech.breath import in_one_breath
from suspect_core.speech.phrases import short_denial
from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import SHIPPED, start

ALIBI = "Where were you on Tuesday at 10:30 pm?"
CLOCK = re.compile(r"\b\d+(?::\d\d)? [ap]m\b|\bnoon\b")


@cache
def orchard():
    return load_case(Path(__file__).with_name("orchard.yml"))


def told(*moves, case=None):
    """The last reply. A move that begins with "!" shows an item."""
    interview = Interview(case or orchard(), all_evidence=True)
    replies = [interview.present(m[1:]) if m[0] == "!" else interview.say(m) for m in moves]
    return replies[-1].text, [note.text for note in interview.view().notebook]


@table(
    yes("Did you repair the fence?", has="fixed it", lacks="fence"),
    yes("Did you see Mags on Tuesday?", has="with her", lacks="Mags, Tuesday"),
    yes("Were you at the Plough on Tuesday at 7 pm?", has="I was", lacks="Plough, Tuesday, 7 pm"),
    ask("What did you buy on Tuesday?", has="a rope", lacks="Tuesday, purchased"),
    ask("What did you do at the Plough?", has="had|having, steak pie", lacks="Plough, consumed"),
    ask(ALIBI, "What were you doing there?", has="watching the snooker", lacks="home, Tuesday, pm"),
    ask("When did you go to the Plough?", "What time did you leave?", has="8 pm", lacks="Tuesday"),
    ask("Who did you meet at the Plough?", "Who were you with on Tuesday at 7 pm?", lacks="Doyle"),
)
def test_he_leaves_out_what_both_have_in_mind(exchange):
    exchange.check(orchard(), "lying")


@table(
    ask("When did you buy the rope?", has="Tuesday, noon", lacks="about"),
    ask(ALIBI, "When did you repair the fence?", has="Tuesday, 9 am, noon"),
    ask("Who did you meet at the Plough?", has="Mags Doyle"),
)
def test_what_is_asked_for_is_given_in_full(exchange):
    exchange.check(orchard(), "lying")


@table(
    no("Have you ever been to Larkfield Orchard?", lacks="wasn't, didn't"),
    no("Do you own a razor?", lacks="think, believe, recall, remember"),
    ask(
        "When did you last talk to Priya?", has="lately|last few days", lacks="Priya", act="unknown"
    ),
    ask("Why did you call Priya?", has="never called her", act="unknown"),
)
def test_a_denial_fits_its_question(exchange):
    exchange.check(orchard(), "lying")


@pytest.mark.parametrize(
    ("auxiliary", "who", "denial"),
    [
        ("do", "I", "I don't"),
        ("are", "I", "I'm not"),
        ("was", "she", "she wasn't"),
        ("", "he", "he didn't"),
    ],
)
def test_a_short_denial_takes_up_the_auxiliary(auxiliary, who, denial):
    assert short_denial(auxiliary, who) == denial


def test_an_account_goes_from_place_to_place_and_the_notebook_has_the_times():
    text, notes = told("Take me through Tuesday.")
    assert re.search("fence.*rope.*steak pie.*snooker", text)
    assert not re.search("Tuesday|repaired|purchased|consumed|rested", text)
    assert "I purchased a rope at the farm shop on May 10th from noon to 12:30 pm." in notes


@pytest.mark.parametrize("name", SHIPPED)
def test_no_days_account_is_a_timetable(name):
    for suspect in start(name).case.suspects:
        days = {event.span.begin.date() for event in start(name).cover(suspect.id).events}
        for day in days:
            question = f"What did you do on {day:%B} {day.day}?"
            said = sentences(start(name, suspect=suspect.id).say(question).text)
            assert sum(each.startswith(("At ", "From ")) for each in said) <= 2, said
            assert not re.search(r"\bthen I[^.]*\. Then\b", " ".join(said), re.IGNORECASE), said


def test_what_happens_during_a_long_stay_gets_its_own_time():
    fence, rope, *rest = orchard().events
    ten = fence.span.begin + fence.span.length / 3
    call = replace(
        rope,
        id="call",
        action="call",
        themes=(),
        agents=("mags",),
        place="house",
        reasons=(),
        span=Span(ten, ten),
    )
    text, _ = told(
        "What did you do on Tuesday?", case=replace(orchard(), events=(fence, call, rope, *rest))
    )
    assert "At about 10 am I called Mags" in text and "about noon" not in text


def test_a_literal_mind_does_not_round_a_time():
    (colin,) = orchard().suspects
    exact = replace(colin, persona=replace(colin.persona, literal=True))
    question = "Did you buy anything on Tuesday?"
    assert "at about noon" in told(question)[0]
    assert "at noon" in told(question, case=replace(orchard(), suspects=(exact,)))[0]


def test_a_retraction_names_the_place_once_and_not_the_day():
    text, notes = told(ALIBI, "!mast")
    assert "at home" in text and text.count("Larkfield Orchard") == 1 and "Tuesday" not in text
    assert any("Larkfield Orchard on May 10th from 10 pm to 11 pm" in note for note in notes)


def test_a_confession_is_the_deed_and_its_reason():
    text, _ = told("!mast", "!camera")
    assert "I stole the beehives. I needed the money." in text
    assert not CLOCK.search(text)


def test_a_question_beside_an_item_does_not_make_him_say_it_twice():
    text, _ = told(ALIBI, "Look at the phone records. What were you doing at the orchard?")
    assert "but I was only" in text
    assert not re.search("Like I said|As I told you", text)


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        (
            ["Yes, it's in my bag.", "I never lend it. It's in my bag."],
            "Yes, it's in my bag. I never lend it.",
        ),
        (["Yes, I had it.", "No, I didn't."], "Yes, I had it. And no, I didn't."),
        (["At noon.", "No idea."], "At noon. No idea."),
        (["No.", "", "No."], "No."),
    ],
)
def test_replies_to_several_parts_are_one_reply(replies, said):
    assert in_one_breath(replies) == said


def test_a_stock_sentence_does_not_come_twice_running():
    interview = Interview(orchard())
    said = [interview.say(f"Who were you with on Tuesday at {hour} pm?").text for hour in (1, 2, 3)]
    assert len(set(said)) == 3
