"""The notebook holds what he said, and does not tell which of it is true."""

from datetime import timedelta

import pytest

from suspect_core.deception.ledger import MOST_PER_EVENT, MOST_VERDICTS, Claim, Ledger, Verdict
from suspect_core.query.model import Focus, Query
from tests.core.playing import ALIBI, start


def denials(lies):
    ledger = Ledger()
    for number in range(MOST_VERDICTS + 20):
        verdict = Verdict((Query(Focus.VERIFY, about=str(number)),))
        ledger, _ = ledger.enter(Claim("him", "No.", verdict=verdict, lie=number in lies), number)
    return [claim.id for claim in ledger.claims]


def test_false_denials_are_dropped_just_as_true_ones_are():
    assert denials(lies=range(0, 80, 2)) == denials(lies=()) == [str(n) for n in range(21, 81)]


def test_a_dropped_denial_is_still_taken_back_aloud():
    interview = start("painting", "Do you know David Turner?", all_evidence=True)
    for minute in range(MOST_VERDICTS + 5):
        interview.say(f"Did you buy a gun on August 3rd at {1 + minute // 60}:{minute % 60:02} pm?")
    assert not [note for note in interview.view().notebook if "David" in note.text]
    assert interview.present("photograph").act == "concede"


def test_answers_about_separate_moments_claim_nothing_of_the_time_between():
    moments = ["4th at 6 pm", "4th at 7 pm", "4th at 8 pm", "5th at 2 pm"]
    interview = start()
    replies = [interview.say(f"Where were you on August {moment}?") for moment in moments]
    assert [note.span.length for note in interview.view().notebook] == [timedelta()] * 4
    assert not [step for reply in replies for step in reply.record.steps if step.lie]


def test_what_he_says_of_one_moment_is_not_spread_over_a_longer_claim():
    interview = start(
        "painting",
        "Where were you on August 4th between 6 pm and 9 pm?",
        "Were you alone on August 4th at 7 pm?",
    )
    evening, moment = interview.view().notebook
    assert "on my own" in moment.text and moment.span.instant
    assert "on my own" not in evening.text


@pytest.mark.parametrize(
    "question", ["When did you get home on August 4th?", "When did you leave home on August 5th?"]
)
def test_the_time_of_coming_or_going_claims_nothing_of_the_whole_stay(question):
    (note,) = start("painting", question).view().notebook
    assert note.span.length <= timedelta(minutes=1)


def test_many_questions_about_one_night_keep_the_alibi_and_the_latest_answer():
    interview = start("painting", ALIBI)
    for minute in range(2 * MOST_PER_EVENT):
        interview.say(f"Where were you on August 4th at 7:{minute:02} pm?")
    first, *_, last = notebook = interview.view().notebook
    assert len(notebook) == MOST_PER_EVENT
    assert (first.span.begin.hour, last.turn) == (4, interview.view().turn)


@pytest.mark.parametrize(
    ("question", "matter"),
    [
        ("Did James Miller steal the painting?", "James"),
        ("Did James Miller sell you a gun?", "James"),
        ("Was James Miller at the gallery?", "James"),
        ("Did anyone follow you?", "follow"),
        ("Did you steal the painting?", "painting"),
    ],
)
def test_a_note_of_a_denial_says_what_was_denied(question, matter):
    notebook = start("painting", question).view().notebook
    assert [matter in note.text for note in notebook] == [True]
