"""A player's games, as that player may see them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from suspect_app.reports.access import is_withheld
from suspect_app.storage.games import Game
from suspect_app.storage.store import Store


@dataclass(frozen=True)
class Listed:
    number: int
    case: str
    title: str
    played: float  # when its last turn was, in seconds since the epoch
    turns: int
    current: bool  # it takes the player's next message
    over: bool
    outcome: str | None  # None while it is open, or withheld


def games_of(store: Store, sender: str, titles: Mapping[str, str]) -> list[Listed]:
    """The oldest first. A case that has left the library goes by its id."""
    current, released = store.current_game(sender), store.released(sender)

    def listed(game: Game) -> Listed:
        state = game.slots.get("game") or {}
        case, outcome = state.get("case", ""), state.get("outcome")
        return Listed(
            number=game.number,
            case=case,
            title=titles.get(case) or case,
            played=game.turns[-1]["timestamp"],
            turns=state.get("turn", 0),
            current=game.number == current,
            over=outcome is not None,
            outcome=None if is_withheld(game.number, released) else outcome,
        )

    return [listed(game) for game in store.games(sender)]
