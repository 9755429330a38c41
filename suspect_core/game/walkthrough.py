"""Proves that a case can be won, by playing it in the words that a player would use."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from suspect_core.case.model import Case
from suspect_core.game.advice import advise, culprits_goals
from suspect_core.game.ending import is_proved
from suspect_core.game.opening import set_up
from suspect_core.game.settings import Settings
from suspect_core.record import Given, Play
from suspect_core.state import State
from suspect_core.turn import take_turn
from suspect_core.utterance import Utterance

MOST_TRIES = 3  # of one move in a row; he may refuse it once


@dataclass(frozen=True)
class Walkthrough:
    moves: tuple[str, ...]
    won: bool
    unproved: tuple[str, ...]  # ids of the secrets that it went for and could not bring out
    checks_used: int

    @property
    def complete(self) -> bool:
        """Whether it ends in a full confession."""
        return not self.unproved


def solve(case: Case, settings: Settings | None = None, *, everyone: bool = False) -> Walkthrough:
    """With `everyone`, it goes on to bring out the worst secrets of the innocent as well."""
    state = set_up(case, settings or Settings())
    allowed, goals = state.inquiry.checks_left, culprits_goals(state)
    if everyone:
        innocent = (each for each in state.file.dossiers.values() if not each.suspect.guilty)
        goals += [(each.suspect.id, event) for each in innocent for event in each.crimes]
    moves: list[str] = []
    tries: Counter[tuple[object, ...]] = Counter()
    while advice := advise(state, goals):
        situation = (advice, state.inquiry.held, state.inquiry.checks_left, *state.covers.values())
        tries[situation] += 1
        if tries[situation] > MOST_TRIES:
            break
        moves.append(advice.words)
        state = _said(state, advice.words)
    moves.append(_last_move(state))
    state = _said(state, moves[-1])
    hidden = (
        event.id for key, event in goals if event.id not in state.story_of(key).proven.confessed
    )
    won = state.ending is not None and state.ending.won
    return Walkthrough(tuple(moves), won, tuple(hidden), allowed - state.inquiry.checks_left)


def _last_move(state: State) -> str:
    culprits = [suspect.id for suspect in state.case.suspects if suspect.guilty]
    if not culprits:
        return "Release everyone."
    charged = max(culprits, key=lambda suspect: is_proved(state, suspect))
    return "I charge you." if charged == state.suspect else f"Charge {state.file.name(charged)}."


def _said(state: State, words: str) -> State:
    return take_turn(state, Given(Play.SAY, Utterance(words)))
