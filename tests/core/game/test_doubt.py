"""A doubtful reading never ends a game, spends a check, shows an item or marks a trainee."""

import pytest

from tests.core.playing import ALIBI, progress, start
from tests.core.readings import heard, message, part

CHARGE = "I [charge](verb) you."


@pytest.mark.parametrize("name", ["painting", "boathouse"])
@pytest.mark.parametrize(
    "words",
    [
        "can I charge you",
        "can we close the case",
        "You are charged with nothing yet",
        "should I let you go",
        "I'm not charging you",
        "am I allowed to arrest him",
    ],
)
def test_talk_of_an_ending_ends_nothing(name, words):
    assert start(name).say(words).record.ending is None


@pytest.mark.parametrize(
    "reading",
    [
        heard("charge", CHARGE, confidence=0.7),
        heard("release", "You can go.", confidence=0.7),
        heard("charge", "I charge you?"),
        heard("charge", "I am thinking about charging [Peter](object)."),
        message(part("demand", "Talk."), part("charge", "Or I charge you.")),
        heard("check_claim", "Check that.", confidence=0.4),
        heard("present_evidence", "Show him [the guard's log](evidence).", confidence=0.4),
        heard("cite_evidence", "We have [the guard's log](evidence).", confidence=0.3),
    ],
    ids=lambda reading: reading.text,
)
def test_a_doubtful_move_is_not_made(reading):
    interview = start("painting", ALIBI)
    before = interview.save()
    reply = interview.say(reading)
    assert reply.text and not reply.record.ending
    assert all(interview.save()[slot] == before[slot] for slot in ("covers", "inquiry"))


@pytest.mark.parametrize(
    ("intent", "words", "play"),
    [
        ("charge", CHARGE, "charge"),
        ("release", "You can go.", "charge"),
        ("check_claim", "Check that.", "check"),
        ("present_evidence", "Show him [the guard's log](evidence).", "present"),
    ],
)
def test_the_same_move_is_made_when_it_is_sure(intent, words, play):
    interview = start("painting", ALIBI)
    before = progress(interview)
    assert interview.say(heard(intent, words)).record.steps[0].play == play
    assert progress(interview) != before


@pytest.mark.parametrize(
    ("intent", "gesture"), [("threaten", "threat"), ("promise", "deal"), ("insult", "insult")]
)
def test_only_a_sure_reading_is_held_against_the_interviewer(intent, gesture):
    def marked(confidence):
        reply = start().say(heard(intent, "You know how it is.", confidence=confidence))
        return gesture in [step.gesture for step in reply.record.steps]

    assert (marked(0.4), marked(0.95)) == (False, True)


def test_a_doubtful_question_becomes_no_denial():
    interview = start()
    reply = interview.say(
        heard("verify", "Did you [flange](verb) [it all](object)?", confidence=0.1)
    )
    assert (reply.act, interview.view().notebook) == ("clarify", ())
