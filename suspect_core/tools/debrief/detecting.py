"""The contradictions and slips that the interviewer caught, imagined or missed."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.model import Case
from suspect_core.moves.record import Play, Step
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting


def detections(case: Case, sitting: Sitting) -> Iterator[Remark]:
    tests = {
        "contradiction_caught": lambda step: step.caught and step.play is not Play.CATCH,
        "contradiction_none": _is_a_quibble,
        "answer_given_away": lambda step: _is_compared(step) and step.claims and not step.caught,
        "slip_caught": lambda step: step.caught and step.play is Play.CATCH,
        "slip_none": lambda step: step.play is Play.CATCH and not step.caught,
    }
    for code, test in tests.items():
        if turns := sitting.turns(test):
            yield remark(code, turns, name=sitting.name)
    gained = {key for _, step in sitting.steps() for key in step.found}
    texts = {item.id: item.text for item in case.evidence}
    for turn, step in sitting.steps():
        if step.slipped and step.slipped not in gained:
            yield remark("slip_missed", [turn], name=sitting.name, slip=texts[step.slipped])


def _is_compared(step: Step) -> bool:
    return step.play is Play.COMPARE and not step.narrated


def _is_a_quibble(step: Step) -> bool:
    return _is_compared(step) and not (step.caught or step.claims or step.bluff)
