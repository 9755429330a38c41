"""A cover story as it is stored: the lies that stand in for his secrets."""

from __future__ import annotations

from dataclasses import dataclass

from suspect_core.case.model import Event, Proof, Role
from suspect_core.moves.record import Strategy

PROP = "prop:"  # begins the id of a thing that he made up; the rest is what he calls it


@dataclass(frozen=True)
class Lie:
    event: Event
    strategy: Strategy
    prepared: bool = False  # by the writer
    excuses: str | None = None  # the id of the secret whose proof it explains away
    withheld: tuple[Role, ...] = ()  # of a deed that he admits, the parts that he will not give


@dataclass(frozen=True)
class Cover:
    """A secret that no lie overlaps is left out."""

    lies: tuple[Lie, ...] = ()
    proofs: tuple[Proof, ...] = ()  # what the lies were made to fit
    candid: bool = False  # in honest mode he has no cover at all
    dropped: tuple[Event, ...] = ()  # lies that he has given up, with no proof of the truth
    exits: tuple[str, ...] = ()  # ids of the items that he has talked his way out of
