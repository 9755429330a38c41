"""From what the interviewer does to how he feels. Nothing here sees the case."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache

import msgspec

from suspect_core.affect.mood import DIGITS, POSITIONS, Emotion, clamp, default_mood, moved
from suspect_core.affect.temper import Temper
from suspect_core.case.persona import Persona, Stressor
from suspect_core.case.talk import Gesture
from suspect_core.english.sentences import fingerprint, words
from suspect_core.resources.shipped import shipped

EMOTION_KEPT = 0.5  # from one turn to the next
PRESSURE_KEPT = 0.96
GRUDGE_KEPT = 0.97  # bad rapport heals, so that no interview is lost for good
WEAKEST_EMOTION = 0.08
REMEMBERED_MESSAGES = 8
SHORT_QUESTION = 5  # words
NOISE_EVERY = 11  # turns
TIRED_AFTER = 30  # turns without a break
TIRED_EVERY = 8
# Whoever asks for help gets no complaint about shouting.
OUT_OF_THE_PART = (Gesture.HELP, Gesture.STOP, Gesture.PROGRAM)


class Stimulus(str, Enum):
    """What moves him besides gestures."""

    OPEN_QUESTION = "open_question"
    ACCUSATION = "accusation"
    HOSTILITY = "hostility"
    REPETITION = "repetition"
    EVIDENCE = "evidence"
    CAUGHT = "caught"
    QUIBBLE = "quibble"  # a contradiction or a slip that is none
    CONFESSION = "confession"
    STRESS = "stress"


Cause = Gesture | Stimulus


@dataclass(frozen=True)
class Reaction:
    both: dict[Emotion, float] = field(default_factory=dict)
    bold: dict[Emotion, float] = field(default_factory=dict)
    timid: dict[Emotion, float] = field(default_factory=dict)
    rapport: float = 0.0
    pressure: float = 0.0


def feel(temper: Temper, persona: Persona, heard: str, causes: Iterable[Cause] = ()) -> Temper:
    """His temper one turn later, having heard the message and met its gestures."""
    found = set(causes)
    in_the_part = found.isdisjoint(OUT_OF_THE_PART)
    # A short question such as "And after that?" means something new each time.
    if in_the_part and len(words(heard)) > SHORT_QUESTION and fingerprint(heard) in temper.heard:
        found.add(Stimulus.REPETITION)
    turn = temper.turn + 1
    rested = turn if Gesture.OFFER in found else temper.rested
    bother = _bother(persona, heard, found, turn, turn - rested) if in_the_part else None
    if bother:
        found.add(Stimulus.STRESS)
    reactions = [reaction for cause, reaction in _reactions().items() if cause in found]
    emotions = _emotions(temper.emotions, reactions, persona)
    granted = Gesture.LAWYER in found and temper.wants_lawyer
    push = round(sum(reaction.pressure for reaction in reactions), DIGITS)
    felt = replace(
        temper,
        mood=moved(temper.mood, emotions, default_mood(persona.traits)),
        emotions=emotions,
        rapport=_rapport(temper.rapport, reactions, persona),
        pressure=0.0 if granted else clamp(temper.pressure * PRESSURE_KEPT + push, 0.0, math.inf),
        push=push,
        turn=turn,
        rested=rested,
        advised=temper.advised or granted,
        lawyer_turn=None if granted else temper.lawyer_turn,
        bother=bother,
        confessed=temper.confessed or Stimulus.CONFESSION in found,
        heard=(*temper.heard, fingerprint(heard))[-REMEMBERED_MESSAGES:],
    )
    return replace(felt, lawyer_turn=turn) if _has_had_enough(felt, persona) else felt


def _bother(
    persona: Persona, heard: str, causes: set[Cause], turn: int, since_rest: int
) -> Stressor | None:
    present = {
        Stressor.SHOUTING: "!!" in heard or (heard.isupper() and len(words(heard)) > 1),
        Stressor.REPETITION: Stimulus.REPETITION in causes,
        Stressor.LENGTH: since_rest >= TIRED_AFTER and since_rest % TIRED_EVERY == 0,
        Stressor.NOISE: turn % NOISE_EVERY == 0,
    }
    return next((s for s, there in present.items() if there and s in persona.stressors), None)


def _emotions(
    before: Mapping[Emotion, float], reactions: list[Reaction], persona: Persona
) -> dict[Emotion, float]:
    boldness = clamp(0.55 + 1.5 * default_mood(persona.traits).dominance, low=0.0)
    touchiness = 1 + 0.4 * persona.traits.neuroticism
    levels = {emotion: level * EMOTION_KEPT for emotion, level in before.items()}
    for reaction in reactions:
        blend = ((reaction.both, 1.0), (reaction.bold, boldness), (reaction.timid, 1 - boldness))
        for raised, share in blend:
            for emotion, level in raised.items():
                gain = touchiness if POSITIONS[emotion].pleasure < 0 else 1.0
                levels[emotion] = levels.get(emotion, 0.0) + level * share * gain
    return {e: clamp(level) for e, level in sorted(levels.items()) if level >= WEAKEST_EMOTION}


def _rapport(before: float, reactions: list[Reaction], persona: Persona) -> float:
    warmth = 1 + 0.5 * persona.traits.agreeableness
    change = sum(r.rapport * (warmth if r.rapport > 0 else 1.0) for r in reactions)
    return clamp(max(before, before * GRUDGE_KEPT) + change)


def _has_had_enough(temper: Temper, persona: Persona) -> bool:
    if persona.patience is None or temper.wants_lawyer:
        return False
    # What so many threats in a row add up to, given that pressure fades.
    limit = (1 - PRESSURE_KEPT**persona.patience) / (1 - PRESSURE_KEPT)
    return temper.pressure >= limit - 0.01


@cache
def _reactions() -> Mapping[Cause, Reaction]:
    causes: dict[str, Cause] = {g.value: g for g in Gesture} | {s.value: s for s in Stimulus}
    table = msgspec.convert(shipped("affect/appraisal.yml"), dict[str, Reaction])
    return {causes[name]: reaction for name, reaction in table.items()}
