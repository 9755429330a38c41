"""Compare versions of a chatbot by the Analytic Hierarchy Process."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from suspect_app.errors import CommandError
from suspect_app.reports.table import aligned
from suspect_app.research.ahp import Row, analyse
from suspect_app.research.ahp_file import read_model
from suspect_app.research.evaluation import Evaluation, read_evaluation

_TOLERABLE = 0.2  # the inconsistency that Radziwill and Benton accept in practice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="judgements, in the layout of the R package ahp")
    parser.add_argument(
        "--results",
        nargs="+",
        type=Path,
        default=[],
        metavar="FILE.json",
        help="a result of `suspect evaluate -o` for each alternative, in the file's order",
    )
    parser.add_argument("--json", action="store_true", help="print the table as JSON")


def run(args: argparse.Namespace) -> int:
    results = [read_evaluation(path) for path in args.results]
    _require_same_questions(results)
    rows = analyse(read_model(args.file, results))
    print(msgspec.json.encode(rows).decode() if args.json else _table(rows))
    for row in rows:
        if row.inconsistency > _TOLERABLE:
            print(
                f"warning: the judgements under '{row.name}' are {row.inconsistency:.1%} "
                f"inconsistent. Above {_TOLERABLE:.0%}, look at them again.",
                file=sys.stderr,
            )
    return 0


def _require_same_questions(results: Sequence[Evaluation]) -> None:
    if len({tuple(each.question for each in result.exchanges) for result in results}) > 1:
        raise CommandError("The results answer different questions. Evaluate one set on each.")


def _table(rows: Sequence[Row]) -> str:
    totals = rows[0].alternatives
    names = sorted(totals, key=lambda name: -round(totals[name], 9))
    figures = [(row.weight, *map(row.alternatives.get, names), row.inconsistency) for row in rows]
    table = aligned(
        ["Attribute", "Weight", *names, "Inconsistency"],
        [
            ["  " * row.depth + row.name, *(f"{figure:.1%}" for figure in line)]
            for row, line in zip(rows, figures, strict=True)
        ],
    )
    return "\n".join([*(f"{name}: {totals[name]:.1%}" for name in names), "", table])
