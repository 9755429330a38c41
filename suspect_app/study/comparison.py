"""Sets a study's conditions against each other, one measure at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from suspect_app.errors import CommandError
from suspect_app.study import estimates
from suspect_app.study.assignment import condition_at
from suspect_app.study.estimates import Contrast, Estimate
from suspect_app.study.model import Kind, Study
from suspect_app.study.results import OF_PLAY, Row, changes, scores
from suspect_core.case.diagnostics import suggestion

WITHDRAWN = "withdrawn"
_USUAL_PLAY = ("charged", "won", "truth_found", "turns")
_SHARES = ("charged", "won")


@dataclass(frozen=True)
class Group:
    condition: str
    values: tuple[float, ...]
    centre: Estimate | None


@dataclass(frozen=True)
class Comparison:
    measure: str
    of_shares: bool  # each value is 1 or 0
    groups: tuple[Group, ...]
    contrasts: Mapping[str, Contrast]  # each later condition against each earlier, by "b - a"
    span: tuple[float, float] | None  # of the values that can be, if they are those of a rating


def measures(study: Study, asked: Sequence[str]) -> list[str]:
    """By default, the scores after the interview and the main figures of play."""
    usual = [*scores(study, "after"), *changes(study), *_USUAL_PLAY]
    known = {*usual, *scores(study, "before"), *OF_PLAY}
    for name in asked:
        if name not in known:
            raise CommandError(f"There is no measure {name!r}. {suggestion(name, known)}")
    return list(dict.fromkeys(asked)) or usual


def compare(study: Study, rows: Sequence[Row], measure: str) -> Comparison:
    """Among all who have a value for it."""
    of_shares = measure in _SHARES
    centre = estimates.share if of_shares else estimates.mean
    contrast = estimates.of_shares if of_shares else estimates.of_means
    groups = []
    for condition in study.conditions:
        own = (row[measure] for row in rows if row["condition"] == condition.id)
        values = tuple(float(value) for value in own if value is not None)
        groups.append(Group(condition.id, values, centre(values)))
    found = {
        f"{later.condition} - {earlier.condition}": contrast(later.values, earlier.values)
        for earlier, later in combinations(groups, 2)
    }
    adjusted = zip(found, estimates.holm([each.p for each in found.values()]), strict=True)
    contrasts = {pair: replace(found[pair], p=p) for pair, p in adjusted}
    return Comparison(measure, of_shares, tuple(groups), contrasts, _span(study, measure))


def standing(study: Study, rows: Sequence[Row], dealt: int) -> dict[str, Counter[str]]:
    """How many of each condition stand at each stage. A place that nobody holds was withdrawn."""
    stages = {row["place"]: str(row["stage"]) for row in rows}
    counts = {condition.id: Counter[str]() for condition in study.conditions}
    for place in range(dealt):
        counts[condition_at(study, place).id][stages.get(place + 1, WITHDRAWN)] += 1
    return counts


def _span(study: Study, measure: str) -> tuple[float, float] | None:
    ratings = scores(study, "before", [Kind.RATING]) | scores(study, "after", [Kind.RATING])
    return (1, len(ratings[measure].labels)) if measure in ratings else None
