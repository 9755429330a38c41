"""Debrief an interview, compare a class, or release withheld debriefs."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from suspect_app.cli.output import as_json, emit, output_format
from suspect_app.cli.selection import add_selection, readable, selected
from suspect_app.errors import CommandError
from suspect_app.reports.access import for_host
from suspect_app.reports.classroom import Entry, by_trainee, class_csv, class_text
from suspect_app.reports.examples import examples_file, examples_of
from suspect_app.reports.handouts import handouts
from suspect_app.reports.html import as_html, class_html
from suspect_app.reports.roll import entry_of, has_row
from suspect_app.reports.text import as_text
from suspect_app.research.archive import Stored, interviews_of
from suspect_app.storage.store import Store, open_store

_Shown = TypeVar("_Shown")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With no arguments, it prints the debrief of the latest interview."
    add_selection(parser)
    task = parser.add_mutually_exclusive_group()
    task.add_argument(
        "--class", dest="whole_class", action="store_true", help="one table of all the interviews"
    )
    task.add_argument(
        "--folder", type=Path, metavar="DIR", help="write that table and every debrief, as pages"
    )
    task.add_argument(
        "--release", action="store_true", help="let the players see their withheld debriefs"
    )
    task.add_argument(
        "--examples", action="store_true", help="trainers' corrections, as training examples"
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="such as debrief.html")
    parser.add_argument(
        "--format", choices=("text", "html", "json", "csv"), help="default: by FILE, or text"
    )


def run(args: argparse.Namespace) -> int:
    if (args.release or args.folder) and (args.output or args.format):
        raise CommandError("-o and --format go with one debrief, --class or --examples.")
    store = open_store(args.data, create=False)
    chosen = list(selected(store, args))
    if not chosen:
        raise CommandError("There is no such interview. `suspect logs` lists them all.")
    if args.release:
        _release(store, chosen)
    elif args.folder:
        _write_folder(_entries(store, chosen, args), args.folder)
    elif args.examples:
        _write(readable(chosen, examples_of), {"yaml": examples_file}, args)
    elif args.whole_class:
        writers = {"text": class_text, "html": class_html, "csv": class_csv}
        _write(_entries(store, chosen, args), writers, args)
    else:
        found = for_host(_only(chosen, named=bool(args.names)))
        _write(found, {"text": as_text, "html": as_html, "json": as_json}, args)
    return 0


def _only(chosen: list[Stored], named: bool) -> Stored:
    if named and len({stored.sender for stored in chosen}) > 1:
        ids = ", ".join(stored.id for stored in chosen)
        raise CommandError(f"That means several players. Name one of {ids}, or add --class.")
    return max(chosen, key=lambda stored: (stored.played, stored.times[-1]))


def _entries(store: Store, chosen: list[Stored], args: argparse.Namespace) -> list[Entry]:
    all_of = cache(partial(interviews_of, store))
    rows = [each for each in chosen if has_row(each) or each.id in args.names]
    return sorted(readable(rows, lambda each: entry_of(each, all_of(each.sender))), key=by_trainee)


def _write(
    shown: _Shown, writers: Mapping[str, Callable[[_Shown], str]], args: argparse.Namespace
) -> None:
    emit(writers[output_format(args.output, writers, args.format)](shown), args.output)


def _write_folder(entries: list[Entry], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, page in handouts(entries).items():
        emit(page, folder / name)


def _release(store: Store, chosen: list[Stored]) -> None:
    for stored in chosen:
        store.release(stored.sender, stored.number)
    waiting = sum(stored.outcome is None for stored in chosen)
    later = f" ({waiting} unfinished, to be shown at the end)" if waiting else ""
    print(f"Debriefs released: {len(chosen)}{later}")
