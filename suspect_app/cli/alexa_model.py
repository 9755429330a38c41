"""Write the interaction model of the Alexa skill, for the cases in a folder."""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

from suspect_app.channels.alexa_model import interaction_model
from suspect_app.cli.options import add_stories
from suspect_app.cli.output import emit, output_format
from suspect_app.errors import CommandError
from suspect_app.library import Library

_INVOCATION = re.compile(r"[a-z][a-z.']*( [a-z][a-z.']*)+")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stories(parser)
    parser.add_argument(
        "--invocation",
        default="virtual suspect",
        metavar="NAME",
        help='what players say after "Alexa, open" (default: %(default)s)',
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.json", help="default: standard output"
    )


def run(args: argparse.Namespace) -> int:
    if not _INVOCATION.fullmatch(args.invocation):
        raise CommandError("An invocation name is two or more lower-case words, with no digits.")
    output_format(args.output, ["json"])
    library = Library(args.stories)
    cases = list(library.cases().values())
    for case_id, problem in library.problems().items():
        print(f"warning: {case_id} is left out. {problem}", file=sys.stderr)
    if not cases:
        raise CommandError(f"{args.stories} holds no case that can be played.")
    emit(json.dumps(interaction_model(cases, args.invocation), indent=2) + "\n", args.output)
    return 0
