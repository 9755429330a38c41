"""Whether an actor's line may be spoken. When in doubt it is not, since the core's is at hand."""

from __future__ import annotations

from suspect_core.actor.additions import fault_of_addition
from suspect_core.actor.cue import Cue
from suspect_core.actor.fidelity import (
    admits,
    changes_the_answer,
    changes_the_speaker,
    drops,
    qualifies,
)
from suspect_core.actor.form import fault_of_form
from suspect_core.actor.improvisation import fault_of_improvisation
from suspect_core.actor.meaning import fault_of_meaning
from suspect_core.actor.reversals import reverses
from suspect_core.moves.record import Fault


def fault_in(line: str, cue: Cue) -> Fault | None:
    if line == cue.script:
        return None
    if fault := fault_of_form(line, cue):
        return fault
    if admits(line, cue):
        return Fault.ADMITS
    if changes_the_speaker(line, cue):
        return Fault.ROLE
    if changes_the_answer(line, cue):
        return Fault.POLARITY
    if cue.improvise:
        return fault_of_improvisation(line, cue)
    if reverses(line, cue):
        return Fault.CONTRADICTS
    if qualifies(line, cue):
        return Fault.ADDS
    if fault := fault_of_addition(line, cue):
        return fault
    return Fault.DROPS if drops(line, cue) else fault_of_meaning(line, cue)
