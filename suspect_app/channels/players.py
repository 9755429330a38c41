"""Who a channel is talking to, and where their interview stands."""

from __future__ import annotations

import hashlib

from suspect_app.storage.store import Store
from suspect_core import Interview


def private_sender(channel: str, secret: str) -> str:
    """A sender id that can stand in logs and reports without giving away `secret`."""
    return f"{channel}:{hashlib.sha256(secret.encode()).hexdigest()[:32]}"


def stored_interview(store: Store, sender: str) -> Interview | None:
    """The sender's latest interview. This blocks on the database."""
    slots = store.slots(sender)
    return Interview.load(slots) if slots.get("version") else None
