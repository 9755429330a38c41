"""Authored exchanges for talk outside the story."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class TalkNode:
    id: str
    examples: tuple[str, ...]
    replies: tuple[str, ...]
    children: tuple[TalkNode, ...] = ()
