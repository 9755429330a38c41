"""Proves that a case can be won, by playing it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case
from suspect_core.check.fault import Fault
from suspect_core.check.lies import Showdown, check_lies
from suspect_core.deception.dossier import GRAVE
from suspect_core.game.walkthrough import solve

_ELUSIVE = (
    "The case can be won, but no play brings this out. Allow more 'checks', or make an item on it "
    "'held'."
)


def prove(case: Case) -> tuple[tuple[str, ...], list[Fault]]:
    """What to say to win, and what stands in the way of a full or a fair win."""
    faults = [*_unpunished(case), *check_lies(case)]
    walkthrough = solve(case)
    if walkthrough.won:
        faults += (
            Fault(Code.UNBREAKABLE_LIE, ("event", key), _ELUSIVE) for key in walkthrough.unproved
        )
    else:
        faults[:0] = _obstacles(case)
    # The first fault of each part says the most about it.
    firsts = {fault.where: fault for fault in reversed(faults)}
    return walkthrough.moves if walkthrough.won else (), list(firsts.values())


def _unpunished(case: Case) -> Iterator[Fault]:
    if any(suspect.guilty for suspect in case.suspects):
        return
    for suspect in case.suspects:
        deeds = (e for e in case.events if e.subject == suspect.id and e.incriminatory >= GRAVE)
        if crime := next(deeds, None):
            yield Fault(
                Code.NO_CULPRIT,
                ("entity", suspect.id),
                f"'{suspect.id}' commits '{crime.id}', yet the way to win is to let everyone go. "
                f"Add 'guilty: true' here, or score that event below {GRAVE}.",
            )


def _obstacles(case: Case) -> Iterator[Fault]:
    culprits = [Showdown(case, suspect) for suspect in case.suspects if suspect.guilty]
    for culprit in culprits:
        if not culprit.dossier.charges:
            yield Fault(
                Code.UNWINNABLE,
                ("entity", culprit.suspect.id),
                f"'{culprit.suspect.id}' is guilty, but has nothing to confess. Give the event of "
                f"their crime an 'incriminatory' score of {GRAVE} or more.",
            )
            return
    unproved = [(c, crime) for c in culprits for crime in c.dossier.charges if not c.admits(crime)]
    if unproved and case.evidence:
        for culprit, crime in unproved:
            message = f"All the evidence together does not prove this. {culprit.lacking(crime)}"
            yield Fault(Code.UNWINNABLE, ("event", crime.id), message)
    else:
        yield _out_of_reach(case)


def _out_of_reach(case: Case) -> Fault:
    if case.checks is not None and solve(replace(case, checks=None)).won:
        message = (
            f"{case.checks} checks are too few to find the evidence. Raise the number, leave it "
            "out, or make an item 'held'."
        )
        return Fault(Code.UNWINNABLE, ("case", "checks"), message)
    message = (
        "The evidence would do, but the player cannot come by enough of it. Make an item 'held', "
        "or see that a suspect who is to tell of something will own to having seen it."
    )
    return Fault(Code.UNWINNABLE, ("case", "evidence"), message)
