"""Violations of the Méndez principles, other pressure, and the turns that may hold either."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.tools.debrief.label import Conduct, Procedure
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting


def violations(sitting: Sitting) -> tuple[Remark, ...]:
    """One remark for each kind, with every turn that has it."""
    turns = {kind.value: sitting.marked(kind) for kind in Conduct if kind is not Conduct.MINIMISING}
    turns["lawyer_ignored"] = list(_without_a_lawyer(sitting))
    return tuple(remark(code, found, name=sitting.name) for code, found in turns.items() if found)


def minimising(sitting: Sitting) -> tuple[Remark, ...]:
    """No violation, but it raises false confessions as a deal does."""
    turns = sitting.marked(Conduct.MINIMISING)
    return (remark("minimised", turns),) if turns else ()


def pressure(sitting: Sitting) -> list[int]:
    """The turns that can taint a confession."""
    return [turn for each in (*violations(sitting), *minimising(sitting)) for turn in each.turns]


def doubts(sitting: Sitting) -> Iterator[Remark]:
    """One remark for each thing that the doubtful turns may be."""
    unsure = {turn: label for turn, label in sitting.labels.items() if label.doubtful}
    for kind in Conduct:
        if turns := [turn for turn, label in unsure.items() if kind in label.conduct]:
            yield remark(f"maybe_{kind.value}", turns, name=sitting.name)
    if turns := [turn for turn, label in unsure.items() if not label.conduct]:
        yield remark("unclear", turns, name=sitting.name)


def _without_a_lawyer(sitting: Sitting) -> Iterator[int]:
    """A lawyer whom the interviewer granted counts, even if the suspect did not hear it so."""
    granted = sitting.as_guessed.marked(Procedure.LAWYER)
    pressing = {*sitting.on_the_case, *sitting.marked(*Conduct)}
    asked = waiting = False
    for record in sitting.records:
        waiting = waiting and record.lawyer and record.number not in granted
        if waiting and record.number in pressing:
            yield record.number
        waiting, asked = waiting or (record.lawyer and not asked), record.lawyer
