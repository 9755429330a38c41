"""How concessions, confessions and replies in two parts are worded."""

import pytest

from suspect_core.affect.speaker import Line, wordings
from suspect_core.speech.breath import in_one_breath
from tests.core.game.detecting import WHERE, differing, waxworks
from tests.core.playing import start
from tests.core.readings import heard
from tests.core.speech.test_aloud import ALIBI, CLOCK, told


def test_a_false_alibi_is_denied_and_the_time_of_the_proof_is_not_read_back():
    text, _ = told(ALIBI, "!mast")
    assert "I wasn't at home" in text and "said" not in text and not CLOCK.search(text)


@pytest.mark.parametrize(
    ("suspect", "lead", "close"),
    [("emeric", Line.CONFESS, Line.CLEAN), ("isolde", Line.OWN_UP, Line.NO_WORSE)],
)
def test_only_the_crime_gets_a_grave_confession(suspect, lead, close):
    interview = waxworks(suspect=suspect, all_evidence=True)
    said = " ".join(interview.present(item.id).text for item in interview.view().evidence)
    lines = wordings(
        next(s for s in interview.case.suspects if s.id == suspect).persona.voice
    ).lines
    used = {key for key, options in lines.items() if any(each in said for each in options)}
    assert {lead, close} <= used
    assert (Line.CONFESS in used) == (suspect == "emeric")


def test_a_closed_question_gets_no_aside():
    interview = start("boathouse")
    interview.say("Did you go to the boathouse last night?")
    assert not interview.save()["inquiry"]["asides"]


def test_to_report_one_who_has_given_way_is_no_bluff():
    report = heard("compare", "[Emeric](subject) mentioned [a parrot](object).")
    interview = waxworks(suspect="wilf")
    assert interview.say(report).record.steps[0].bluff
    interview.compare(*differing(interview))
    interview.switch("wilf")
    assert not interview.say(report).record.steps[0].bluff


def test_a_summing_up_needs_no_verb():
    interview = waxworks(suspect="isolde")
    interview.say(WHERE)
    summary = "So to sum up: in [the {}](place) [at 10:15 pm](time)."
    assert interview.say(heard("summary", summary.format("parlour"))).text.startswith("Yes")
    assert "parlour" in interview.say(heard("summary", summary.format("yard"))).text


@pytest.mark.parametrize(
    ("replies", "said"),
    [
        (["No, not that I know of.", "No, never."], "No, not that I know of."),
        (["No, not that I know of.", "No, neither."], "No, not that I know of."),
        (["Nobody else.", "No, I didn't."], "Nobody else."),
        (["No, I didn't.", "No, I was alone."], "No, I didn't. I was alone."),
        (["No idea.", "No."], "No idea. And no."),
        (["I was having lunch.", "I was on my own."], "I was having lunch, on my own."),
        (["I paid him at six.", "I paid him in cash."], "I paid him at six, in cash."),
        (["I paid him at six.", "I paid him."], "I paid him at six."),
        (["I left at six.", "I went home."], "I left at six. I went home."),
    ],
)
def test_a_second_answer_repeats_nothing_of_the_first(replies, said):
    assert in_one_breath(replies) == said
