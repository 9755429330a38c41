from dataclasses import replace
from pathlib import Path

import pytest

from suspect_core import Interview, load_case
from suspect_core.moves.settings import Difficulty, Settings
from suspect_core.state.variants import each_variant
from suspect_core.tools.check.winning import prove
from suspect_core.tools.walkthrough import solve
from tests.core.playing import SHIPPED, shipped, whole
from tests.generated import generate_case


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
def test_a_shipped_case_can_be_won_with_a_full_confession(name, difficulty):
    for case in each_variant(whole(name)):
        walkthrough = solve(case, Settings(seed=5, difficulty=difficulty))
        assert walkthrough.won and walkthrough.complete, case.variant


@pytest.mark.parametrize("seed", range(5))
def test_the_moves_win_when_a_player_types_them(seed):
    interview = Interview(generate_case(seed))
    *_, last = map(interview.say, solve(generate_case(seed)).moves)
    assert last.record.ending.percent_found == 100


def test_too_few_checks_or_items_leave_a_case_unwinnable():
    case = shipped("painting")
    lacking = tuple(item for item in case.evidence if item.id != "cutters")
    for broken in (replace(case, checks=1), replace(case, evidence=lacking)):
        walkthrough = solve(broken)
        assert not walkthrough.won
        assert "theft" in walkthrough.unproved


def test_the_secrets_of_the_innocent_can_be_brought_out_too():
    interview = Interview(shipped("boathouse"))
    *_, last = map(interview.say, prove(shipped("boathouse"))[0])
    assert last.record.ending.percent_found == 100


def test_a_story_of_the_original_format_is_won_with_derived_evidence():
    case = load_case(Path(__file__).parents[1] / "case/original/bakery.xml")
    walkthrough = solve(case)
    assert not case.evidence
    assert walkthrough.won and walkthrough.complete
