"""The arguments with which `logs` and `report` choose among stored interviews."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import TypeVar

from suspect_app.cli.options import add_data
from suspect_app.reports.roll import Filter
from suspect_app.research.archive import Stored, UnreadableError, find, interviews
from suspect_app.storage.store import Store

_Read = TypeVar("_Read")


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", nargs="*", metavar="INTERVIEW", help="an id from `suspect logs`, or a label"
    )
    parser.add_argument("--case", help="only interviews of this case")
    parser.add_argument(
        "--since", type=_day, metavar="YYYY-MM-DD", help="only those begun on or after this day"
    )
    add_data(parser)


def selected(store: Store, args: argparse.Namespace, scripted: bool = False) -> Iterator[Stored]:
    """Those named, or all, that pass the filters. Scripted ones must be named or asked for."""
    named = {each.id: each for name in args.names for each in find(store, name)}

    def passing(stored: Stored) -> Stored | None:
        return stored if Filter(args.case, args.since).admits(stored) else None

    every = (each for each in interviews(store) if scripted or not each.scripted)
    return filter(None, readable(named.values() or every, passing))


def readable(chosen: Iterable[Stored], read: Callable[[Stored], _Read]) -> Iterator[_Read]:
    """One damaged interview is named, and does not keep the others from their reader."""
    for stored in chosen:
        try:
            yield read(stored)
        except UnreadableError as error:
            print(f"warning: left out. {error}", file=sys.stderr)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"write the day as YYYY-MM-DD, not {text!r}") from None
