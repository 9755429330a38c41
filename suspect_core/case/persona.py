"""A suspect's character, as a case states it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache

import msgspec

from suspect_core.resources.shipped import shipped


@dataclass(frozen=True)
class Traits:
    """The Big Five, each from -1 to 1."""

    openness: float = 0.0
    conscientiousness: float = 0.0
    extraversion: float = 0.0
    agreeableness: float = 0.0
    neuroticism: float = 0.0


class Voice(str, Enum):
    """A set of wordings in affect/voices/."""

    PLAIN = "plain"
    NERVOUS = "nervous"
    HOSTILE = "hostile"
    CHARMING = "charming"
    PRECISE = "precise"


class Stressor(str, Enum):
    NOISE = "noise"
    LENGTH = "length"
    SHOUTING = "shouting"
    REPETITION = "repetition"


@dataclass(frozen=True)
class PetSubject:
    """What he runs on about. It has nothing to do with the case."""

    name: str  # fits "Do you know much about ...?"
    remarks: tuple[str, ...]
    words: tuple[str, ...] = ()  # other words that set him off


@dataclass(frozen=True)
class Persona:
    name: str = "plain"
    description: str = "Even-tempered and brief."
    traits: Traits = Traits()
    voice: Voice = Voice.PLAIN
    pet_subject: PetSubject | None = None
    literal: bool = False
    stressors: tuple[Stressor, ...] = ()
    suggestibility: float = 0.0  # from 0 to 1; above 0.5 coercion can make him confess falsely
    # About how many threats he takes before he asks for a lawyer. With None he never asks for
    # one and never refuses a question.
    patience: int | None = None
    address: tuple[str, ...] = ()  # what he calls the interviewer: "Inspector"
    phrases: tuple[str, ...] = ()  # with which he may begin an answer: "Bless you"
    entrance: str = ""  # his first words


@cache
def stock_personas() -> Mapping[str, Persona]:
    """The personas that a case can name."""
    return {
        name: msgspec.convert({"name": name, **fields}, Persona)
        for name, fields in shipped("case/personas.yml").items()
    }
