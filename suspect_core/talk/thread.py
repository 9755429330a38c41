"""Where small talk has got to."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Thread:
    """Any turn on the story starts a new one."""

    node: str | None = None  # the last node matched
    offer: str | None = None  # the question that he has just offered to answer
    misses: int = 0  # fallbacks in a row
