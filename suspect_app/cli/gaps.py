"""List what went unanswered as writing tasks, and merge the replies into the cases."""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from suspect_app.cli.options import add_stories
from suspect_app.cli.output import emit, output_format
from suspect_app.cli.selection import add_selection, readable, selected
from suspect_app.errors import CommandError
from suspect_app.gaps.grouping import tasks_for
from suspect_app.gaps.merging import merge
from suspect_app.gaps.misses import Miss, misses
from suspect_app.gaps.tasks import MOST_TASKS, Task, as_text, read_tasks
from suspect_app.library import Library
from suspect_app.research.archive import Stored
from suspect_app.storage.store import open_store
from suspect_core.case.diagnostics import CaseError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_selection(parser)
    add_stories(parser)
    parser.add_argument(
        "--top", type=_count, default=50, metavar="N", help="the N most frequent (default: 50)"
    )
    files = parser.add_mutually_exclusive_group()
    files.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the tasks here")
    files.add_argument(
        "--merge", type=Path, metavar="FILE", help="add the replies written in FILE to the cases"
    )


def run(args: argparse.Namespace) -> int:
    try:
        (_merge if args.merge else _list)(args)
    except CaseError as error:
        raise CommandError(str(error)) from error
    return 0


def _list(args: argparse.Namespace) -> None:
    output_format(args.output, ["yaml"])
    if args.output and args.output.exists():
        raise CommandError(f"{args.output} may hold replies. Delete it, or choose another name.")
    tasks = sorted(_tasks(args), key=lambda task: (-task.asked, -task.interviews))
    if not tasks:
        print("Nothing went unanswered.", file=sys.stderr)
        return
    emit(as_text(tasks[: args.top]), args.output)
    if len(tasks) > args.top:
        print(f"These are the first {args.top} of {len(tasks)}. See --top.", file=sys.stderr)


def _tasks(args: argparse.Namespace) -> Iterator[Task]:
    chosen = selected(open_store(args.data, create=False), args)
    by_case: dict[str, list[Miss]] = defaultdict(list)
    for case_id, found in readable(chosen, _misses):
        by_case[case_id] += found
    cases = Library(args.stories).cases()
    for case_id, found in by_case.items():
        if case_id in cases:
            yield from tasks_for(cases[case_id], found)
        elif found:
            print(
                f"warning: left out '{case_id}', which is no playable case in {args.stories}. "
                "Name its folder with --stories.",
                file=sys.stderr,
            )


def _misses(stored: Stored) -> tuple[str, list[Miss]]:
    return stored.case, list(misses(stored.id, stored.records))


def _merge(args: argparse.Namespace) -> None:
    tasks = [task for task in read_tasks(args.merge) if args.case in (None, task.case)]
    answered = [task for task in tasks if task.replies]
    if not answered:
        raise CommandError(f"No task in {args.merge} has a reply. Write some under `replies`.")
    print(*merge(answered, args.merge, Library(args.stories).files()), sep="\n")
    if waiting := len(tasks) - len(answered):
        print(f"Tasks that still have no reply: {waiting}")


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_TASKS:
        raise argparse.ArgumentTypeError(f"give a number from 1 to {MOST_TASKS}, not {text!r}")
    return int(text)
