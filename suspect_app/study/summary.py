"""The comparison of a study's conditions, as text and as a table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import stdev

from suspect_app.reports.table import aligned, as_csv
from suspect_app.study.comparison import WITHDRAWN, Comparison, Group
from suspect_app.study.course import Stage
from suspect_app.study.estimates import Estimate
from suspect_app.study.model import Kind, Study
from suspect_app.study.results import Row, scores

_STOPS = (Stage.BEFORE, Stage.INSTRUCTIONS, Stage.INTERVIEW, Stage.AFTER)
_CSV_COLUMNS = ("measure", "conditions", "statistic", "n", "value", "low", "high", "p")


def as_text(
    study: Study,
    rows: Sequence[Row],
    standing: Mapping[str, Counter[str]],
    comparisons: Sequence[Comparison],
) -> str:
    parts = [
        f"{study.title} ({study.id})",
        _drop_outs(standing),
        *map(_measure, comparisons),
        *_choices(study, rows),
        "Brackets hold 95% intervals. A dash: too few values, or none that differ."
        + ("\nEach measure's p values are adjusted by Holm's method." * (len(standing) > 2)),
    ]
    return "\n\n".join(parts) + "\n"


def as_table(comparisons: Sequence[Comparison]) -> str:
    return as_csv(_CSV_COLUMNS, [row for each in comparisons for row in _table_rows(each)])


def effect_name(comparison: Comparison) -> str:
    return "Odds ratio" if comparison.of_shares else "Hedges' g"


def worded(estimate: Estimate | None) -> str:
    if estimate is None:
        return "-"
    if estimate.interval is None:
        return f"{estimate.value:.2f}"
    low, high = estimate.interval
    return f"{estimate.value:.2f} [{low:.2f}, {high:.2f}]"


def _drop_outs(standing: Mapping[str, Counter[str]]) -> str:
    header = ["Condition", "Assigned", "Finished", "Withdrew", "Dropped out"]
    header += [f"at {stage.value}" for stage in _STOPS]
    body = []
    for condition, at in standing.items():
        stopped = [at[stage.value] for stage in _STOPS]
        body.append(
            [condition, at.total(), at[Stage.DONE.value], at[WITHDRAWN], sum(stopped), *stopped]
        )
    return aligned(header, body)


def _measure(comparison: Comparison) -> str:
    header = [comparison.measure, "n", *(["Share"] if comparison.of_shares else ["Mean", "SD"])]
    groups = [_group(group)[: len(header)] for group in comparison.groups]
    contrasts = [
        [f"  {pair}", worded(each.difference), worded(each.effect), _p(each.p)]
        for pair, each in comparison.contrasts.items()
    ]
    width = max(len(row[0]) for row in [header, *groups, *contrasts])
    tables = [aligned([comparison.measure.ljust(width), *header[1:]], groups)]
    if contrasts:
        tables.append(aligned([" " * width, "Difference", effect_name(comparison), "p"], contrasts))
    return "\n".join(tables)


def _group(group: Group) -> list[str]:
    spread = f"{stdev(group.values):.2f}" if len(group.values) > 1 else "-"
    return [f"  {group.condition}", str(len(group.values)), worded(group.centre), spread]


def _p(p: float | None) -> str:
    return "-" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _choices(study: Study, rows: Sequence[Row]) -> Iterator[str]:
    names = [condition.id for condition in study.conditions]
    for when in ("before", "after"):
        for column, question in scores(study, when, [Kind.CHOICE]).items():
            chosen = Counter((row["condition"], row[column]) for row in rows)
            body = [
                [f"  {option}", *(chosen[name, option] for name in names)]
                for option in question.options
            ]
            yield aligned([column, *names], body)


def _table_rows(comparison: Comparison) -> Iterator[list[object]]:
    def row(of: str, name: str, found: Estimate | None, n: object, p: object) -> list[object]:
        interval = (found and found.interval) or (None, None)
        return [comparison.measure, of, name, n, found and found.value, *interval, p]

    centre, effect = ("share", "odds_ratio") if comparison.of_shares else ("mean", "hedges_g")
    for group in comparison.groups:
        yield row(group.condition, centre, group.centre, len(group.values), None)
    for pair, contrast in comparison.contrasts.items():
        yield row(pair, "difference", contrast.difference, None, contrast.p)
        yield row(pair, effect, contrast.effect, None, None)
