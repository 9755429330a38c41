"""The figures agree with published ones, and intervals hold the truth as often as they say."""

import math
from random import Random

import pytest
from scipy import stats

from suspect_app.study.estimates import Contrast, Estimate, holm, mean, of_means, of_shares

# Student's data on two sleeping drugs, taken as independent groups.
FIRST = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
SECOND = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]


def figures(estimate):
    return pytest.approx((estimate.value, *estimate.interval), abs=0.005)


def test_means_are_compared_as_welch_and_hedges_do():
    found = of_means(FIRST, SECOND)
    assert figures(found.difference) == (-1.58, -3.365, 0.205)
    assert found.p == pytest.approx(stats.ttest_ind(FIRST, SECOND, equal_var=False).pvalue)
    assert figures(found.effect) == (-0.80, -1.74, 0.10)


def test_shares_are_compared_as_newcombe_does():
    found = of_shares([1] * 56 + [0] * 14, [1] * 48 + [0] * 32)
    assert figures(found.difference) == (0.2, 0.0524, 0.3339)
    low, high = found.effect.interval
    assert 1 < low < found.effect.value < high
    assert of_shares([1, 1], [0, 0]).effect.value == math.inf
    assert of_shares([1, 1], [1]).effect is None


def test_the_interval_of_an_effect_holds_the_true_one_in_small_groups():
    random, held = Random(1), 0
    for _ in range(200):
        group, baseline = ([random.gauss(centre, 1) for _ in range(5)] for centre in (0.8, 0))
        low, high = of_means(group, baseline).effect.interval
        held += low < 0.8 < high
    assert 182 <= held <= 198


@pytest.mark.parametrize("gap", [0, 0.1, 3, 40, 400, 1e9])
@pytest.mark.parametrize("size", [1, 4, 300])
def test_one_group_that_varies_is_enough_however_far_apart_they_are(gap, size):
    effect = of_means([gap, gap + 1] * size, [0.5, 0.5] * size).effect
    assert math.isfinite(effect.value)
    if gap < 10:
        assert effect.interval[0] <= effect.value <= effect.interval[1]


def test_what_cannot_be_told_is_left_out():
    assert (mean([]), mean([3]), mean([0.1] * 3)) == (None, Estimate(3), Estimate(0.1))
    assert of_means([], [1, 2]) == Contrast()
    assert of_means([4], [1, 2]) == Contrast(Estimate(2.5))
    assert of_means([4, 4], [1, 1]) == Contrast(Estimate(3))


def test_holm_raises_each_p_by_its_rank():
    assert holm([0.04, None, 0.01, 0.03]) == [0.06, None, 0.03, 0.06]
    assert holm([0.6, 0.7]) == [1, 1]
