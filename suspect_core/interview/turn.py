"""One turn: a pure function from a state and a move to the next state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from suspect_core.game.catching import catch
from suspect_core.game.challenges import challenge_in
from suspect_core.game.checks import check, statements_gained
from suspect_core.game.comparing import compare
from suspect_core.game.ending import charge
from suspect_core.game.hints import hint
from suspect_core.game.opening import call_in
from suspect_core.game.orders import commands_in
from suspect_core.game.review import review
from suspect_core.game.showing import present
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act
from suspect_core.moves.record import Given, Play, Step
from suspect_core.reply.asides import told
from suspect_core.reply.conversation import converse
from suspect_core.reply.played import Played, narrated, recorded
from suspect_core.speech.narration import tells
from suspect_core.state.state import State

_MOVES: Mapping[Play, Callable[[State, Command], Played]] = {
    Play.PRESENT: present,
    Play.CHECK: check,
    Play.SWITCH: call_in,
    Play.CHARGE: charge,
    Play.HINT: hint,
    Play.REVIEW: review,
    Play.COMPARE: compare,
    Play.CATCH: catch,
}


def take_turn(state: State, given: Given) -> State:
    """The reply is in the new state's `last_turn`."""
    return recorded(given, list(parts_of_turn(state, given)))


def parts_of_turn(state: State, given: Given) -> Iterator[Played]:
    """One message can make several moves, such as showing an item and asking a question."""
    state = replace(state, game=replace(state.game, turn=state.game.turn + 1))
    conceded: list[Step] = []
    for command in _commands(given, state):
        if state.game.outcome and command.play is not Play.REVIEW:
            yield narrated(state, command.play, tells("over"), Act.REFUSE)
            return
        if command.play in (Play.SAY, Play.COMPARE, Play.CATCH):
            state = told(state, command.words or command.target or "")
        played = (
            _move(state, command)
            if command.play in _MOVES
            else converse(state, command.reading, conceded)
        )
        yield played
        if played.ending:
            return
        state = played.state
        conceded += (step for step in played.steps if step.act is Act.CONCEDE)
        if gained := statements_gained(state, played.steps):
            yield gained
            state = gained.state


def _commands(given: Given, state: State) -> list[Command]:
    if given.reading:
        challenge = challenge_in(given.reading, state)
        return [challenge] if challenge else commands_in(given.reading, state)
    if given.play not in _MOVES:
        raise ValueError(f"'{given.play.value}' is not a move that can be played by itself.")
    return [Command(given.play, target=given.target, argument=given.argument)]


def _move(state: State, command: Command) -> Played:
    played, part = _MOVES[command.play](state, command), next(reversed(command.reading.parts), None)
    if part is None:
        return played
    steps = (
        replace(s, text=part.text, intent=part.intent, confidence=part.confidence)
        for s in played.steps
    )
    return replace(played, steps=tuple(steps))
