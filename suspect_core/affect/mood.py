"""ALMA, a layered model of affect (Gebhard 2005): traits set a mood, and emotions move it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.persona import Traits

# ALMA's rates are per second. These are per turn, so that a replay is exact.
PULL = 0.5  # the share of the way to the emotions' centre, at full intensity
PUSH = 0.15
RETURN = 0.15
DIGITS = 3  # what is saved must be what was used


@dataclass(frozen=True)
class Pad:
    """Pleasure, arousal and dominance, each from -1 to 1."""

    pleasure: float = 0.0
    arousal: float = 0.0
    dominance: float = 0.0

    @property
    def axes(self) -> tuple[float, float, float]:
        return self.pleasure, self.arousal, self.dominance

    @property
    def strength(self) -> float:
        return math.hypot(*self.axes)

    @property
    def octant(self) -> Octant:
        return Octant("".join("+" if axis >= 0 else "-" for axis in self.axes))

    def toward(self, other: Pad, share: float) -> Pad:
        return _pad(*(a + share * (b - a) for a, b in zip(self.axes, other.axes, strict=True)))


class Octant(Enum):
    EXUBERANT = "+++"
    DEPENDENT = "++-"
    RELAXED = "+-+"
    DOCILE = "+--"
    HOSTILE = "-++"
    ANXIOUS = "-+-"
    DISDAINFUL = "--+"
    BORED = "---"


class Emotion(str, Enum):
    ANGER = "anger"
    DISLIKING = "disliking"
    DISTRESS = "distress"
    FEAR = "fear"
    FEARS_CONFIRMED = "fears_confirmed"
    GLOATING = "gloating"
    GRATITUDE = "gratitude"
    HOPE = "hope"
    JOY = "joy"
    LIKING = "liking"
    RELIEF = "relief"
    REMORSE = "remorse"
    REPROACH = "reproach"
    SHAME = "shame"


POSITIONS = {
    Emotion.ANGER: Pad(-0.51, 0.59, 0.25),
    Emotion.DISLIKING: Pad(-0.4, 0.2, 0.1),
    Emotion.DISTRESS: Pad(-0.4, -0.2, -0.5),
    Emotion.FEAR: Pad(-0.64, 0.6, -0.43),
    Emotion.FEARS_CONFIRMED: Pad(-0.5, -0.3, -0.7),
    Emotion.GLOATING: Pad(0.3, -0.3, -0.1),
    Emotion.GRATITUDE: Pad(0.4, 0.2, -0.3),
    Emotion.HOPE: Pad(0.2, 0.2, -0.1),
    Emotion.JOY: Pad(0.4, 0.2, 0.1),
    Emotion.LIKING: Pad(0.4, 0.16, -0.24),
    Emotion.RELIEF: Pad(0.2, -0.3, 0.4),
    Emotion.REMORSE: Pad(-0.3, 0.1, -0.6),
    Emotion.REPROACH: Pad(-0.3, -0.1, 0.4),
    Emotion.SHAME: Pad(-0.3, 0.1, -0.6),
}


def default_mood(traits: Traits) -> Pad:
    # In the published equations the fifth trait behaves as emotional stability.
    stability = -traits.neuroticism
    return _pad(
        0.21 * traits.extraversion + 0.59 * traits.agreeableness + 0.19 * stability,
        0.15 * traits.openness + 0.30 * traits.agreeableness - 0.57 * stability,
        0.25 * traits.openness
        + 0.17 * traits.conscientiousness
        + 0.60 * traits.extraversion
        - 0.32 * traits.agreeableness,
    )


def moved(mood: Pad, emotions: Mapping[Emotion, float], default: Pad) -> Pad:
    """The mood one turn later: pulled to the emotions' centre, pushed past it, or returning."""
    total = math.fsum(emotions.values())
    if not total:
        return mood.toward(default, RETURN)
    centre = _pad(
        *(
            math.fsum(POSITIONS[e].axes[axis] * weight for e, weight in emotions.items()) / total
            for axis in range(3)
        )
    )
    intensity = min(1.0, total)
    # A pull only ever nears the centre, so most of the way counts as having reached it.
    if mood.octant is centre.octant and mood.strength >= 0.8 * centre.strength:
        corner = Pad(*(math.copysign(1, axis) for axis in centre.axes))
        return mood.toward(corner, PUSH * intensity)
    return mood.toward(centre, PULL * intensity)


def clamp(value: float, low: float = -1.0, high: float = 1.0) -> float:
    return round(min(high, max(low, value)), DIGITS)


def _pad(*axes: float) -> Pad:
    return Pad(*map(clamp, axes))
