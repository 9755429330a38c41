"""Fixed wordings, from data/replies.yml. The seed counts turns, so none comes twice running."""

from __future__ import annotations

from suspect_core.resources.wordlists import table


def line(key: str, seed: int, *parts: str) -> str:
    wordings: list[str] = table("replies", "suspect_core.speech")[key]
    return wordings[seed % len(wordings)].format(*parts)
