"""Convert a story of the original XML format into a case file."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from suspect_app.cli.new import add_force, write_case
from suspect_app.errors import CommandError
from suspect_core.case.diagnostics import CaseError, Findings
from suspect_core.case.load import build_source, read_document
from suspect_core.case.writing import as_yaml


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("story", type=Path, metavar="FILE.xml")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE.yml", help="the default is standard output"
    )
    add_force(parser)


def run(args: argparse.Namespace) -> int:
    if args.story.suffix.lower() != ".xml":
        raise CommandError(f"{args.story} is not an .xml file. A YAML case needs no import.")
    findings = Findings(str(args.story))
    try:
        document = read_document(args.story, findings)
        case = build_source(document, args.story.stem, findings).case
    except CaseError as error:
        print(error, file=sys.stderr)
        return 1
    if args.output is None:
        sys.stdout.buffer.write(as_yaml(document).encode())  # a case is UTF-8 in any locale
    else:
        path = write_case(args.output, as_yaml(document), force=args.force)
        print(f"Wrote {path}: {len(case.events)} events, {len(case.entities)} entities.")
    return 0
