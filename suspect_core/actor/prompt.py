"""The chat messages that ask an actor for one line."""

from __future__ import annotations

from collections.abc import Callable

Messages = list[dict[str, str]]  # each has a "role" and a "content", as chat servers take them
Actor = Callable[[Messages], str | None]  # None if it has no line


def prompt_for(script: str) -> Messages:
    return [{"role": "user", "content": f"Say this in character: {script}"}]
