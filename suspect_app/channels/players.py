"""Who a channel is talking to, and where their interview stands."""

from __future__ import annotations

import hashlib
import re

from suspect_app.storage.store import Store
from suspect_core import Interview

# A session id is all that opens an interview, so one short enough to guess will not do.
STRONG_SESSION = re.compile(r"[\w-]{32,128}", re.ASCII)


def private_sender(channel: str, secret: str) -> str:
    """A sender id that can stand in logs and reports without giving away `secret`."""
    return f"{channel}:{hashlib.sha256(secret.encode()).hexdigest()[:32]}"


def web_sender(session: str, study: str | None) -> str:
    """A browser is someone else in each study, so that nothing ties it to its other games."""
    return private_sender("web", f"{session} {study}" if study else session)


def stored_interview(store: Store, sender: str) -> Interview | None:
    """The sender's latest interview. This blocks on the database."""
    slots = store.slots(sender)
    return Interview.load(slots) if slots.get("version") else None
