"""Finds the participants who have answers to delete, but no interview to choose them by."""

from __future__ import annotations

from datetime import date

from suspect_app.research.archive import player_id
from suspect_app.storage.roster import Participant, Roster
from suspect_app.storage.store import Store
from suspect_app.study.registry import stored_study


def without_interview(store: Store, case: str | None, since: date | None) -> dict[str, str]:
    """Their senders by their codes, if they were dealt that case and came since that day."""
    roster = Roster(store)

    def passes(who: Participant) -> bool:
        if since and date.fromtimestamp(who.consented) < since:
            return False
        if case is None:
            return True
        dealt = stored_study(roster, who.study).condition(who.condition).case
        return dealt.casefold() == case.casefold()

    waiting = (who for who in roster.participants() if not store.count_games(who.sender))
    return {player_id(who.sender): who.sender for who in waiting if passes(who)}
