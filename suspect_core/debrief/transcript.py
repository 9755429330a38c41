"""The interview turn by turn, with each lie marked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Case
from suspect_core.debrief.evidence import item_names
from suspect_core.record import Feeling, Given, Play, Step, Strategy, TurnRecord

_DEEDS = {
    Play.PRESENT: "shows {}",
    Play.CHECK: "has claim {} checked",
    Play.SWITCH: "calls in {}",
    Play.CHARGE: "charges {}",
    Play.HINT: "asks for a hint",
    Play.REVIEW: "looks through the file",
}


@dataclass(frozen=True)
class Passage:
    text: str
    lie: bool = False


@dataclass(frozen=True)
class Exchange:
    turn: int
    name: str  # of the suspect in the room
    prompt: str  # empty in the opening
    reply: tuple[Passage, ...]
    narrated: bool  # the game speaks, and not the suspect
    strategies: tuple[Strategy, ...]  # other than telling the truth
    feeling: Feeling


def transcript(case: Case, records: Sequence[TurnRecord]) -> tuple[Exchange, ...]:
    people = {suspect.id: case.entities[suspect.id].name for suspect in case.suspects}
    names = {Play.PRESENT: item_names(case), Play.SWITCH: people, Play.CHARGE: people}
    return tuple(
        Exchange(
            record.number,
            people[record.suspect],
            prompt(record.given, names.get(record.given.play)),
            tuple(passage for passage in _passages(record) if passage.text),
            record.narrated,
            _strategies(record.steps),
            record.feeling,
        )
        for record in records
    )


def prompt(given: Given, names: Mapping[str, str] | None = None) -> str:
    """The interviewer's words or, in square brackets, a move made without any."""
    if given.utterance:
        return given.utterance.text
    if given.play not in _DEEDS:
        return ""
    target = given.target or "nobody"
    return f"[{_DEEDS[given.play].format((names or {}).get(target, target))}]"


def _passages(record: TurnRecord) -> Iterator[Passage]:
    """Mood adds words round each step's reply. If it has reworded one, the rest is marked."""
    rest = record.reply
    for step in record.steps:
        if step.lie:
            before, lie, rest = rest.partition(step.reply or rest)
            yield Passage(before, lie=not lie)
            yield Passage(lie, lie=True)
    yield Passage(rest)


def _strategies(steps: Sequence[Step]) -> tuple[Strategy, ...]:
    chosen = dict.fromkeys(step.thought.strategy for step in steps)
    return tuple(strategy for strategy in chosen if strategy is not Strategy.TRUTH)
