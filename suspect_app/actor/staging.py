"""Takes a turn with an actor, and leaves the server free for other players while it waits."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from suspect_app.actor.limits import TO_FINISH
from suspect_core.actor.prompt import Actor, Messages

if TYPE_CHECKING:
    from suspect_app.actor.chat import ChatActor

_Result = TypeVar("_Result")


async def staged(turn: Callable[[Actor], _Result], actor: ChatActor, deadline: float) -> _Result:
    """A turn is a pure function, so it is taken once for the prompt and again with the line.

    `deadline` is a time of `time.time`, by which the result is needed.
    """
    prompts: list[Messages] = []
    unacted = turn(prompts.append)
    seconds = deadline - time.time() - TO_FINISH
    line = await actor.line(prompts[0], seconds) if prompts and seconds > 0 else None
    return unacted if line is None else turn(lambda _: line)
