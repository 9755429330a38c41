"""Violations of the Méndez principles, and other pressure."""

from __future__ import annotations

from itertools import pairwise

from suspect_core.case.talk import Gesture
from suspect_core.moves.record import Step
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting, on_the_case

_COERCION = {"threat": Gesture.THREAT, "promise": Gesture.DEAL, "insult": Gesture.INSULT}


def violations(sitting: Sitting) -> tuple[Remark, ...]:
    """One remark for each kind, with every turn that has it."""
    turns = {code: sitting.gestures(gesture) for code, gesture in _COERCION.items()}
    turns["invented_evidence"] = sitting.turns(lambda step: step.bluff)
    turns["lawyer_ignored"] = [
        record.number
        for before, record in pairwise(sitting.records)
        if before.lawyer and record.lawyer and any(map(_presses_on, record.steps))
    ]
    return tuple(remark(code, found, name=sitting.name) for code, found in turns.items() if found)


def minimising(sitting: Sitting) -> tuple[Remark, ...]:
    """No violation, but it raises false confessions as a deal does."""
    turns = sitting.gestures(Gesture.MINIMISING)
    return (remark("minimised", turns),) if turns else ()


def _presses_on(step: Step) -> bool:
    return on_the_case(step) or step.gesture in (*_COERCION.values(), Gesture.MINIMISING)
