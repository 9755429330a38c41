"""How he feels at one point of an interview, and what that makes him willing to do."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from random import Random

from suspect_core.affect.mood import Emotion, Octant, Pad, clamp, default_mood
from suspect_core.case.persona import Persona, Stressor

FAINT = 0.25  # a weaker mood does not show
RELUCTANT = 0.35  # below this willingness he may refuse

# ALMA's own names would mislead a player: distress, for one, lies in "bored".
MOOD_WORDS = {
    Octant.EXUBERANT: "confident",
    Octant.DEPENDENT: "friendly",
    Octant.RELAXED: "relaxed",
    Octant.DOCILE: "meek",
    Octant.HOSTILE: "angry",
    Octant.ANXIOUS: "anxious",
    Octant.DISDAINFUL: "scornful",
    Octant.BORED: "dejected",
}


@dataclass(frozen=True)
class Accusation:
    text: str  # as he would confess it
    named: tuple[str, ...]  # ids of the entities in it


@dataclass(frozen=True)
class Temper:
    """Follows from his persona and from what was said aloud, and so cannot betray a secret."""

    mood: Pad
    emotions: dict[Emotion, float] = field(default_factory=dict)  # intensities up to 1
    rapport: float = 0.0  # from -1 to 1
    pressure: float = 0.0  # recent coercion, counted in threats
    push: float = 0.0  # what this turn added to the pressure, or took from it
    turn: int = 0
    rested: int = 0  # the turn of his last break
    lawyer_turn: int | None = None  # when he asked for a lawyer, until he is granted one
    advised: bool = False  # he has been granted one
    bother: Stressor | None = None  # what troubled him in this turn
    refused: bool = False  # in his last reply
    confessed: bool = False  # truly, to some deed
    fed: tuple[Accusation, ...] = ()  # the latest, if he is suggestible
    complying: bool = False  # he has confessed falsely, and has not taken it back
    # Fingerprints of recent messages, of his recent sentences, and of those in his last reply.
    heard: tuple[int, ...] = ()
    said: tuple[int, ...] = ()
    just_said: tuple[int, ...] = ()

    @property
    def wants_lawyer(self) -> bool:
        return self.lawyer_turn is not None

    @property
    def just_asked_for_lawyer(self) -> bool:
        return self.lawyer_turn == self.turn


def at_rest(persona: Persona) -> Temper:
    return Temper(default_mood(persona.traits))


def mood_word(temper: Temper) -> str:
    """His mood as a player would put it."""
    mood = temper.mood
    # Dominance alone is a bearing, and its octant would flicker with every turn.
    faint = mood.strength < FAINT or math.hypot(mood.pleasure, mood.arousal) < FAINT / 2
    return "composed" if faint else MOOD_WORDS[mood.octant]


def willingness(temper: Temper) -> float:
    """From 0 to 1. Displeasure shuts him up, unless he feels too small to resist."""
    mood = temper.mood
    will = 0.7 + 0.35 * mood.pleasure - 0.2 * mood.dominance + 0.4 * temper.rapport
    return clamp(will - 0.25 * temper.wants_lawyer, low=0.0)


def refuses(temper: Temper, persona: Persona, seed: int) -> bool:
    """Whether he declines to answer. It is blind to the question, so it marks no secret."""
    if persona.patience is None or temper.refused or temper.complying:
        return False
    return Random(f"refuse {seed} {temper.turn}").random() < 1 - willingness(temper) / RELUCTANT
