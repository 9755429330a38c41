"""Puts the debrief together from an interview and the records of its turns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import partial
from typing import TypeVar

from suspect_core.case.model import Case
from suspect_core.game.ending import epilogue
from suspect_core.interview.interview import Interview
from suspect_core.moves.record import Ending, Outcome, TurnRecord
from suspect_core.moves.settings import Settings
from suspect_core.tools.debrief.advice import advice
from suspect_core.tools.debrief.claims import Claim, Lie, Timeline, claims, lies, timeline
from suspect_core.tools.debrief.conduct import doubts, minimising, violations
from suspect_core.tools.debrief.confessions import Confession, Reliability, confessions
from suspect_core.tools.debrief.detecting import detections
from suspect_core.tools.debrief.evidence import Disclosure, disclosures, exits_closed, unused
from suspect_core.tools.debrief.label import Label
from suspect_core.tools.debrief.labelling import labelled
from suspect_core.tools.debrief.peace import Observation, beyond_doubt, observe
from suspect_core.tools.debrief.questions import Question, questions
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting, sittings
from suspect_core.tools.debrief.tally import Tally, tally
from suspect_core.tools.debrief.testimony import observe_testimony
from suspect_core.tools.debrief.transcript import Exchange, transcript

_Timed = TypeVar("_Timed", Confession, Disclosure, Lie, Question)


class Result(str, Enum):
    SOLVED = "solved"
    LOST = "lost"
    FALSE_CONFESSION = "false_confession"  # a failure, however the case ended
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Debrief:
    title: str
    day: date | None  # on which it was played
    settings: Settings
    ending: Ending | None  # None while the interview goes on
    result: Result
    verdict: tuple[Remark, ...]
    advice: tuple[Remark, ...]
    tally: Tally
    violations: tuple[Remark, ...]
    pressure: tuple[Remark, ...]  # risky, but no violation
    confessions: tuple[Confession, ...]
    lies: tuple[Lie, ...]
    timelines: tuple[Timeline, ...]
    questions: tuple[Question, ...]
    disclosures: tuple[Disclosure, ...]
    unused: tuple[Remark, ...]
    peace: tuple[Observation, ...]
    transcript: tuple[Exchange, ...]
    detections: tuple[Remark, ...]
    exits: tuple[Remark, ...]  # that were closed before the item was shown
    doubts: tuple[Remark, ...]

    @property
    def doubtful(self) -> tuple[int, ...]:
        """The turns that await a trainer's label."""
        return tuple(each.turn for each in self.transcript if each.label and each.label.doubtful)


def debrief(
    interview: Interview,
    records: Sequence[TurnRecord],
    day: date | None = None,
    corrections: Mapping[int, Label] | None = None,
) -> Debrief:
    """`records` are those of all its replies, the opening first. `corrections` go by turn."""
    records = _until_the_end(records)
    case, last = interview.case, records[-1]
    labels = list(labelled(case, records, corrections or {}, interview.settings.all_evidence))
    every = sittings(case, records, labels)
    checks = {s.checked: r.number for r in records for s in r.steps if s.checked and s.found}
    stories = [(each, claims(each, checks)) for each in every]
    exits = [item.exit for item in case.evidence if item.exit]
    told = _in_order(
        lie
        for each, own in stories
        for lie in lies(each.name, own, interview.truth(each.suspect), exits)
    )
    asked = _in_order(question for each in every for question in questions(each))
    shown = _in_order(item for each in every for item in disclosures(case, each))
    admitted = _in_order(found for each in every for found in confessions(case, each))
    broken = tuple(found for each in every for found in violations(each))
    judges = (observe, partial(observe_testimony, case, last.ending))
    peace = tuple(found for each in every for by in judges for found in beyond_doubt(by, each))
    pressure = tuple(found for each in every for found in minimising(each))
    noticed = tuple(found for each in every for found in detections(case, each))
    judged: list[Observation | Disclosure | Lie] = [*peace, *shown, *told]
    false = [each for each in admitted if each.reliability is Reliability.FALSE]
    return Debrief(
        title=case.title,
        day=day,
        settings=interview.settings,
        ending=last.ending,
        result=Result.FALSE_CONFESSION if false else _result(last.ending),
        verdict=tuple(_verdict(case, last, false, broken)),
        advice=advice([*broken, *pressure, *noticed, *(each.remark for each in judged)], asked),
        tally=tally(told, asked, shown, peace, broken, admitted, [each.label for each in labels]),
        violations=broken,
        pressure=pressure,
        confessions=admitted,
        lies=told,
        timelines=tuple(_timeline(interview, *story) for story in stories),
        questions=asked,
        disclosures=shown,
        unused=unused(case, records),
        peace=peace,
        transcript=transcript(case, records, labels),
        detections=noticed,
        exits=tuple(found for each in every for found in exits_closed(case, each)),
        doubts=tuple(found for each in every for found in doubts(each)),
    )


def _until_the_end(records: Sequence[TurnRecord]) -> Sequence[TurnRecord]:
    """What is said once the case is closed is no part of the interview."""
    ends = (count for count, record in enumerate(records, 1) if record.ending)
    return records[: next(ends, None)]


def _timeline(interview: Interview, sitting: Sitting, made: Sequence[Claim]) -> Timeline:
    key = sitting.suspect
    secrets = {event.id for event in interview.secrets(key)}
    confessed, uncovered = interview.confessed(key), interview.uncovered(key)
    return timeline(sitting.name, made, interview.truth(key), secrets, confessed, uncovered)


def _result(ending: Ending | None) -> Result:
    if ending is None:
        return Result.UNFINISHED
    return Result.SOLVED if ending.won else Result.LOST


def _verdict(
    case: Case, last: TurnRecord, false: Sequence[Confession], broken: Sequence[Remark]
) -> Iterator[Remark]:
    for name in dict.fromkeys(each.name for each in false):
        turns = (each.turn for each in false if each.name == name)
        yield remark("ended_on_false_confession", turns, name=name)
    if last.ending:
        code = "ended_well" if last.ending.won and not false else "ended_badly"
        yield remark(code, [last.number], ending=last.ending.text)
        if last.ending.outcome in (Outcome.WRONGLY_CHARGED, Outcome.WRONGLY_RELEASED):
            for culprit in (each for each in case.suspects if each.guilty):
                yield remark("culprit", [last.number], name=case.entities[culprit.id].name)
        yield from (remark("epilogue", [last.number], line=x) for x in epilogue(last.ending))
        if code == "ended_well" and broken:
            yield remark("not_offset", (turn for each in broken for turn in each.turns))


def _in_order(items: Iterable[_Timed]) -> tuple[_Timed, ...]:
    return tuple(sorted(items, key=lambda item: item.turn))
