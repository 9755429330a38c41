"""Proves that a case can be won, by playing it, and gives the words that a player would use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Case
from suspect_core.game.advice import Advice, Aim, Goal, advise, culprits_goals
from suspect_core.game.ending import is_proved
from suspect_core.game.opening import set_up
from suspect_core.interview.turn import take_turn
from suspect_core.moves.record import Given, Play
from suspect_core.moves.settings import Settings
from suspect_core.reader.read import read
from suspect_core.state.state import State

MOST_TRIES = 3  # of one move in a row; he may refuse it once
_PLAYS = {
    Aim.SHOW: Play.PRESENT,
    Aim.CHECK: Play.CHECK,
    Aim.SWITCH: Play.SWITCH,
    Aim.COMPARE: Play.COMPARE,
    Aim.CATCH: Play.CATCH,
}


@dataclass(frozen=True)
class Walkthrough:
    moves: tuple[str, ...]
    won: bool
    unproved: tuple[str, ...]  # ids of the secrets that it went for and could not bring out
    checks_left: int
    held: tuple[str, ...]  # ids of the items gained

    @property
    def complete(self) -> bool:
        """Whether it ends in a full confession."""
        return not self.unproved


def solve(
    case: Case,
    settings: Settings | None = None,
    *,
    goals: Sequence[Goal] | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> Walkthrough:
    """Without `goals`, it goes for the full confession of the guilty."""
    state = set_up(case, settings or Settings())
    goals = culprits_goals(state) if goals is None else goals
    moves: list[str] = []
    tries: Counter[tuple[object, ...]] = Counter()
    hidden = _hidden(state, goals)
    while advice := advise(state, goals):
        situation = (advice, state.inquiry.held, state.inquiry.checks_left, *state.covers.values())
        tries[situation] += 1
        if tries[situation] > MOST_TRIES:
            break
        moves.append(advice.words)
        state = take_turn(state, _move(advice))
        if hidden != (hidden := _hidden(state, goals)):
            progress(f"{len(goals) - len(hidden)} of {len(goals)} secrets brought out")
    words, charged = _last_move(state)
    state = take_turn(state, Given(Play.CHARGE, target=charged))
    won = state.ending is not None and state.ending.won
    return Walkthrough((*moves, words), won, hidden, state.inquiry.checks_left, state.inquiry.held)


def _hidden(state: State, goals: Sequence[Goal]) -> tuple[str, ...]:
    return tuple(e.id for key, e in goals if e.id not in state.story_of(key).proven.confessed)


def _move(advice: Advice) -> Given:
    """Only a question is played in words, since later moves name the claims of its answer."""
    if advice.aim in _PLAYS:
        return Given(_PLAYS[advice.aim], target=advice.target)
    return Given(Play.SAY, read(advice.words))


def _last_move(state: State) -> tuple[str, str | None]:
    """Its words, and whom it charges."""
    culprits = [suspect.id for suspect in state.case.suspects if suspect.guilty]
    if not culprits:
        return "Release everyone.", None
    charged = max(culprits, key=lambda suspect: is_proved(state, suspect))
    words = "I charge you." if charged == state.suspect else f"Charge {state.file.name(charged)}."
    return words, charged
