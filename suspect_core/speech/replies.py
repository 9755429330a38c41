"""Fixed wordings, drawn by seed from data/replies.yml."""

from __future__ import annotations

from random import Random

from suspect_core.resources.wordlists import table


def line(key: str, seed: int, *parts: str) -> str:
    wordings: list[str] = table("replies", "suspect_core.speech")[key]
    return Random(f"{key}{seed}").choice(wordings).format(*parts)
