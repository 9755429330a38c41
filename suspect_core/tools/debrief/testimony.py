"""What is due to a witness, to an honest mistake, and to a deed that is admitted."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.model import Case
from suspect_core.case.talk import Gesture
from suspect_core.case.world import truth
from suspect_core.moves.move import Form
from suspect_core.moves.record import Play
from suspect_core.tools.debrief.peace import Observation, Practice
from suspect_core.tools.debrief.remark import remark
from suspect_core.tools.debrief.sitting import Sitting, on_the_case


def observe_testimony(case: Case, sitting: Sitting) -> Iterator[Observation]:
    if asked := sitting.turns(on_the_case):
        yield from _handling(sitting, asked[0]) if sitting.witness else ()
        yield from _mistakes(sitting)
        yield from _intent(case, sitting, asked[-1])


def _handling(sitting: Sitting, first: int) -> Iterator[Observation]:
    faults = {
        "witness_cautioned": sitting.gestures(Gesture.RIGHTS),
        "witness_accused": sitting.turns(lambda step: step.accusation),
        "witness_led": sitting.turns(lambda step: step.form is Form.LEADING and on_the_case(step)),
    }
    found = {code: turns for code, turns in faults.items() if turns} or {"witness_heard": [first]}
    for code, turns in found.items():
        yield Observation(Practice.WITNESS, remark(code, turns, name=sitting.name))


def _mistakes(sitting: Sitting) -> Iterator[Observation]:
    """Each false claim that was no lie, in its last wording."""
    made = {c.id: (turn, c.text) for turn, s in sitting.steps() for c in s.claims if c.mistaken}
    undone = {key: turn for turn, step in sitting.steps() for key in step.retracted}
    for key, (turn, text) in made.items():
        code = "mistake_corrected" if key in undone else "mistake_stood"
        said = remark(code, [undone.get(key, turn)], name=sitting.name, claim=text)
        yield Observation(Practice.RELIABILITY, said)


def _intent(case: Case, sitting: Sitting, last: int) -> Iterator[Observation]:
    """The innocent are owed the question as much as the guilty."""
    facts = truth(case, sitting.suspect).entities[sitting.suspect].facts
    own = [facts[e.intent] for e in case.events if e.intent and e.subject == sitting.suspect]
    answers = {text for fact in own for text in (fact.text, fact.cover)}
    asked = sitting.turns(lambda s: s.play is Play.SAY and any(c.text in answers for c in s.claims))
    if own:
        code = "intent_asked" if asked else "intent_unasked"
        yield Observation(Practice.INTENT, remark(code, asked[:1] or [last], name=sitting.name))
