"""The choices with which an interview starts."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum


class Mode(str, Enum):
    LYING = "lying"
    HONEST = "honest"


class Difficulty(str, Enum):
    EASY = "easy"  # showing knowledge is as good as evidence, and checks are plenty
    NORMAL = "normal"
    HARD = "hard"  # no check to spare, and hints name no times


@dataclass(frozen=True)
class Settings:
    mode: Mode = Mode.LYING
    seed: int = 0
    difficulty: Difficulty = Difficulty.NORMAL
    all_evidence: bool = False
    suspect: str | None = None  # who is questioned first
    label: str | None = None  # a trainee's name or number
    variant: str | None = None  # pinned, whatever the seed
