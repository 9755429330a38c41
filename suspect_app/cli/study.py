"""Write a study to start from, export its results, or compare its conditions."""

from __future__ import annotations

import argparse
import shlex
import sys
from importlib.resources import files
from pathlib import Path

import msgspec

from suspect_app.cli.options import add_data
from suspect_app.cli.output import emit, output_format
from suspect_app.errors import CommandError
from suspect_app.reports.table import as_csv
from suspect_app.storage.roster import Roster
from suspect_app.storage.store import Store, open_store
from suspect_app.study import results
from suspect_app.study.model import Study
from suspect_app.study.registry import stored_study

_SUFFIXES = (".yml", ".yaml")
_TAKEN_BY = {
    "output": ("export", "compare"),
    "anonymise": ("export",),
    "measure": ("compare",),
    "plot": ("compare",),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=_ACTIONS)
    parser.add_argument(
        "study", nargs="?", metavar="STUDY", help="its file or id (default: the only one stored)"
    )
    add_data(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="such as table.csv")
    export = parser.add_argument_group("export")
    export.add_argument(
        "--anonymise",
        "--anonymize",
        action="store_true",
        help="take out clock times, and the names and contacts in free text",
    )
    compare = parser.add_argument_group("compare")
    compare.add_argument(
        "--measure", action="append", metavar="COLUMN", help="compare this; can be repeated"
    )
    compare.add_argument(
        "--plot", type=Path, metavar="FILE", help=".png, .svg or .pdf (default: STUDY.png)"
    )


def run(args: argparse.Namespace) -> int:
    for option, actions in _TAKEN_BY.items():
        if getattr(args, option) and args.action not in actions:
            raise CommandError(f"--{option} belongs to `suspect study {actions[0]}`.")
    _ACTIONS[args.action](args)
    return 0


def _new(args: argparse.Namespace) -> None:
    path = Path(args.study or "my-study")
    if path.suffix.lower() not in _SUFFIXES:
        path = Path(f"{path}.yml")
    if path.exists():
        raise CommandError(f"{path} exists. Choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(files("suspect_app.study").joinpath("example.yml").read_bytes())
    file = shlex.quote(str(path))
    print(
        f"Wrote {path}.\n"
        f"  Check it:  suspect check {file}\n"
        f"  Run it:    suspect serve --study {file}"
    )


def _export(args: argparse.Namespace) -> None:
    kind = output_format(args.output, ["csv", "jsonl"])
    _, study, rows = _results(args)
    if args.anonymise:
        rows = [results.anonymised(study, row) for row in rows]
    if kind == "csv":
        emit(as_csv(results.columns(study), [list(row.values()) for row in rows]), args.output)
    else:
        emit(msgspec.json.Encoder().encode_lines(rows).decode(), args.output)


def _compare(args: argparse.Namespace) -> None:
    # SciPy and Matplotlib take a second to load, which the other actions are spared.
    from suspect_app.study import comparison, plot, summary

    kind = output_format(args.output, ["text", "csv"])
    if args.plot and args.plot.suffix.lower() not in plot.SUFFIXES:
        raise CommandError(f"End the plot's name in {' or '.join(plot.SUFFIXES)}.")
    store, study, rows = _results(args)
    measures = comparison.measures(study, args.measure or ())
    found = [comparison.compare(study, rows, measure) for measure in measures]
    standing = comparison.standing(study, rows, Roster(store).dealt(study.id))
    text = summary.as_text(study, rows, standing, found)
    emit(text, None)
    if args.output:
        emit(summary.as_table(found) if kind == "csv" else text, args.output)
    picture = args.plot or Path(f"{study.id}.png")
    plot.draw(study.title, found, picture)
    print(f"Wrote {picture}", file=sys.stderr)


def _results(args: argparse.Namespace) -> tuple[Store, Study, list[results.Row]]:
    store, name = open_store(args.data, create=False), args.study
    if name and Path(name).suffix.lower() in _SUFFIXES:
        name = Path(name).stem
    study = stored_study(Roster(store), name)
    return store, study, results.rows(store, study, _warn)


def _warn(error: CommandError) -> None:
    print(f"warning: its figures are left out. {error}", file=sys.stderr)


_ACTIONS = {"new": _new, "export": _export, "compare": _compare}
