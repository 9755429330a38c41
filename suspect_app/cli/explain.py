"""Show how a question is understood and answered. It gives the solution away."""

from __future__ import annotations

import argparse
from pathlib import Path

from suspect_app.cli.options import add_actor, add_stories, set_actor
from suspect_app.errors import CommandError
from suspect_app.library import Library
from suspect_app.reports.table import printable
from suspect_core.case.diagnostics import CaseError
from suspect_core.case.load import SUFFIXES, load_case
from suspect_core.case.model import Case
from suspect_core.moves.settings import Difficulty, Mode, Settings
from suspect_core.tools.explanation import explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "messages", nargs="+", metavar="QUESTION", help="several make one interview, in order"
    )
    parser.add_argument("--case", help="an id, or a file (default: the default case)")
    add_stories(parser)
    parser.add_argument("--suspect", help="who is questioned first")
    parser.add_argument("--honest", action="store_true", help="the suspect tells the truth")
    parser.add_argument("--seed", type=int, default=0, help="which lies the suspect tells")
    parser.add_argument("--variant", help="of the case (default: the seed picks one)")
    parser.add_argument("--difficulty", choices=[d.value for d in Difficulty], default="normal")
    parser.add_argument("--all-evidence", action="store_true", help="hold every item")
    add_actor(parser)


def run(args: argparse.Namespace) -> int:
    case = _case(args.case, Library(args.stories))
    mode = Mode.HONEST if args.honest else Mode.LYING
    settings = Settings(
        mode,
        args.seed,
        Difficulty(args.difficulty),
        args.all_evidence,
        args.suspect,
        variant=args.variant,
    )
    try:
        turns = explain(case, settings, args.messages, set_actor(args))
    except ValueError as error:
        raise CommandError(str(error)) from error
    print("\n\n".join("\n".join(map(printable, "\n".join(turn).split("\n"))) for turn in turns))
    return 0


def _case(name: str | None, library: Library) -> Case:
    if name is None or Path(name).suffix.lower() not in SUFFIXES:
        return library.get(name or library.default_id())
    try:
        return load_case(name)
    except CaseError as error:
        raise CommandError(str(error)) from error
