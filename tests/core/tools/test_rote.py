"""A player who reads no reply wins the easy cases, and no others."""

import pytest

from suspect_core.moves.settings import Settings
from suspect_core.tools.rote import wins_by_rote
from tests.core.playing import SHIPPED, whole

SEEDS = range(10)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_rote_script_wins_only_the_easy_cases(name):
    wins = sum(wins_by_rote(whole(name), Settings(seed=seed)) for seed in SEEDS)
    assert wins == (len(SEEDS) if whole(name).easy else 0)
