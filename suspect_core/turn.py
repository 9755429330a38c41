"""One turn: a pure function from a state and a move to the next state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from suspect_core.case.talk import Gesture
from suspect_core.conversation import converse
from suspect_core.dialogue.move import Act
from suspect_core.game.checks import check, statements_gained
from suspect_core.game.command import Command
from suspect_core.game.ending import charge
from suspect_core.game.hints import hint
from suspect_core.game.message import read_commands
from suspect_core.game.narration import tells
from suspect_core.game.opening import call_in
from suspect_core.game.review import review
from suspect_core.game.showing import present
from suspect_core.played import Played, narrated, recorded
from suspect_core.record import Given, Play, Step
from suspect_core.state import State
from suspect_core.utterance import Encoder, Utterance

_MOVES: Mapping[Play, Callable[[State, Command], Played]] = {
    Play.PRESENT: present,
    Play.CHECK: check,
    Play.SWITCH: call_in,
    Play.CHARGE: charge,
    Play.HINT: hint,
    Play.REVIEW: review,
}
_PATTER = (Gesture.CHAT, Gesture.ACKNOWLEDGEMENT, Gesture.DISBELIEF, Gesture.BLUFF)


def take_turn(state: State, given: Given, encoder: Encoder | None = None) -> State:
    """The reply is in the new state's `last_turn`."""
    return recorded(given, list(parts_of_turn(state, given, encoder)))


def parts_of_turn(state: State, given: Given, encoder: Encoder | None) -> Iterator[Played]:
    """One message can make several moves, such as showing an item and asking a question."""
    state = replace(state, game=replace(state.game, turn=state.game.turn + 1))
    commands = _commands(given, state)
    ordering = any(command.play in _MOVES for command in commands)
    for command in commands:
        if state.game.outcome and command.play is not Play.REVIEW:
            yield narrated(state, command.play, tells("over"), Act.REFUSE)
            return
        if command.play in _MOVES:
            played = _MOVES[command.play](state, command)
            steps = tuple(replace(step, text=command.words) for step in played.steps)
            played = replace(played, steps=steps)
        else:
            played = converse(state, command, encoder)
            if ordering and all(map(_is_patter, played.steps)):
                continue
        yield played
        if played.ending:
            return
        state = played.state
        if gained := statements_gained(state, played.steps):
            yield gained
            state = gained.state


def _commands(given: Given, state: State) -> list[Command]:
    if given.play is Play.SAY:
        return read_commands(given.utterance or Utterance(""), state)
    if given.play not in _MOVES:
        raise ValueError(f"'{given.play.value}' is not a move that can be played by itself.")
    return [Command(given.play, target=given.target)]


def _is_patter(step: Step) -> bool:
    """Words that only go with a move, as in "I don't believe you. Check that.", need no reply."""
    idle = step.act in (Act.SOCIAL, Act.FALLBACK, Act.CLARIFY)
    return idle and (step.gesture is None or step.gesture in _PATTER)
