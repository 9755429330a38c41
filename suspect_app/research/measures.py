"""Turns the results of `suspect evaluate` into pairwise judgements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations

from suspect_app.research.ahp import STRONGEST
from suspect_app.research.evaluation import Evaluation, Outcome, rate

SUCCESS, WRONG, LATENCY = "success", "wrong", "latency"
# A plain ratio would call 95% and 80% nearly equal. This makes 20 points an extreme preference.
_POINTS_A_STEP = 2.5
_SHORTEST_TURN = 0.01  # milliseconds: the precision of a result


def shared_kinds(results: Mapping[str, Evaluation]) -> set[str]:
    return set.intersection(*(set(result.kinds) for result in results.values()))


def judge(
    measure: Sequence[str], results: Mapping[str, Evaluation]
) -> dict[tuple[str, str], float]:
    """The measure is one of the three overall figures, or kinds of turn to pool."""
    return {
        (one, other): _ratio(tuple(measure), results[one], results[other])
        for one, other in combinations(results, 2)
    }


def _ratio(measure: tuple[str, ...], one: Evaluation, other: Evaluation) -> float:
    if measure == (LATENCY,):
        faster = max(other.latency, _SHORTEST_TURN) / max(one.latency, _SHORTEST_TURN)
        return min(max(faster, 1 / STRONGEST), STRONGEST)
    lead = _points(measure, one) - _points(measure, other)
    strength = min(1 + abs(lead) / _POINTS_A_STEP, STRONGEST)
    return strength if lead >= 0 else 1 / strength


def _points(measure: tuple[str, ...], result: Evaluation) -> float:
    if measure == (SUCCESS,):
        return result.success
    if measure == (WRONG,):
        return -result.wrong
    return rate([each for each in result.exchanges if each.kind in measure], Outcome.RIGHT)
