"""Options that several commands share."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from suspect_app import settings
from suspect_app.actor.choice import chosen_actor
from suspect_app.actor.limits import LONGEST_WAIT, USUAL_WAIT
from suspect_app.errors import CommandError
from suspect_app.settings import DATABASE_URL, Settings
from suspect_core.actor.entailment import fetch
from suspect_core.actor.prompt import Actor

# Each is a variable, with the option that sets it. The key has none, or `ps` would show it.
_ACTOR = {
    settings.ACTOR_URL: ("--actor", "URL", "a server of the OpenAI chat protocol"),
    settings.ACTOR_MODEL: ("--actor-model", "NAME", "the model to ask there"),
    settings.ACTOR_WAIT: (
        "--actor-wait",
        "SECONDS",
        f"for each line (default: {USUAL_WAIT}; at most {LONGEST_WAIT})",
    ),
}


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


def add_actor(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(
        "actor",
        "A language model may speak his lines. Players' words then go to its server. "
        f"Any key is read from {settings.ACTOR_KEY}.",
    )
    for variable, (option, metavar, summary) in _ACTOR.items():
        group.add_argument(option, dest=variable, metavar=metavar, help=summary)


def set_actor(args: Namespace) -> Actor | None:
    """Puts the options where the servers find them. Raises `CommandError` if they cannot work."""
    given = {name: value for name in _ACTOR if (value := getattr(args, name)) is not None}
    os.environ.update(given)
    actor = chosen_actor()
    if given.get(settings.ACTOR_WAIT) and not actor:
        raise CommandError("--actor-wait needs an actor: give --actor and --actor-model too.")
    if given and actor and os.environ.get(settings.ACTIONS_URL):
        raise CommandError(
            "It is the action server that calls the actor, so give the outside one "
            f"{settings.ACTOR_URL} and {settings.ACTOR_MODEL} in place of these options."
        )
    if actor and not os.environ.get(settings.ACTIONS_URL):
        fetch()  # here, where its progress is seen and no server's start is being timed
    return actor
