"""Picks out the messages that are about a player's games, and not said to the suspect."""

from __future__ import annotations

from suspect_app.gate.screen import screen
from suspect_app.moves import intent_of
from suspect_core.moves.reading import LOBBY, Intent, Reading
from suspect_core.reader.read import read

SURE = 0.6  # below this the words go to the suspect, who says how to ask


def request_in(reading: Reading) -> Intent | None:
    intent = _sure_intent(reading)
    return intent if intent in LOBBY else None


def meaning_of(message: str) -> Intent | None:
    """For a channel that meets some requests itself, before they reach the gate."""
    text = screen(message)
    return _sure_intent(read(text)) if isinstance(text, str) and intent_of(text) is None else None


def _sure_intent(reading: Reading) -> Intent | None:
    return reading.main.intent if reading.main.confidence >= SURE else None
