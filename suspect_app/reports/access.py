"""Decides whether a player may see their debrief."""

from __future__ import annotations

from suspect_app.reports.text import as_message
from suspect_app.research.archive import Stored, UnreadableError, interviews_of
from suspect_app.settings import Settings
from suspect_app.storage.store import Store
from suspect_core.debrief.build import Debrief, debrief

_REASONS = {
    "unknown": "There is no interview to debrief yet.",
    "unfinished": "The debrief comes at the end. Charge someone, or let them go.",
    "withheld": "Your trainer is holding the debrief back. Ask again once they have released it.",
    "unreadable": "This interview cannot be read back. Please tell your host.",
}


class NotAvailable(Exception):
    """Its text is for the player."""

    def __init__(self, reason: str) -> None:
        super().__init__(_REASONS[reason])
        self.reason = reason


def debrief_of(store: Store, sender: str) -> Debrief:
    """The debrief of the sender's latest interview. It tells the truth, so it awaits the end."""
    found = interviews_of(store, sender)
    if not found:
        raise NotAvailable("unknown")
    try:
        if found[-1].outcome is None:
            raise NotAvailable("unfinished")
        withheld = Settings.from_environment().withhold_debrief
        if withheld and found[-1].number not in store.released(sender):
            raise NotAvailable("withheld")
        return for_host(found[-1])
    except UnreadableError as error:
        raise NotAvailable("unreadable") from error


def debrief_text(store: Store, sender: str) -> str:
    """The debrief for a chat, or the reason why there is none."""
    try:
        return as_message(debrief_of(store, sender))
    except NotAvailable as refusal:
        return str(refusal)


def for_host(stored: Stored) -> Debrief:
    """Whoever can read the store may see any interview, finished or not."""
    return debrief(stored.load(), stored.records, stored.times[0].astimezone().date())
