"""Plays as one who reads no reply: alibi, check and show for each suspect, and then a charge."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Case
from suspect_core.game.ending import is_proved
from suspect_core.game.notes import claims_meant, latest_claims
from suspect_core.game.opening import set_up
from suspect_core.interview.turn import take_turn
from suspect_core.moves.record import Given, Play
from suspect_core.moves.settings import Settings
from suspect_core.reader.read import read
from suspect_core.state.state import State

ROUNDS = 3  # of checking and showing, for each suspect


def wins_by_rote(case: Case, settings: Settings | None = None) -> bool:
    """The script has luck on its side: it charges the right suspect, and may begin with them."""
    start = set_up(case, settings or Settings())
    seats = tuple(start.seats)
    culprits = [suspect.id for suspect in start.case.suspects if suspect.guilty]
    lucky = tuple(dict.fromkeys((*culprits, *seats)))
    ends = (_after(start, order) for order in dict.fromkeys((seats, lucky)))
    return bool(culprits) and any(is_proved(end, key) for end in ends for key in culprits)


def _after(state: State, order: Sequence[str]) -> State:
    for suspect in order:
        state = take_turn(state, Given(Play.SWITCH, target=suspect))
        state = take_turn(state, Given(Play.SAY, read("What's your alibi?")))
        for _ in range(ROUNDS):
            state = _shown_all(_checked(state))
    return state


def _checked(state: State) -> State:
    """His alibi as it now stands."""
    claims = claims_meant(state, read("Check the alibi.")) or latest_claims(state)
    return take_turn(state, Given(Play.CHECK, target=claims[0].id)) if claims else state


def _shown_all(state: State) -> State:
    for key in state.inquiry.held:
        if key not in state.shown_to(state.suspect):
            state = take_turn(state, Given(Play.PRESENT, target=key))
    return state
