"""What one suspect could tell of another's secrets, to be set against that one's story."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.model import Event, Proof, Role
from suspect_core.deception.dossier import Dossier

_SEEN = tuple(role for role in Role if role is not Role.REASON)


def onlookers(dossier: Dossier, secret: Event) -> list[str]:
    """The other suspects who saw it or took part."""
    present = (secret.subject, *secret.agents, *secret.witnesses)
    others = (each.id for each in dossier.case.suspects if each.id != dossier.suspect.id)
    return [key for key in others if key in present]


def testimony(dossier: Dossier) -> Iterator[Proof]:
    return (Proof(e.id, _SEEN) for e in dossier.secrets.events if onlookers(dossier, e))
