"""Whether each confession can be relied on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.model import Case
from suspect_core.case.world import truth
from suspect_core.deception.parts import cast
from suspect_core.moves.move import Form
from suspect_core.moves.record import Admission
from suspect_core.speech.narration import as_outsider
from suspect_core.speech.phrases import bare, joined
from suspect_core.tools.debrief.conduct import pressure
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting


class Reliability(str, Enum):
    """From the best to the worst."""

    RELIABLE = "reliable"
    UNSURE = "unsure"  # a doubtful turn before it may have been pressure
    TAINTED = "tainted"
    FALSE = "false"


@dataclass(frozen=True)
class Detail:
    text: str
    turn: int  # when it was first mentioned; 0 is the briefing
    volunteered: bool


@dataclass(frozen=True)
class Confession:
    turn: int
    name: str
    text: str
    reliability: Reliability
    details: tuple[Detail, ...]
    remarks: tuple[Remark, ...]


def confessions(case: Case, sitting: Sitting) -> Iterator[Confession]:
    pressed, suspected = pressure(sitting), pressure(sitting.as_guessed)
    first = _first_mentions(case, sitting)
    for turn, step in sitting.steps():
        for admission in step.admissions:
            before, perhaps = ([t for t in each if t <= turn] for each in (pressed, suspected))
            reliability = _reliability(admission, bool(before), bool(perhaps))
            details = tuple(first[key] for key in admission.details if key in first)
            remarks = [remark(f"confession_{reliability.value}", [turn], name=sitting.name)]
            if before:
                remarks.append(remark("pressure_before", before))
            elif perhaps:
                remarks.append(remark("doubt_before", perhaps))
            if reliability is Reliability.FALSE and (fed := _feeding(sitting, admission, turn)):
                remarks.append(remark("confession_fed", fed, name=sitting.name))
            remarks += _sources(details, sitting.name)
            yield Confession(
                turn, sitting.name, admission.text, reliability, details, tuple(remarks)
            )


def _reliability(admission: Admission, pressed: bool, perhaps: bool) -> Reliability:
    if admission.event is None:
        return Reliability.FALSE
    if pressed:
        return Reliability.TAINTED
    return Reliability.UNSURE if perhaps else Reliability.RELIABLE


def _feeding(sitting: Sitting, admission: Admission, until: int) -> list[int]:
    """The turns in which the interviewer told him the things that he came to confess."""
    details = set(admission.details) - {sitting.suspect}
    telling = (Form.LEADING, Form.STATEMENT)
    turns = sitting.turns(
        lambda step: step.form in telling and details.intersection(step.mentioned)
    )
    return [turn for turn in turns if turn <= until]


def _first_mentions(case: Case, sitting: Sitting) -> dict[str, Detail]:
    """Who brought each entity into the room. In any step the interviewer speaks first."""
    mentions = [(key, 0, False) for key in _briefed(case)]
    for turn, step in sitting.steps():
        admitted = [key for admission in step.admissions for key in admission.details]
        mentions += [(key, turn, False) for key in step.mentioned]
        mentions += [(key, turn, True) for key in (*step.named, *admitted)]
    entities = as_outsider(truth(case, sitting.suspect), sitting.name).entities
    return {
        key: Detail(entities[key].speech, turn, volunteered)
        for key, turn, volunteered in reversed(mentions)
        if key in entities and key != sitting.suspect
    }


def _briefed(case: Case) -> Iterator[str]:
    """The entities that were common knowledge before the interview."""
    events = {event.id: event for event in case.events}
    for proof in case.briefing.establishes:
        if proof.event:
            yield from cast(events[proof.event], proof.roles)
    for key, entity in case.entities.items():
        if re.search(rf"\b{re.escape(bare(entity.speech))}\b", case.briefing.text, re.IGNORECASE):
            yield key


def _sources(details: tuple[Detail, ...], name: str) -> Iterator[Remark]:
    for code, volunteered in (("details_volunteered", True), ("details_supplied", False)):
        if found := [detail for detail in details if detail.volunteered is volunteered]:
            listed = joined([detail.text for detail in found])
            yield remark(code, (detail.turn for detail in found), name=name, details=listed)
