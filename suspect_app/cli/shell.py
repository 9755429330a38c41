"""`suspect shell`: an interview in the terminal, through the same servers as every channel."""

from __future__ import annotations

import io
import os
import shutil
import sys
import textwrap
import uuid
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

import msgspec

from suspect_app import settings
from suspect_app.cli import options
from suspect_app.errors import CommandError
from suspect_app.library import Library
from suspect_app.moves import START, Start
from suspect_app.opening import open_interview
from suspect_app.server.client import Client
from suspect_app.server.stack import Stack
from suspect_app.storage.store import open_store
from suspect_core.moves.settings import Difficulty, Mode

PROMPT = "Your input -> "  # as in `rasa shell`
_LEAVING = {"/stop", "/quit", "/exit", "quit", "exit"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("case", nargs="?", help="a case's id, or the path of its file")
    parser.add_argument("--honest", action="store_true", help="he tells the truth")
    parser.add_argument("--difficulty", choices=[level.value for level in Difficulty])
    parser.add_argument("--all-evidence", action="store_true", help="hold every item at the start")
    parser.add_argument("--suspect", help="who comes in first")
    parser.add_argument("--seed", type=int, help="the same seed gives the same lies")
    parser.add_argument("--variant", help="of the case (default: the seed picks one)")
    parser.add_argument("--label", help="your name, for the reports")
    parser.add_argument("--resume", metavar="ID", help="carry on with an earlier interview")
    options.add_stories(parser)
    options.add_data(parser)
    options.add_actor(parser)


def run(args: Namespace) -> int:
    if args.case and (file := Path(args.case)).suffix and file.is_file():
        args.stories, args.case = file.parent, file.stem
    os.environ[settings.RATE_LIMIT] = "0"
    options.set_actor(args)
    if args.resume and not open_store(args.data).slots(args.resume):
        raise CommandError(f"There is no interview {args.resume}. The shell names it as it ends.")
    opening = None if args.resume else _opening_move(args)
    stack = Stack(args.stories, args.data)
    client = Client(stack.url, args.resume or f"shell-{uuid.uuid4().hex[:8]}", channel="cmdline")
    with stack:
        if opening:
            _show(client.say(opening).text)
        print("Type a question and press enter. Use /stop to leave.\n")
        with suppress(KeyboardInterrupt, EOFError):
            _converse(client)
        print(f"\nThe interview is saved. To carry on, use --resume {client.sender}")
    return 0


def _opening_move(args: Namespace) -> str:
    """It is tried here first, so that a mistake is told without a wait for the servers."""
    start = Start(
        case=args.case,
        mode=Mode.HONEST if args.honest else None,
        seed=args.seed,
        difficulty=args.difficulty,
        all_evidence=args.all_evidence,
        suspect=args.suspect,
        label=args.label,
        variant=args.variant,
    )
    open_interview(start, Library(args.stories), settings.Settings.from_environment())
    return f"/{START}{msgspec.json.encode(start).decode()}"


def _converse(client: Client) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives input() its history and editing keys)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # piped questions may be in any encoding
    while (line := input(PROMPT)).strip().lower() not in _LEAVING:
        if not sys.stdin.isatty():
            print(line)
        try:
            _show(client.say(line).text)
        except OSError:
            _show("The server is starting again. Please try again in a few seconds.")


def _show(text: str) -> None:
    if sys.stdout.isatty():
        width = shutil.get_terminal_size().columns
        text = "\n".join(textwrap.fill(line, width) for line in text.splitlines())
        if not os.environ.get("NO_COLOR"):
            text = f"\033[94m{text}\033[0m"
    print(f"{text}\n", flush=True)
