"""List, show, export and delete the interviews in the tracker store."""

from __future__ import annotations

import argparse
import sys
from dataclasses import astuple, fields
from pathlib import Path

import msgspec

from suspect_app.cli.output import emit, output_format
from suspect_app.cli.selection import add_selection, readable, selected
from suspect_app.errors import CommandError
from suspect_app.reports.access import for_host
from suspect_app.reports.table import aligned, as_csv
from suspect_app.reports.text import transcript_text
from suspect_app.research.archive import Stored, interviews_of
from suspect_app.research.export import Anonymiser, Turn, turns
from suspect_app.storage.store import Store, open_store
from suspect_app.study.withdrawal import without_interview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", default="list", choices=_ACTIONS)
    add_selection(parser)
    export = parser.add_argument_group("export")
    export.add_argument("-o", "--output", type=Path, metavar="FILE")
    export.add_argument("--format", choices=("jsonl", "csv"), help="default: by FILE, or jsonl")
    export.add_argument(
        "--anonymise",
        "--anonymize",
        action="store_true",
        help="number the players, and take out labels, clock times, names and contacts",
    )
    delete = parser.add_argument_group("delete")
    delete.add_argument("--all", action="store_true", help="everything that passes the filters")
    delete.add_argument("--yes", action="store_true", help="do not ask first")


def run(args: argparse.Namespace) -> int:
    if args.action != "export" and (args.anonymise or args.format or args.output):
        raise CommandError("--anonymise, --format and -o belong to `suspect logs export`.")
    _ACTIONS[args.action](open_store(args.data, create=False), args)
    return 0


def _list(store: Store, args: argparse.Namespace) -> None:
    rows = sorted(readable(selected(store, args, scripted=True), _summary), key=lambda row: row[1])
    header = ["Interview", "Began", "Case", "Mode", "Label", "Turns", "Outcome"]
    print(aligned(header, rows) if rows else "No interviews.")


def _summary(stored: Stored) -> list[str]:
    return [
        stored.id,
        f"{stored.times[0].astimezone():%Y-%m-%d %H:%M:%S}",
        f"{stored.case} ({stored.variant})" if stored.variant else stored.case,
        stored.settings.mode.value,
        stored.settings.label or "",
        str(len(stored.turns) - 1),
        (stored.outcome or "unfinished").replace("_", " "),
    ]


def _show(store: Store, args: argparse.Namespace) -> None:
    if not args.names:
        raise CommandError("Name the interview to show. `suspect logs` lists their ids.")
    for stored in selected(store, args):
        print(f"Interview {stored.id}", transcript_text(for_host(stored)), sep="\n\n")


def _export(store: Store, args: argparse.Namespace) -> None:
    read = Anonymiser().turns if args.anonymise else turns
    rows = [row for interview in readable(selected(store, args), read) for row in interview]
    if output_format(args.output, ["jsonl", "csv"], args.format) == "csv":
        text = as_csv([column.name for column in fields(Turn)], [astuple(row) for row in rows])
    else:
        text = msgspec.json.Encoder().encode_lines(rows).decode()
    emit(text, args.output)


def _delete(store: Store, args: argparse.Namespace) -> None:
    if not args.names and not args.all:
        raise CommandError("Name the interviews to delete, or give --all.")
    waiting = without_interview(store, args.case, args.since)
    chosen = {code: sender for code, sender in waiting.items() if code in (args.names or [code])}
    others = [name for name in args.names if name not in chosen]
    if others or not args.names:
        args.names = others
        chosen |= {stored.id: stored.sender for stored in selected(store, args, scripted=True)}
    senders = set(chosen.values())
    for sender in senders:
        for other in interviews_of(store, sender):
            if other.id not in chosen:
                raise CommandError(
                    f"Nothing was deleted. A player's interviews go together, and {other.id} "
                    f"was not chosen. To delete them all, name the player: {other.player}."
                )
    if chosen and not args.yes:
        _confirm(len(chosen))
    for sender in senders:
        store.delete(sender)
    print(f"Interviews deleted: {len(chosen)}")


def _confirm(count: int) -> None:
    if not sys.stdin.isatty():
        raise CommandError(f"Interviews to delete for good: {count}. Add --yes to go ahead.")
    print(f"Interviews to delete for good: {count}. Go ahead? [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise CommandError("Nothing was deleted.")


_ACTIONS = {"list": _list, "show": _show, "export": _export, "delete": _delete}
