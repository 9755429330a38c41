import pytest

from suspect_app.web.transcript import Voice, lines_of
from suspect_core import Interview
from suspect_core.case.load import load_case
from tests.core.playing import start
from tests.servers import ROOT

ALIBI = "Where were you on June 1st at 9 pm?"


@pytest.fixture
def interview():
    return Interview(load_case(ROOT / "suspect_core/case/starter.yml"))


def test_the_opening_leaves_the_evidence_to_the_case_file(interview):
    view = interview.view()
    briefing, _, entrance = lines_of(interview.opening.record, view)
    assert briefing.text == view.briefing
    assert "Nora Quill" in entrance.text
    assert view.evidence[0].text not in entrance.text


def test_a_turn_with_two_voices_gives_each_its_own_line(interview):
    interview.say(ALIBI)
    reply = interview.say("Check that. What is your job?")
    lines = lines_of(reply.record, interview.view())
    assert [line.voice for line in lines] == [Voice.PLAYER, Voice.NARRATOR, Voice.SUSPECT]
    assert [exhibit.id for exhibit in lines[1].found] == ["jogger"]
    assert reply.text == f"({lines[1].text}) {lines[2].text}"


def test_a_concession_and_a_confession_are_stamped_and_a_lie_is_not(interview):
    replies = [interview.say(ALIBI), interview.present("door-log")]
    interview.check(interview.view().notebook[-1].id)
    replies.append(interview.present("jogger"))
    stamps = [lines_of(reply.record, interview.view())[-1].stamp for reply in replies]
    assert stamps == ["", "Story changed", "Confession"]


def test_a_turn_is_filed_under_the_suspect_who_answers_it():
    interview = start("waxworks")
    record = interview.say("What is your job? Bring in Emeric.").record
    assert {line.suspect for line in lines_of(record, interview.view())} == {"emeric"}


@pytest.mark.parametrize(("difficulty", "offered"), [("normal", True), ("hard", False)])
def test_a_hint_offers_its_words_only_where_it_says_them(difficulty, offered):
    interview = start(difficulty=difficulty)
    *_, hint = lines_of(interview.hint().record, interview.view())
    assert bool(hint.advised) == offered
    assert hint.advised in hint.text
