"""Run a stored interview again, and show the replies that changed."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

from suspect_app.cli.options import add_data, add_stories
from suspect_app.errors import CommandError
from suspect_app.library import Library
from suspect_app.reports.table import printable
from suspect_app.research.archive import Stored, find_one
from suspect_app.research.replay import Change, Heard, changes, in_process, on_server
from suspect_app.storage.store import open_store
from suspect_core.tools.debrief.transcript import prompt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="INTERVIEW", help="an id from `suspect logs`, or a label")
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--stored-case",
        action="store_true",
        help="use the case as the interview kept it, and not today's file",
    )
    where.add_argument("--url", help="replay on a running server, so that Rasa reads it afresh")
    add_stories(parser)
    add_data(parser)


def run(args: argparse.Namespace) -> int:
    """Exits with 1 if a reply changed, as diff does."""
    stored = find_one(open_store(args.data, create=False), args.name)
    try:
        found = changes(stored.records, _replies(stored, args))
    except ValueError as error:
        raise CommandError(f"Interview {stored.id} no longer fits its case: {error}") from error
    for change in found:
        print(_shown(change), end="\n\n")
    print(f"Interview {stored.id}: {len(found)} of {len(stored.records)} replies changed.")
    if found:
        print("A game that was recorded by another release may differ, even on the same case.")
    return int(bool(found))


def _replies(stored: Stored, args: argparse.Namespace) -> Iterator[Heard]:
    if args.url:
        return on_server(stored, args.url)
    if args.stored_case:
        return in_process(stored, stored.load().case)
    library = Library(args.stories)
    if stored.case not in library.cases():
        problem = library.problems().get(stored.case, f"{args.stories} has no case {stored.case}.")
        raise CommandError(f"{problem}\nName another folder with --stories, or use --stored-case.")
    return in_process(stored, library.get(stored.case))


def _shown(change: Change) -> str:
    before = change.before
    lines = (
        f"Turn {before.number}: {prompt(before.given)}",
        f"- {before.reply} ({before.act.value})",
        f"+ {change.reply} ({change.act})",
    )
    return "\n".join(map(printable, lines))
