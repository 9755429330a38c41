"""The way from a move to an answer: in through a list of layers, and out through the same."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from suspect_core.affect.speaker import Speaker
from suspect_core.case.model import Event, Proof
from suspect_core.deception.ledger import Claim, Ledger
from suspect_core.deception.story import Story
from suspect_core.moves.move import Move
from suspect_core.moves.record import Thought
from suspect_core.moves.settings import Settings
from suspect_core.query.engine import run
from suspect_core.query.model import Answer, Query


@dataclass(frozen=True)
class Deliberation:
    """What he has to respond to, and what the layers have made of it so far."""

    story: Story
    ledger: Ledger
    speaker: Speaker
    settings: Settings
    thought: Thought  # comes in with his beliefs from the turn before
    move: Move | None = None  # None when an item is shown
    meant: Query | None = None  # the move's query as it applies to the truth
    proofs: tuple[Proof, ...] = ()  # that he is faced with
    guessed: tuple[Event, ...] = ()  # the secrets that the query fits
    answer: Answer | None = None
    retracted: tuple[Claim, ...] = ()


class Layer(Protocol):
    def inward(self, deliberation: Deliberation) -> Deliberation: ...

    def outward(self, deliberation: Deliberation) -> Deliberation: ...


def deliberate(deliberation: Deliberation, layers: Sequence[Layer]) -> Deliberation:
    """At the centre is the honest engine, which answers from whatever story reaches it."""
    for layer in layers:
        deliberation = layer.inward(deliberation)
    if deliberation.move and (query := deliberation.move.query):
        deliberation = replace(deliberation, answer=run(query, deliberation.story.world))
    for layer in reversed(layers):
        deliberation = layer.outward(deliberation)
    return deliberation
