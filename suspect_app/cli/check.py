"""Find the faults of case and study files, and prove that each case can be won."""

from __future__ import annotations

import argparse
import json
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from suspect_app.cli.options import add_stories
from suspect_app.errors import CommandError
from suspect_app.library import Library
from suspect_app.study.load import is_study, load_study
from suspect_core import Interview
from suspect_core.case.diagnostics import CaseError, Findings, Severity
from suspect_core.case.load import SUFFIXES
from suspect_core.case.model import Case
from suspect_core.state.variants import each_variant
from suspect_core.tools.check.review import Review, review
from suspect_core.tools.check.timelines import side_by_side


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="cases, studies or folders"
    )
    add_stories(parser)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--seed", type=int, default=0, help="which lies --timeline draws")
    output = parser.add_mutually_exclusive_group()
    output.add_argument(
        "--timeline", action="store_true", help="draw the truth and the cover side by side"
    )
    output.add_argument("--quiet", "-q", action="store_true", help="leave out the walkthrough")
    output.add_argument("--json", action="store_true", help="print one JSON object for each file")


def run(args: argparse.Namespace) -> int:
    failed = False
    for path in list(_files(args.files)):
        if is_study(path):
            result = _review_study(path, Library(args.stories))
        else:
            result = review(path, partial(_show_progress, path))
        print(_as_json(path, result) if args.json else "\n".join(_report(path, result, args)))
        failed |= bool(result.diagnostics if args.strict else result.count(Severity.ERROR))
    return int(failed)


def _review_study(path: Path, library: Library) -> Review:
    findings = Findings(str(path))
    with suppress(CaseError):
        load_study(path, library, findings)
    return Review(tuple(sorted(set(findings.diagnostics))))


def _show_progress(path: Path, stage: str) -> None:
    print(f"{path.name}: {stage}...", file=sys.stderr)


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif cases := sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES):
            yield from cases
        else:
            raise CommandError(f"{path} holds no case. Its name would end in .yml or .xml.")


def _report(path: Path, result: Review, args: argparse.Namespace) -> Iterator[str]:
    yield from map(str, result.diagnostics)
    if args.timeline and result.case:
        yield from _timelines(result.case, args.seed)
    elif not args.quiet:
        yield from _walkthroughs(path, result)
    counts = [_counted(result.count(severity), severity.value) for severity in Severity]
    wins = [
        f"; {f'{variant} ' if variant else ''}won in {_counted(len(moves), 'move')}"
        for variant, moves in result.walkthroughs.items()
        if moves
    ]
    yield f"{path}: {', '.join(counts)}{''.join(wins)}."


def _walkthroughs(path: Path, result: Review) -> Iterator[str]:
    for variant, moves in result.walkthroughs.items():
        if moves:
            yield f"To win {path.stem}{f' with --variant {variant}' if variant else ''}, say:"
            yield from (f"{n:4}. {move}" for n, move in enumerate(moves, start=1))


def _timelines(case: Case, seed: int) -> Iterator[str]:
    width = shutil.get_terminal_size((120, 24)).columns
    for variant in each_variant(case):
        interview = Interview(variant, seed=seed)
        if variant.variant:
            yield f"The variant {variant.variant}\n"
        for key in (suspect.id for suspect in case.suspects):
            yield from side_by_side(interview.truth(key), interview.cover(key), width)
            yield ""


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _as_json(path: Path, result: Review) -> str:
    diagnostics = [{**asdict(found), "severity": found.severity} for found in result.diagnostics]
    report = {"file": str(path), "diagnostics": diagnostics, "walkthrough": result.walkthrough}
    variants = {variant: moves for variant, moves in result.walkthroughs.items() if variant}
    return json.dumps(report | ({"variants": variants} if variants else {}))
