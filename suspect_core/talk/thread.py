"""Where small talk has got to."""

from __future__ import annotations

import re
from dataclasses import dataclass

from suspect_core.talk.vocabulary import bare, vocabulary


@dataclass(frozen=True)
class Thread:
    """Any turn on the story starts a new one."""

    node: str | None = None  # the last node matched
    offer: str | None = None  # the question that he has just offered to answer
    misses: int = 0  # fallbacks in a row


def taken_up(text: str, thread: Thread) -> str | None:
    """The question that he offered, if the message does no more than accept it."""
    if thread.offer is None:
        return None
    assent = "|".join(map(re.escape, vocabulary().assent))
    return thread.offer if re.fullmatch(f"(?:(?:{assent}) )+", f"{bare(text)} ") else None
