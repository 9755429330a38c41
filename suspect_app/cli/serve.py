"""`suspect serve`: Rasa, the action server and Duckling as one command."""

from __future__ import annotations

import ipaddress
import os
from argparse import ArgumentParser, Namespace

from suspect_app import settings
from suspect_app.cli import options
from suspect_app.errors import CommandError, Refusal
from suspect_app.library import Library
from suspect_app.moves import Start
from suspect_app.opening import open_interview
from suspect_app.server.case_watch import CaseWatch
from suspect_app.server.stack import Stack
from suspect_app.settings import LOOPBACK
from suspect_app.study.serving import study_to_serve
from suspect_app.trainer import key

# Each is a setting's variable, with the option that sets it.
_SETTINGS = {
    settings.LOCK_CASE: ("--lock-case", "CASE", "offer only this case"),
    settings.LOCK_MODE: ("--lock-mode", "MODE", "lying or honest; also forbids all_evidence"),
    settings.LOCK_DIFFICULTY: ("--lock-difficulty", "LEVEL", "easy, normal or hard"),
    settings.LOCK_VARIANT: ("--lock-variant", "VARIANT", "of the locked case, whatever the seed"),
    settings.RATE_LIMIT: (
        "--rate-limit",
        "N",
        f"messages a minute from each sender (default: {settings.MESSAGES_A_MINUTE}, "
        "and no limit on loopback)",
    ),
    settings.DUCKLING_URL: ("--duckling", "URL", "use this outside Duckling server"),
    settings.ACTIONS_URL: ("--actions", "URL", "use this outside action server's webhook"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=5005, help="default: 5005; 0 takes a free one")
    parser.add_argument("--host", default=LOOPBACK, help="default: this machine alone")
    options.add_stories(parser)
    options.add_data(parser)
    for variable, (option, metavar, summary) in _SETTINGS.items():
        parser.add_argument(option, dest=variable, metavar=metavar, help=summary)
    parser.add_argument(
        "--withhold-debrief", action="store_true", help="until the trainer releases it"
    )
    parser.add_argument(
        "--study", metavar="FILE", help="run this study and nothing else; a stored one's id will do"
    )
    parser.add_argument(
        "--cors",
        action="append",
        default=[],
        type=lambda origin: origin.rstrip("/"),  # which no browser sends
        metavar="ORIGIN",
        help="another site whose pages may play, such as one with a chat widget",
    )
    options.add_actor(parser)


def run(args: Namespace) -> int:
    os.environ.update({name: value for name in _SETTINGS if (value := getattr(args, name))})
    if args.withhold_debrief:
        os.environ[settings.WITHHOLD_DEBRIEF] = "1"
    if _is_loopback(args.host):
        os.environ.setdefault(settings.RATE_LIMIT, "0")
    if study := args.study or os.environ.get(settings.STUDY):
        os.environ[settings.STUDY] = study_to_serve(study, args.stories, args.data)
    _check_locks(args)
    options.set_actor(args)
    trainers_path = key.issue()
    stack = Stack(args.stories, args.data, host=args.host, port=args.port, cors=args.cors)
    CaseWatch(Library(args.stories)).start()
    what, path = ("study", "study") if study else ("interrogation room", "")
    stack.serve(
        f"The {what} is at {stack.url}/{path}",
        f"The trainer's page is at {stack.url}{trainers_path}",
    )
    return 0


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _check_locks(args: Namespace) -> None:
    """A mistyped lock would turn every player away, so the host hears of it now."""
    chosen = settings.Settings.from_environment()
    if chosen.locked_case:
        try:
            open_interview(Start(), Library(args.stories), chosen)
        except Refusal as refusal:
            raise CommandError(f"The locks allow no interview. {refusal}") from refusal
