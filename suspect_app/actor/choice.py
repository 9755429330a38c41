"""The actor that the host has chosen, if any."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from suspect_app.actor.limits import LONGEST_WAIT, USUAL_WAIT
from suspect_app.errors import CommandError
from suspect_app.settings import ACTOR_KEY, ACTOR_MODEL, ACTOR_URL, ACTOR_WAIT

if TYPE_CHECKING:
    from suspect_app.actor.chat import ChatActor


def chosen_actor() -> ChatActor | None:
    """Raises `CommandError` for settings that cannot work."""
    url, model = (os.environ.get(name, "").strip() for name in (ACTOR_URL, ACTOR_MODEL))
    if not url and not model:
        return None
    if not url or not model:
        raise CommandError(
            f"An actor needs both a server's address (--actor or {ACTOR_URL}) "
            f"and a model's name (--actor-model or {ACTOR_MODEL})."
        )
    from suspect_app.actor.chat import ChatActor  # whose client takes a second to import

    try:
        return ChatActor(url, model, key=os.environ.get(ACTOR_KEY, ""), wait=_wait())
    except ValueError as error:
        raise CommandError(str(error)) from None


def _wait() -> float:
    given = os.environ.get(ACTOR_WAIT, "").strip() or str(USUAL_WAIT)
    if not given.replace(".", "", 1).isdecimal() or not 0 < float(given) <= LONGEST_WAIT:
        raise CommandError(
            f"The actor's wait (--actor-wait or {ACTOR_WAIT}) must be a number of seconds, "
            f"above 0 and at most {LONGEST_WAIT}, not {given}."
        )
    return float(given)
