"""One move of the game, whether it was made with a button or in words."""

from __future__ import annotations

from dataclasses import dataclass, field

from suspect_core.record import Play
from suspect_core.utterance import Utterance


@dataclass(frozen=True)
class Command:
    play: Play
    target: str | None = None  # an id or a name; with REVIEW, the name of a list or an item's id
    words: str = ""  # the interviewer's, if the move was made in words
    about: str = ""  # without a target: words that describe a claim, or the one suspect let go
    leads_on: bool = False  # with QUOTE: more follows in the same message
    # With SAY and QUOTE: the message with all else blanked out, so that its offsets still hold.
    utterance: Utterance = field(default_factory=lambda: Utterance(""))
