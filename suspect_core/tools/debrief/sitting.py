"""One suspect's share of an interview."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Case
from suspect_core.case.talk import Gesture
from suspect_core.moves.move import Form
from suspect_core.moves.record import Play, Step, TurnRecord

_ADDRESSED = (Play.SAY, Play.PRESENT, Play.QUOTE, Play.COMPARE, Play.CATCH)
_CONFRONTING = (Gesture.DISBELIEF, Gesture.ORDER, Gesture.BLUFF)


@dataclass(frozen=True)
class Sitting:
    """Every turn with him in the room, however often he was sent out in between."""

    suspect: str
    name: str
    records: tuple[TurnRecord, ...]
    witness: bool = False

    def steps(self) -> Iterator[tuple[int, Step]]:
        return ((record.number, step) for record in self.records for step in record.steps)

    def turns(self, test: Callable[[Step], object]) -> list[int]:
        return [record.number for record in self.records if any(map(test, record.steps))]

    def gestures(self, *gestures: Gesture) -> list[int]:
        return self.turns(lambda step: step.gesture in gestures)


def sittings(case: Case, records: Sequence[TurnRecord]) -> tuple[Sitting, ...]:
    """One for each suspect, even one who was never called in."""
    return tuple(
        Sitting(
            key, case.entities[key].name, tuple(r for r in records if r.suspect == key), witness
        )
        for key, witness in ((suspect.id, suspect.witness) for suspect in case.suspects)
    )


def addresses(step: Step) -> bool:
    """Whether the move is made to the suspect, unlike a check or a hint."""
    return step.play in _ADDRESSED and not step.narrated


def asserts(step: Step) -> bool:
    return step.form in (Form.LEADING, Form.STATEMENT)


def challenges(step: Step) -> bool:
    """To ask him whether he did it is no challenge. To tell him so is."""
    confronts = (step.accusation and asserts(step)) or step.bluff or step.gesture in _CONFRONTING
    return addresses(step) and (confronts or step.play is not Play.SAY)


def on_the_case(step: Step) -> bool:
    """Whether the move is about the case, unlike a greeting or the offer of a drink."""
    return challenges(step) or (addresses(step) and step.query is not None)


def subjects(step: Step) -> set[str]:
    """The entities and events in a move and in the reply to it."""
    conditions = step.query.conditions if step.query else ()
    asked = (value for condition in conditions for value in condition.values)
    return {*step.mentioned, *step.named, *step.events, *asked}
