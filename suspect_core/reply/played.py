"""What comes of one part of a turn, and the record of a whole turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from suspect_core.affect.colour import colour
from suspect_core.affect.speaker import Line
from suspect_core.affect.temper import Temper, mood_word
from suspect_core.moves.move import Act, Source
from suspect_core.moves.record import Ending, Feeling, Given, Play, Step, TurnRecord
from suspect_core.speech.breath import in_one_breath
from suspect_core.state.state import State

_SET_PIECES = (Play.PRESENT, Play.COMPARE, Play.CATCH)


@dataclass(frozen=True)
class Played:
    state: State
    steps: tuple[Step, ...]
    text: str  # as the player gets it
    ending: Ending | None = None


def narrated(state: State, play: Play, text: str, act: Act = Act.SOCIAL, **more: Any) -> Played:
    """The game speaks."""
    return Played(state, (Step(play, "", text, act, narrated=True, **more),), text)


def spoken(state: State, steps: Sequence[Step], heard: str) -> Played:
    """The suspect speaks, in his own manner and mood."""
    plain = in_one_breath(step.reply for step in steps)
    if not plain:
        return Played(state, tuple(steps), plain)
    # His reply to an item is a set piece, like a concession, and takes no chatter.
    act = Act.CONCEDE if steps[0].play in _SET_PIECES else _act(steps)
    # Nor does a question on the case set him off on his pet subject.
    idle = not any(step.mentioned or step.events for step in steps)
    text, mood = colour(plain, act, heard * idle, state.speaker)
    return Played(state.with_seat(mood=mood), tuple(steps), text)


def chained(parts: Sequence[Played]) -> Played:
    """One move in which both he and the game speak."""
    return Played(parts[-1].state, tuple(s for part in parts for s in part.steps), _text(parts))


def recorded(given: Given, parts: Sequence[Played]) -> State:
    """The state after a turn, with that turn's record."""
    state = parts[-1].state
    steps = tuple(step for part in parts for step in part.steps)
    record = TurnRecord(
        number=state.game.turn,
        suspect=state.suspect,
        given=given,
        reply=_text(parts),
        act=_act(steps),
        steps=steps,
        feeling=feeling(state.seat.mood),
        lawyer=state.seat.mood.wants_lawyer,
        ending=parts[-1].ending or state.ending,
    )
    return replace(state, last_turn=record)


def feeling(temper: Temper) -> Feeling:
    mood = temper.mood
    return Feeling(mood_word(temper), mood.pleasure, mood.arousal, mood.dominance, temper.rapport)


def _text(parts: Sequence[Played]) -> str:
    """Where both speak, the game's words are set apart from his."""
    parts = [part for part in parts if part.text]
    if any(step.showing for part in parts for step in part.steps):  # a shrug adds nothing to that
        parts = [p for p in parts if any(step.source is not Source.NOTHING for step in p.steps)]
    if parts and not parts[-1].steps[0].narrated:  # "So what?" is idle, if he goes on to say more
        idle = parts[0].state.speaker.wordings.lines[Line.UNMOVED]
        parts = [*(part for part in parts[:-1] if part.steps[0].reply not in idle), parts[-1]]
    told = [all(step.narrated for step in part.steps) for part in parts]
    if all(told):
        return "\n".join(part.text for part in parts)
    return " ".join(f"({p.text})" if game else p.text for p, game in zip(parts, told, strict=True))


def _act(steps: Sequence[Step]) -> Act:
    """A change of story outranks all else, and any reply on the case outranks small talk."""
    acts = [step.act for step in reversed(steps) if step.reply]
    ranked = (*(act for act in (Act.CONCEDE, Act.ANSWER) if act in acts), *acts)
    return next((act for act in ranked if act is not Act.SOCIAL), Act.SOCIAL)
