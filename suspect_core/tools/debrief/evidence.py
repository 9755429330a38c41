"""Strategic use of evidence: whether each item was shown before or after he committed himself."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Case, Role
from suspect_core.case.world import truth
from suspect_core.moves.record import Showing, Timing, TurnRecord
from suspect_core.speech.narration import item_name
from suspect_core.speech.phrases import joined
from suspect_core.tools.debrief.label import Procedure
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting


@dataclass(frozen=True)
class Disclosure:
    turn: int
    evidence: str
    timing: Timing
    exposed: int  # how many claims he took back
    remark: Remark


def disclosures(case: Case, sitting: Sitting) -> Iterator[Disclosure]:
    names = item_names(case)
    challenges = sitting.as_guessed.marked(Procedure.CHALLENGE)
    for turn, step in sitting.steps():
        # A summary that speaks of an item does not show it.
        if (shown := step.showing) and (turn in challenges or step.retracted):
            code = _code(shown, exposed=bool(step.retracted))
            timing = shown.timing
            if aside := _no_challenge(case, sitting, shown.evidence, bool(step.retracted)):
                code, timing = aside, Timing.IDLE
            said = remark(code, [turn], name=sitting.name, item=names[shown.evidence])
            yield Disclosure(turn, shown.evidence, timing, len(step.retracted), said)


def exits_closed(case: Case, sitting: Sitting) -> Iterator[Remark]:
    """Each item that left him no excuse, because he had been asked about that first."""
    items, entities = {i.id: i for i in case.evidence}, truth(case, sitting.suspect).entities
    shown = {s.showing.evidence: turn for turn, s in reversed([*sitting.steps()]) if s.showing}
    escaped = {s.showing.evidence for _, s in sitting.steps() if s.showing and s.showing.escaped}
    for key in sorted(shown.keys() - escaped, key=lambda key: (shown[key], key)):
        way = items[key].exit
        if way and way.by == sitting.suspect and (fact := entities[way.about].facts.get(way.topic)):
            answers = (fact.text, fact.cover or fact.text)
            said = ((turn, claim) for turn, step in sitting.steps() for claim in step.claims)
            asked = [t for t, claim in said if t < shown[key] and claim.text.endswith(answers)]
            if asked:
                turns = (asked[0], shown[key])
                yield remark("exit_closed", turns, name=sitting.name, item=item_name(items[key]))


def _no_challenge(case: Case, sitting: Sitting, key: str, corrected: bool) -> str:
    """The remark on an item whose timing cannot matter, if it is one."""
    if sitting.witness:
        return "evidence_corrected" if corrected else "evidence_to_witness"
    admitted = {e.id for e in case.events if e.intent and e.subject == sitting.suspect}
    proofs = next(item.establishes for item in case.evidence if item.id == key)
    bare = all(proof.event in admitted and Role.REASON not in proof.roles for proof in proofs)
    return "evidence_admitted" if proofs and bare else ""


def unused(case: Case, records: Sequence[TurnRecord]) -> tuple[Remark, ...]:
    """The items that were held or found and never shown, at the turns that brought them."""
    steps = [(record.number, step) for record in records for step in record.steps]
    gained = {item.id: 0 for item in case.evidence if item.held}
    gained.update({key: turn for turn, step in steps for key in step.found})
    shown = {step.showing.evidence for _, step in steps if step.showing}
    left = {
        name: gained[key] for key, name in item_names(case).items() if key in gained.keys() - shown
    }
    return (remark("evidence_unused", left.values(), items=joined(list(left))),) if left else ()


def item_names(case: Case) -> dict[str, str]:
    return {item.id: item_name(item) for item in case.evidence}


def _code(showing: Showing, exposed: bool) -> str:
    if showing.escaped:
        return "exit_open"
    if showing.timing is Timing.LATE:
        return "evidence_exposed" if exposed else "evidence_tested"
    if showing.timing is Timing.EARLY:
        return "evidence_fitted" if showing.adapted else "evidence_early"
    return "evidence_idle"
