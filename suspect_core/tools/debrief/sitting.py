"""One suspect's share of an interview."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Case
from suspect_core.moves.record import Step, TurnRecord
from suspect_core.tools.debrief.label import Conduct, Label, Procedure, QuestionType
from suspect_core.tools.debrief.labelling import Labelled


@dataclass(frozen=True)
class Sitting:
    """Every turn with him in the room, however often he was sent out in between."""

    suspect: str
    name: str
    records: tuple[TurnRecord, ...]
    labels: Mapping[int, Label]  # of what was said to him, by turn
    witness: bool = False

    def steps(self) -> Iterator[tuple[int, Step]]:
        return ((record.number, step) for record in self.records for step in record.steps)

    def turns(self, test: Callable[[Step], object]) -> list[int]:
        return [record.number for record in self.records if any(map(test, record.steps))]

    def marked(self, *marks: QuestionType | Conduct | Procedure) -> list[int]:
        """The turns that surely have any of these."""
        return [
            turn
            for turn, label in self.labels.items()
            if label.sure_question in marks
            or (not label.doubtful and {*label.conduct, *label.procedure} & {*marks})
        ]

    @property
    def on_the_case(self) -> list[int]:
        """The turns that question him, unlike a greeting or the offer of a drink."""
        return self.marked(*QuestionType, Procedure.CHALLENGE)

    @property
    def as_guessed(self) -> Sitting:
        """As it would be if the reader had guessed right in every doubtful turn."""
        guesses = {turn: replace(label, doubtful=False) for turn, label in self.labels.items()}
        return replace(self, labels=guesses)


def sittings(
    case: Case, records: Sequence[TurnRecord], labels: Sequence[Labelled]
) -> tuple[Sitting, ...]:
    """One for each suspect, even one who was never called in."""
    return tuple(
        Sitting(
            suspect.id,
            case.entities[suspect.id].name,
            tuple(record for record in records if record.suspect == suspect.id),
            {each.turn: each.label for each in labels if each.suspect == suspect.id},
            suspect.witness,
        )
        for suspect in case.suspects
    )
