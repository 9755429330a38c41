"""What is due to a witness, the innocent, an honest mistake, and a deed that is admitted."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.model import Case
from suspect_core.case.world import truth
from suspect_core.moves.record import Ending, Play
from suspect_core.tools.debrief.label import Conduct, Procedure, QuestionType
from suspect_core.tools.debrief.peace import Observation, Practice
from suspect_core.tools.debrief.remark import remark
from suspect_core.tools.debrief.sitting import Sitting


def observe_testimony(case: Case, ending: Ending | None, sitting: Sitting) -> Iterator[Observation]:
    if asked := sitting.on_the_case:
        yield from _handling(sitting, asked[0]) if sitting.witness else ()
        yield from _open_mind(case, ending, sitting) if ending else ()
        yield from _mistakes(sitting)
        yield from _intent(case, sitting, asked[-1])


def _handling(sitting: Sitting, first: int) -> Iterator[Observation]:
    faults = {
        "witness_cautioned": sitting.marked(Procedure.RIGHTS),
        "witness_accused": _accusing(sitting, *QuestionType),
        "witness_led": sitting.marked(QuestionType.LEADING),
    }
    found = {code: turns for code, turns in faults.items() if turns} or {"witness_heard": [first]}
    for code, turns in found.items():
        yield Observation(Practice.WITNESS, remark(code, turns, name=sitting.name))


def _open_mind(case: Case, ending: Ending, sitting: Sitting) -> Iterator[Observation]:
    """The innocent may be asked anything, and challenged, so long as guilt is not presumed."""
    if sitting.witness or any(each.guilty for each in case.suspects if each.id == sitting.suspect):
        return
    presumed = _accusing(sitting, QuestionType.LEADING, QuestionType.STATEMENT)
    presumed += sitting.marked(*Conduct)
    if ending.charged == sitting.suspect:
        code, turns = "innocent_charged", [sitting.records[-1].number]
    else:
        code, turns = (
            ("guilt_presumed", presumed) if presumed else ("open_mind", sitting.on_the_case[-1:])
        )
    yield Observation(Practice.OPEN_MIND, remark(code, turns, name=sitting.name))


def _accusing(sitting: Sitting, *types: QuestionType) -> list[int]:
    accusations = sitting.turns(lambda step: step.accusation)
    return [turn for turn in sitting.marked(*types) if turn in accusations]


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
