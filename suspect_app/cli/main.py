"""Finds the command and runs it. Only its own module is imported, so that light ones are quick."""

from __future__ import annotations

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version

from suspect_app.errors import CommandError, Refusal
from suspect_app.runtime.enter import enter_runtime
from suspect_core.case.diagnostics import CaseError


@dataclass(frozen=True)
class Command:
    module: str  # has add_arguments(parser) and run(args) -> int
    summary: str
    needs_runtime: bool = False


COMMANDS = {
    "serve": Command("serve", "serve the interrogation room and the other channels", True),
    "shell": Command("shell", "interrogate a suspect in the terminal", True),
    "setup": Command("setup", "build the runtime and train, ahead of the first start", True),
    "duckling": Command("duckling", "run Duckling alone, for the plain rasa commands", True),
    "new": Command("new", "write a small playable case to start from"),
    "check": Command(
        "check", "find the faults of a case or a study, and prove that a case can be won"
    ),
    "import": Command("import_story", "convert a story of the original XML format"),
    "explain": Command("explain", "show how a question is understood and answered"),
    "gaps": Command("gaps", "list what went unanswered, as writing tasks"),
    "report": Command("report", "debrief an interview, or compare a class"),
    "logs": Command("logs", "list, show, export and delete stored interviews"),
    "replay": Command("replay", "run a stored interview again and show what changed"),
    "evaluate": Command("evaluate", "score a labelled set of questions"),
    "compare": Command("compare", "compare versions by the analytic hierarchy process"),
    "study": Command("study", "write a study, export its results and compare its conditions"),
    "alexa-model": Command("alexa_model", "write the interaction model of the Alexa skill"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except CaseError as error:
        print(error, file=sys.stderr)  # each line starts with its file, where editors look for it
        return 1
    except (CommandError, Refusal, OSError) as error:
        print(f"suspect: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="suspect", description="Interrogate a suspect, and break his story with evidence."
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version")
    commands = parser.add_subparsers(metavar="COMMAND")
    parsers = {
        name: commands.add_parser(name, help=command.summary, description=command.summary)
        for name, command in COMMANDS.items()
    }
    if not arguments or arguments[0] not in COMMANDS:
        parser.parse_args(arguments)
        parser.print_help()
        return 2

    name, *rest = arguments
    command = COMMANDS[name]
    if command.needs_runtime and {"-h", "--help"}.isdisjoint(rest):
        enter_runtime(arguments)
    module = importlib.import_module(f"suspect_app.cli.{command.module}")
    module.add_arguments(parsers[name])
    status: int = module.run(parsers[name].parse_intermixed_args(rest))
    return status


class _ShowVersion(argparse.Action):
    """Looks the version up only when asked: the runtime's copy of the code has no metadata."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(f"virtual-suspect {version('virtual-suspect')}")
        parser.exit()
