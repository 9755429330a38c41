"""The parts of the PEACE model that a transcript can show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from suspect_core.case.talk import Gesture
from suspect_core.moves.move import Form
from suspect_core.moves.record import Step
from suspect_core.tools.debrief.remark import Remark, Tone, remark
from suspect_core.tools.debrief.sitting import Sitting, challenges, on_the_case, subjects


class Practice(str, Enum):
    INTRODUCTION = "introduction"
    RIGHTS = "rights"
    ACCOUNT = "account"
    EXPLANATION = "explanation"
    SUMMARY = "summary"
    WITNESS = "witness"
    RELIABILITY = "reliability"
    INTENT = "intent"


_OWED_TO_SUSPECTS = (Practice.RIGHTS, Practice.EXPLANATION)


@dataclass(frozen=True)
class Observation:
    practice: Practice
    remark: Remark

    @property
    def met(self) -> bool:
        return self.remark.tone is Tone.GOOD


def observe(sitting: Sitting) -> Iterator[Observation]:
    """Nothing is due from an interviewer who never came to the case."""
    asked = sitting.turns(on_the_case)
    if not asked:
        return
    found = (
        (Practice.INTRODUCTION, _introduction(sitting, asked[0])),
        (Practice.RIGHTS, _rights(sitting, asked[0])),
        (Practice.ACCOUNT, _account(sitting, asked[-1])),
        *((Practice.EXPLANATION, each) for each in _explanations(sitting)),
        (Practice.SUMMARY, _summary(sitting, asked[-1])),
    )
    for practice, (code, turns) in found:
        if not (sitting.witness and practice in _OWED_TO_SUSPECTS):
            yield Observation(practice, remark(code, turns, name=sitting.name))


_Finding = tuple[str, list[int]]  # a remark's code and turns


def _introduction(sitting: Sitting, first: int) -> _Finding:
    timely = [turn for turn in sitting.gestures(Gesture.INTRODUCTION) if turn <= first]
    return ("introduced", timely) if timely else ("not_introduced", [first])


def _rights(sitting: Sitting, first: int) -> _Finding:
    read = sitting.gestures(Gesture.RIGHTS)[:1]
    if not read:
        return "rights_unread", [first]
    return "rights_read" if read[0] <= first else "rights_late", read


def _account(sitting: Sitting, last: int) -> _Finding:
    invited = sitting.turns(lambda step: step.form is Form.OPEN and on_the_case(step))[:1]
    challenged = sitting.turns(challenges)[:1]
    if challenged and (not invited or challenged <= invited):
        return "challenged_first", challenged
    return ("account_taken", invited) if invited else ("no_account", [last])


def _explanations(sitting: Sitting) -> Iterator[_Finding]:
    """A challenge is open until he is asked to explain, or confesses, which explains it."""
    invited, skipped, waiting = [], [], None
    matter: set[str] = set()
    for turn, step in sitting.steps():
        if challenges(step):
            if waiting not in (None, turn):
                skipped.append(waiting)
            waiting = None if step.admissions else turn
            matter = subjects(step) - {sitting.suspect}
        elif waiting is not None and _invites(step, matter):
            invited.append(turn)
            waiting = None
    unexplained = [turn for turn in (*skipped, waiting) if turn is not None]
    if invited:
        yield "explanation_invited", invited
    if unexplained:
        yield "explanation_skipped", unexplained


def _invites(step: Step, matter: set[str]) -> bool:
    """A question that names nothing of its own ("Why?") stays on the matter too."""
    if step.form not in (Form.OPEN, Form.PROBING) or step.gesture:
        return False
    conditions = step.query.conditions if step.query else ()
    moves_on = step.mentioned or any(condition.span for condition in conditions)
    return bool(subjects(step) & matter) or not moves_on


def _summary(sitting: Sitting, last: int) -> _Finding:
    """A summary closes the interview only if no challenge comes after it."""
    challenged = max(sitting.turns(challenges), default=0)
    closing = [turn for turn in sitting.gestures(Gesture.SUMMARY) if turn >= challenged]
    return ("summed_up", closing) if closing else ("not_summed_up", [last])
