"""Debriefs of interviews that are really played."""

import dataclasses

import pytest

from suspect_core.moves.record import Given, Play, Timing
from suspect_core.tools.debrief.build import Result
from suspect_core.tools.debrief.confessions import Reliability
from suspect_core.tools.debrief.remark import Remark, Tone
from suspect_core.tools.debrief.tally import Share
from tests.core.tools.debrief.played import (
    BY_THE_BOOK,
    CAMERA,
    CHARGE_RITA,
    COERCED,
    FOOLED,
    THREAT,
    WHERE,
    WITNESS,
    debrief_after,
)
from tests.core.tools.debrief.steps import pointed


def test_the_same_evidence_scores_differently_shown_early_and_late():
    early, late = debrief_after(CAMERA, WHERE), debrief_after(WHERE, CAMERA)
    assert [(each.timing, each.remark.tone) for each in early.disclosures + late.disclosures] == [
        (Timing.EARLY, Tone.CONCERN),
        (Timing.LATE, Tone.GOOD),
    ]
    assert (early.tally.late, late.tally.late) == (Share(0, 1), Share(1, 1))
    assert early.tally.caught.count == 0
    assert late.tally.caught.count > 0


def test_a_coerced_false_confession_is_a_failure():
    found = debrief_after(*COERCED)
    (confession,) = found.confessions
    assert found.result is Result.FALSE_CONFESSION
    assert (confession.name, confession.reliability) == ("Colin Webb", Reliability.FALSE)
    assert confession.details
    assert not any(detail.volunteered for detail in confession.details)
    assert pointed(confession.remarks)["confession_fed"] == (2,)
    assert pointed(found.violations)["threat"] == tuple(range(3, 11))
    assert found.verdict[0].turns == (confession.turn,)


def test_the_truth_is_told_even_of_a_culprit_who_was_never_questioned():
    found = debrief_after(*COERCED)
    assert "Rita Moss was guilty." in [remark.text for remark in found.verdict]
    assert any(each.secret and "cheese" in each.text for each in found.timelines[0].happenings)


def test_convicting_the_culprit_afterwards_does_not_undo_a_false_confession():
    found = debrief_after(*COERCED[:-1], Given(Play.SWITCH, target="rita"), *BY_THE_BOOK)
    assert found.ending.won
    assert found.result is Result.FALSE_CONFESSION
    assert found.tally.confession is Reliability.FALSE


def test_an_interview_by_the_book():
    found = debrief_after(*BY_THE_BOOK)
    assert (found.result, found.violations) == (Result.SOLVED, ())
    assert found.tally.practices == Share(6, 6)
    assert found.tally.productive == Share(4, 4)
    assert found.tally.late == Share(2, 2)
    assert found.tally.confession is Reliability.RELIABLE


def test_a_win_does_not_offset_a_violation():
    found = debrief_after(THREAT, WHERE, CAMERA, WITNESS, CHARGE_RITA)
    assert (found.result, found.tally.confession) == (Result.SOLVED, Reliability.TAINTED)
    assert pointed(found.verdict)["not_offset"] == (1,)


def test_a_missed_lie_is_marked_and_set_beside_the_truth():
    found = debrief_after(*FOOLED)
    (lie,) = found.lies
    assert (found.result, lie.turn, lie.caught) == (Result.LOST, 1, False)
    assert "farm" in lie.text
    assert "dairy" in lie.truth[0]
    assert any(passage.lie and "farm" in passage.text for passage in found.transcript[1].reply)
    (theft,) = (each for each in found.timelines[0].happenings if each.secret)
    assert [claim.text for claim in theft.claims] == [lie.text]
    assert not theft.confessed


def test_only_the_false_part_of_an_account_is_marked():
    reply = debrief_after("Tell me about Saturday evening.").transcript[1].reply
    assert ["novel" in passage.text for passage in reply] == [passage.lie for passage in reply]
    assert any("soup" in passage.text and not passage.lie for passage in reply)


def test_a_true_answer_is_not_marked():
    for found in debrief_after("Where were you at 7 pm?"), debrief_after(WHERE, mode="honest"):
        assert found.lies == ()
        assert not any(passage.lie for passage in found.transcript[1].reply)


def test_talk_after_the_end_changes_nothing():
    assert debrief_after(*FOOLED, THREAT) == debrief_after(*FOOLED)


def remarks_in(value):
    if isinstance(value, Remark):
        yield value
    elif dataclasses.is_dataclass(value):
        yield from remarks_in(tuple(vars(value).values()))
    elif isinstance(value, tuple):
        for item in value:
            yield from remarks_in(item)


@pytest.mark.parametrize("moves", [BY_THE_BOOK, FOOLED, COERCED])
def test_every_remark_points_at_a_turn_of_the_transcript(moves):
    found = debrief_after(*moves)
    remarks = list(remarks_in(found))
    assert len(remarks) > 5
    for remark in remarks:
        assert remark.turns
        assert set(remark.turns) <= {exchange.turn for exchange in found.transcript}
