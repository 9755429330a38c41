"""Which secrets the walkthrough plays for, and whether a player could bring out the others.

Each move costs time in proportion to the case, so to play for every secret of a long one would
take its square.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.case.model import Evidence
from suspect_core.case.series import once_each
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.proof import proofs_of, weigh
from suspect_core.game.advice import Goal
from suspect_core.state.casefile import CaseFile
from suspect_core.tools.check.lies import Showdown
from suspect_core.tools.walkthrough import Walkthrough

MOST_PLAYED = 6  # secrets of each suspect


def split_goals(file: CaseFile) -> tuple[list[Goal], list[Goal]]:
    """Those to play for, and the rest. What can be proved comes first, and then what wins."""
    played: list[Goal] = []
    rest: list[Goal] = []
    for suspect in sorted(file.case.suspects, key=lambda each: not each.guilty):
        showdown = Showdown(file.case, suspect)
        crimes = sorted(
            once_each(showdown.dossier.crimes), key=lambda event: not showdown.admits(event)
        )
        played += ((suspect.id, event) for event in crimes[:MOST_PLAYED])
        rest += ((suspect.id, event) for event in crimes[MOST_PLAYED:])
    return played, rest


def out_of_reach(file: CaseFile, goals: Sequence[Goal], after: Walkthrough) -> Iterator[str]:
    """The ids of the secrets that the items and checks left after a walkthrough cannot prove."""
    held, checks = set(after.held), after.checks_left
    for suspect, secret in goals:
        dossier = file.dossiers[suspect]
        items = [i for i in file.bearing_on(dossier.twins(secret)) if _can_gain(file, i, held)]
        items.sort(key=lambda item: _takes_a_check(item, held))
        enough = (items[:count] for count in range(len(items) + 1))
        needed = next((some for some in enough if _proves(dossier, some, secret.id)), None)
        cost = sum(_takes_a_check(item, held) for item in needed or ())
        if needed is None or cost > checks:
            yield secret.id
        else:
            held.update(item.id for item in needed)
            checks -= cost


def _can_gain(file: CaseFile, item: Evidence, held: set[str]) -> bool:
    if item.id in held or item.told_by is None:
        return item.id in held or bool(item.establishes)
    events = (file.events[proof.event] for proof in item.establishes if proof.event)
    return any(item.told_by in (e.subject, *e.agents, *e.witnesses) for e in events)


def _takes_a_check(item: Evidence, held: set[str]) -> bool:
    return item.id not in held and item.takes_a_check


def _proves(dossier: Dossier, items: Sequence[Evidence], secret: str) -> bool:
    return secret in weigh(dossier, list(proofs_of(dossier, items))).confessed
