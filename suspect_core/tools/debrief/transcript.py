"""The interview turn by turn, with each lie marked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Case
from suspect_core.moves.record import Author, Feeling, Given, Play, Step, Strategy, TurnRecord
from suspect_core.tools.debrief.evidence import item_names
from suspect_core.tools.debrief.label import Label
from suspect_core.tools.debrief.labelling import Labelled
from suspect_core.tools.debrief.marking import Passage, passages

_UNREMARKABLE = (Strategy.ALTER, Strategy.ALIBI)
_DEEDS = {
    Play.PRESENT: "shows {}",
    Play.CHECK: "has claim {} checked",
    Play.COMPARE: "compares {}",
    Play.CATCH: "points out a slip: {}",
    Play.SWITCH: "calls in {}",
    Play.CHARGE: "charges {}",
    Play.HINT: "asks for a hint",
    Play.REVIEW: "looks through the file",
}


@dataclass(frozen=True)
class Exchange:
    turn: int
    name: str  # of the suspect in the room
    prompt: str  # empty in the opening
    reply: tuple[Passage, ...]
    narrated: bool  # the game speaks, and not the suspect
    strategies: tuple[Strategy, ...]  # other than telling the truth
    feeling: Feeling
    author: Author
    read: Label | None  # None for a move that was made without words
    label: Label | None  # as read, or as corrected


def transcript(
    case: Case, records: Sequence[TurnRecord], labels: Sequence[Labelled]
) -> tuple[Exchange, ...]:
    people = {suspect.id: case.entities[suspect.id].name for suspect in case.suspects}
    names = {Play.PRESENT: item_names(case), Play.SWITCH: people, Play.CHARGE: people}
    return tuple(
        Exchange(
            record.number,
            people[record.suspect],
            prompt(record.given, names.get(record.given.play)),
            passages(record),
            record.narrated,
            _strategies(record.steps),
            record.feeling,
            record.author,
            own.read if own.worded else None,
            own.label if own.worded else None,
        )
        for record, own in zip(records, labels, strict=True)
    )


def prompt(given: Given, names: Mapping[str, str] | None = None) -> str:
    """The interviewer's words or, in square brackets, a move made without any."""
    if given.reading:
        return given.reading.text
    if given.play not in _DEEDS:
        return ""
    target = given.target or "nobody"
    target = " and ".join(target.split()) if given.play is Play.COMPARE else target
    deed = _DEEDS[given.play].format((names or {}).get(target, target))
    case = (given.argument.how, given.argument.why) if given.argument else ()
    return f"[{'; '.join(filter(None, (deed, *case)))}]"


def _strategies(steps: Sequence[Step]) -> tuple[Strategy, ...]:
    """A plan to mislead is left out if what he went on to say was true."""
    thoughts = (s.thought for s in steps if s.lie or s.thought.strategy not in _UNREMARKABLE)
    chosen = dict.fromkeys(thought.strategy for thought in thoughts)
    return tuple(strategy for strategy in chosen if strategy is not Strategy.TRUTH)
