"""Proves that a case can be won, by playing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import GRAVE, Case, Evidence
from suspect_core.game.advice import Goal
from suspect_core.state.casefile import open_file
from suspect_core.tools.check.fault import Fault
from suspect_core.tools.check.lies import Showdown, check_lies
from suspect_core.tools.check.reach import out_of_reach, split_goals
from suspect_core.tools.rote import wins_by_rote
from suspect_core.tools.walkthrough import Walkthrough, solve

_ELUSIVE = (
    "The case can be won, but no play brings this out. Allow more 'checks', or make an item on it "
    "'held'."
)
_ROTE = (
    "A player who reads no reply wins, by asking each suspect for an alibi, checking it and "
    "showing what turns up. Put some of the proof behind a contradiction, a joint alibi or a slip, "
    "or add 'easy: true' if that is what you want."
)


def prove(
    case: Case, progress: Callable[[str], None] = lambda _: None
) -> tuple[tuple[str, ...], list[Fault]]:
    """What to say to win, and what stands in the way of a full or a fair win."""
    faults, file = [*_unpunished(case), *check_lies(case)], open_file(case)
    goals, rest = split_goals(file)
    walkthrough = solve(case, goals=goals, progress=progress)
    if walkthrough.won:
        elusive = (*walkthrough.unproved, *out_of_reach(file, rest, walkthrough))
        faults += (Fault(Code.UNBREAKABLE_LIE, ("event", key), _ELUSIVE) for key in elusive)
        # Derived evidence is all found by checks, and is only there to try out a plot.
        if case.evidence and not case.easy and wins_by_rote(case):
            faults.append(Fault(Code.ROTE_WINS, ("case", "evidence"), _ROTE))
    else:
        faults[:0] = _obstacles(case, goals, walkthrough)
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


def _obstacles(case: Case, goals: Sequence[Goal], tried: Walkthrough) -> Iterator[Fault]:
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
    elif case.checks is not None and solve(replace(case, checks=None), goals=goals).won:
        message = (
            f"'checks: {case.checks}' is too few to find the evidence. Raise it, leave it out, or "
            "make an item 'held'."
        )
        yield Fault(Code.UNWINNABLE, ("case", "checks"), message)
    else:
        yield from _not_gained(case, culprits, tried)


def _not_gained(case: Case, culprits: list[Showdown], tried: Walkthrough) -> list[Fault]:
    """The items on the crime that the best play did not gain."""
    charges = (crime for culprit in culprits for crime in culprit.dossier.charges)
    faults = [
        Fault(Code.UNWINNABLE, ("evidence", item.id), f"The case needs '{item.id}', but {why}")
        for item in open_file(case).bearing_on(charges)
        if item.id not in tried.held and (why := _hindrance(case, item))
    ]
    message = (
        "The evidence would do, but this play did not win. Type it into 'suspect shell' to see "
        f"which name or event is misunderstood: {' '.join(tried.moves)}"
    )
    return faults or [Fault(Code.UNWINNABLE, ("case", "evidence"), message)]


def _hindrance(case: Case, item: Evidence) -> str | None:
    if not item.establishes:
        return "nothing leads to it. Say what it 'establishes', or make it 'held'."
    teller = next((suspect for suspect in case.suspects if suspect.id == item.told_by), None)
    if teller is None:
        return None
    witness, keys = Showdown(case, teller), {proof.event for proof in item.establishes}
    seen = [event for event in witness.dossier.truth.events if event.id in keys]
    if not seen:
        return f"'{teller.id}' knows of no event in it. Add them to that event's 'witnesses'."
    for secret in witness.dossier.secrets.during(seen[0].span):
        if not witness.admits(secret):
            silence = f"'{teller.id}' keeps quiet until '{secret.id}' is proved."
            return f"{silence} {witness.lacking(secret)}"
    return None
