"""Picks out the messages that are about a player's games, and not said to the suspect."""

from __future__ import annotations

import asyncio

from suspect_app.gate.mentions import names_only_a_case, says_play
from suspect_app.gate.screen import screen
from suspect_app.library import Library
from suspect_app.moves import intent_of
from suspect_core.moves.reading import LOBBY, Intent, Reading
from suspect_core.reader.read import read

SURE = 0.6  # below this the words go to the suspect, who says how to ask
_HARMLESS = (Intent.DEBRIEF, Intent.LIST_GAMES)  # these change nothing, so a likely one will do
LIKELY = 0.35
CERTAIN = 0.85  # of a new case, which sets a game aside


async def request_in(reading: Reading, library: Library) -> Intent | None:
    if (intent := _sure_intent(reading)) in LOBBY:
        return intent
    # The reader knows no case, so only the library tells "play the harbour" from "play the tape".
    titles = await asyncio.to_thread(library.titles) if says_play(reading.text) else {}
    return Intent.NEW_CASE if titles and names_only_a_case(reading.text, titles) else None


def meaning_of(message: str) -> Intent | None:
    """For a channel that meets some requests itself, before they reach the gate."""
    text = screen(message)
    return _sure_intent(read(text)) if isinstance(text, str) and intent_of(text) is None else None


def _sure_intent(reading: Reading) -> Intent | None:
    main = reading.main
    least = CERTAIN if main.intent is Intent.NEW_CASE else SURE
    least = LIKELY if main.intent in _HARMLESS else least
    return main.intent if main.confidence >= least else None
