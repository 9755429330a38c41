"""Means, shares and effect sizes with their 95% intervals, from SciPy. None is "cannot be told"."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from scipy import optimize, special, stats
from scipy.stats.contingency import odds_ratio

LEVEL = 0.95

Values = Sequence[float]


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Contrast:
    """A group against its baseline."""

    difference: Estimate | None = None
    effect: Estimate | None = None  # Hedges' g, or for shares the odds ratio
    p: float | None = None


def mean(values: Values) -> Estimate | None:
    if not values:
        return None
    if not _varies(values):
        return Estimate(values[0])
    return _around(fmean(values), math.sqrt(variance(values) / len(values)), len(values) - 1)


def share(values: Values) -> Estimate | None:
    """Of ones among ones and noughts, with Wilson's interval."""
    return Estimate(fmean(values), _wilson(values)) if values else None


def of_means(group: Values, baseline: Values) -> Contrast:
    """Welch's interval and test, which do not take the two spreads to be alike."""
    if not group or not baseline:
        return Contrast()
    difference, both = fmean(group) - fmean(baseline), (group, baseline)
    if min(map(len, both)) < 2 or not any(map(_varies, both)):
        return Contrast(Estimate(difference))
    errors = [variance(each) / len(each) for each in both]
    weights = (error**2 / (len(each) - 1) for error, each in zip(errors, both, strict=True))
    error, freedom = math.sqrt(sum(errors)), sum(errors) ** 2 / sum(weights)
    p = 2 * stats.t.sf(abs(difference) / error, freedom)
    return Contrast(_around(difference, error, freedom), _hedges_g(group, baseline), float(p))


def of_shares(group: Values, baseline: Values) -> Contrast:
    """Newcombe's interval for the difference, the exact one for the odds, and Fisher's test."""
    if not group or not baseline:
        return Contrast()
    one, other = fmean(group), fmean(baseline)
    (low, high), (its_low, its_high) = _wilson(group), _wilson(baseline)
    below = math.hypot(one - low, its_high - other)
    above = math.hypot(high - one, other - its_low)
    difference = Estimate(one - other, (one - other - below, one - other + above))
    if not _varies([*group, *baseline]):
        return Contrast(difference)
    table = [_counts(group), _counts(baseline)]
    odds = odds_ratio(table)
    effect = Estimate(float(odds.statistic), tuple(odds.confidence_interval(LEVEL)))
    return Contrast(difference, effect, float(stats.fisher_exact(table)[1]))


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Each p, adjusted for there being several."""
    ordered = sorted(p for p in ps if p is not None)
    raised = [(p, p * (len(ordered) - rank)) for rank, p in enumerate(ordered)]
    return [p and min(1.0, max(high for low, high in raised if low <= p)) for p in ps]


def _hedges_g(group: Values, baseline: Values) -> Estimate:
    """Its interval holds the effects under which the t that was seen is not in a tail."""
    freedom = len(group) + len(baseline) - 2
    pooled = sum((len(each) - 1) * variance(each) for each in (group, baseline)) / freedom
    d = (fmean(group) - fmean(baseline)) / math.sqrt(pooled)
    unbiased = special.poch((freedom - 1) / 2, 0.5) / math.sqrt(freedom / 2)
    scale = math.sqrt(1 / len(group) + 1 / len(baseline))
    t = d / scale
    reach = 4 * math.sqrt(1 + t * t / (2 * freedom))

    def bound(tail: float) -> float:
        def excess(centre: float) -> float:
            below = float(stats.nct.cdf(t, freedom, centre))  # which is NaN far out in a tail
            return (float(centre < t) if math.isnan(below) else below) - tail

        return float(optimize.brentq(excess, t - reach, t + reach)) * scale

    # Groups that lie thousands of deviations apart are past what SciPy's distribution can do.
    if abs(t) > 1000:
        return Estimate(float(d * unbiased))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # of underflow, far out in a tail
        return Estimate(float(d * unbiased), (bound((1 + LEVEL) / 2), bound((1 - LEVEL) / 2)))


def _around(value: float, error: float, freedom: float) -> Estimate:
    low, high = stats.t.interval(LEVEL, freedom, value, error)
    return Estimate(value, (float(low), float(high)))


def _wilson(values: Values) -> tuple[float, float]:
    low, high = stats.binomtest(_counts(values)[0], len(values)).proportion_ci(LEVEL, "wilson")
    return float(low), float(high)


def _counts(values: Values) -> list[int]:
    return [int(sum(values)), len(values) - int(sum(values))]


def _varies(values: Values) -> bool:
    return len(set(values)) > 1
