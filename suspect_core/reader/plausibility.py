"""Rules out the intents that a question's form makes unlikely."""

from __future__ import annotations

from collections.abc import Collection

import numpy as np

from suspect_core.english.tokens import split, standard
from suspect_core.moves.reading import LOBBY, QUESTIONS, Intent, Phrase, Slot
from suspect_core.reader.network import Numbers, softmax
from suspect_core.resources.wordlists import among

FIRM = 0.6  # the share at which a formality is taken at its word
ASKING = 0.15  # the least share of all the questions together, for one of them to take its place
_PAST = ("did", "was", "were")
_ASKS = QUESTIONS - {Intent.REMARK, Intent.QUOTE, Intent.ACCUSE} | {Intent.ANYTHING_ELSE}
_FORMALITIES = (
    Intent.READ_RIGHTS,
    Intent.REPEAT,
    Intent.CHAT,
    Intent.GREET,
    Intent.INTRODUCE,
    Intent.REMARK,
)


def plausible(scores: Numbers, text: str, auxiliary: str, phrases: Collection[Phrase]) -> Numbers:
    """The share of each intent."""
    opening = next(iter(standard(split(text))), "")
    told = any(phrase.slot in (Slot.TIME, Slot.VERB) for phrase in phrases)
    # A question on a past time or deed is for the suspect, even if it names a game or debrief.
    barred = [*LOBBY] if told and auxiliary in _PAST else []
    shares = softmax(np.where(_among(barred), -np.inf, scores))
    asks = text.endswith("?") or among(opening, "question words")
    weak = shares.max() < FIRM and list(Intent)[int(shares.argmax())] in _FORMALITIES
    if asks and weak and shares[_among(_ASKS)].sum() >= ASKING:
        shares *= _among(_ASKS)  # no surer than it was, so that it earns no denial
    return shares


def _among(intents: Collection[Intent]) -> list[bool]:
    return [each in intents for each in Intent]
