"""Options that several commands share."""

from __future__ import annotations

from argparse import ArgumentParser
from pathlib import Path

from suspect_app.settings import DATABASE_URL, Settings


def add_stories(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--stories",
        type=Path,
        default=Settings.from_environment().stories,
        metavar="DIR",
        help="the folder of case files, .yml or .xml (default: the shipped cases)",
    )


def add_data(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        default=Settings.from_environment().data,
        metavar="DIR",
        help=f"where interviews are kept, unless {DATABASE_URL} is set (default: %(default)s)",
    )
