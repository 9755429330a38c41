"""What a channel gets back: the suspect's reply, or the gate's own notice."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from suspect_app.gate.limits import MOST_CHARACTERS, MOST_TURNS
from suspect_core.moves.move import Act
from suspect_core.moves.view import Exhibit


class Notice(str, Enum):
    """Why a message was not played. Nothing has changed, and nothing is stored."""

    EMPTY = "empty"
    TOO_LONG = "too_long"
    TOO_FAST = "too_fast"
    INTERVIEW_FULL = "interview_full"
    REFUSED = "refused"
    STALE = "stale"
    UNAVAILABLE = "unavailable"
    FAILED = "failed"
    NOT_STORED = "not_stored"


DEBRIEF_OFFER = 'Say "debrief" to see how you did, or "new game" to play again.'
_WORDING = {
    Notice.EMPTY: 'Ask a question in words, such as "Where were you last night?"',
    Notice.TOO_LONG: (
        f"That message is too long. Keep it under {MOST_CHARACTERS:,} characters, please."
    ),
    Notice.TOO_FAST: "That is too many messages at once. Wait a moment and try again.",
    Notice.INTERVIEW_FULL: (
        f"This interview has reached its limit of {MOST_TURNS:,} turns. "
        'End it with /charge, or say "new game".'
    ),
    Notice.STALE: (
        "That was meant for another game or suspect than the one in play, so it has not counted."
    ),
    Notice.UNAVAILABLE: (
        "The suspect is unavailable just now, and that message was not heard. "
        "Please try again in a few seconds."
    ),
    Notice.FAILED: "Something went wrong, and that message has not counted. Try other words.",
    Notice.NOT_STORED: (
        "Error: the database cannot be read or written, so that message could not be saved and "
        "has not counted. Please try again, and tell the host if it goes on."
    ),
}


@dataclass(frozen=True)
class Response:
    text: str
    custom: dict[str, Any]  # for programs: `act`, and `evidence` with `game` when it has changed
    notice: Notice | None = None
    private: bool = False  # it tells a result or the solution, so a shared room must not see it


def notice(kind: Notice, text: str = "") -> Response:
    custom = {"act": Act.FALLBACK.value, "notice": kind.value}
    return Response(text or _WORDING[kind], custom, kind)


def evidence_for(held: Iterable[Exhibit]) -> list[dict[str, str]]:
    """As the `custom` object lists it."""
    return [{"id": item.id, "name": item.name, "text": item.text} for item in held]
