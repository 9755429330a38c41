"""Decides whether a player may see their debrief."""

from __future__ import annotations

from collections.abc import Set

from suspect_app.reports.text import as_message
from suspect_app.research.archive import Stored, UnreadableError, interviews_of
from suspect_app.settings import Settings
from suspect_app.storage.store import Store
from suspect_core.tools.debrief.build import Debrief, debrief

_REASONS = {
    "unknown": "There is no such interview to debrief.",
    "unfinished": "The debrief comes at the end. Charge someone, or let them go.",
    "withheld": "Your trainer is holding the debrief back. Ask again once they have released it.",
    "unreadable": "This interview cannot be read back. Please tell your host.",
}


class NotAvailable(Exception):
    """Its text is for the player."""

    def __init__(self, reason: str) -> None:
        super().__init__(_REASONS[reason])
        self.reason = reason


def is_withheld(game: int, released: Set[int]) -> bool:
    """Whether the player must wait for this game's result and debrief. A study never tells."""
    settings = Settings.from_environment()
    return bool(settings.study) or (settings.withhold_debrief and game not in released)


def debrief_of(store: Store, sender: str, game: int | None = None) -> Debrief:
    """By default, of the game that ended last. It tells the truth, so it awaits the end."""
    found = [each for each in interviews_of(store, sender) if game in (None, each.number)]
    if not found:
        raise NotAvailable("unknown")
    try:
        ended = [each for each in found if each.outcome]
        if not ended:
            raise NotAvailable("unfinished")
        last = max(ended, key=lambda each: each.times[-1])
        if is_withheld(last.number, store.released(sender)):
            raise NotAvailable("withheld")
        return for_host(last)
    except UnreadableError as error:
        raise NotAvailable("unreadable") from error


def debrief_text(store: Store, sender: str, game: int | None = None) -> str:
    """The debrief for a chat, or the reason why there is none."""
    try:
        return as_message(debrief_of(store, sender, game))
    except NotAvailable as refusal:
        return str(refusal)


def for_host(stored: Stored) -> Debrief:
    """Whoever can read the store may see any interview, finished or not."""
    return debrief(stored.load(), stored.records, stored.began.date(), stored.corrections)
