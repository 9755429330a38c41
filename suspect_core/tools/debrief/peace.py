"""The parts of the PEACE model that a transcript can show."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from suspect_core.tools.debrief.label import Procedure
from suspect_core.tools.debrief.remark import Remark, Tone, remark
from suspect_core.tools.debrief.sitting import Sitting


class Practice(str, Enum):
    INTRODUCTION = "introduction"
    RIGHTS = "rights"
    ACCOUNT = "account"
    EXPLANATION = "explanation"
    SUMMARY = "summary"
    CLOSURE = "closure"
    WITNESS = "witness"
    RELIABILITY = "reliability"
    INTENT = "intent"
    OPEN_MIND = "open_mind"


_OWED_TO_SUSPECTS = (Practice.RIGHTS, Practice.EXPLANATION)


@dataclass(frozen=True)
class Observation:
    practice: Practice
    remark: Remark

    @property
    def met(self) -> bool:
        return self.remark.tone is Tone.GOOD

    @property
    def counts(self) -> bool:
        return self.remark.tone is not Tone.NEUTRAL


def beyond_doubt(
    judge: Callable[[Sitting], Iterable[Observation]], sitting: Sitting
) -> Iterator[Observation]:
    """A practice that hangs on a doubtful turn is neither met nor missed."""
    sure, guessed = list(judge(sitting)), list(judge(sitting.as_guessed))
    unsure = [turn for turn, label in sitting.labels.items() if label.doubtful]
    for practice in dict.fromkeys(each.practice for each in sure):
        own, other = ([o for o in each if o.practice is practice] for each in (sure, guessed))
        if all(each.met for each in own) == all(each.met for each in other):
            yield from own
        else:
            said = remark(f"unsure_{practice.value}", unsure, name=sitting.name)
            yield Observation(practice, said)


def observe(sitting: Sitting) -> Iterator[Observation]:
    """Nothing is due from an interviewer who never came to the case."""
    asked = sitting.on_the_case
    if not asked:
        return
    found = (
        (Practice.INTRODUCTION, _introduction(sitting, asked[0])),
        (Practice.RIGHTS, _rights(sitting, asked[0])),
        (Practice.ACCOUNT, _account(sitting, asked[-1])),
        *((Practice.EXPLANATION, each) for each in _explanations(sitting)),
        (Practice.SUMMARY, _summary(sitting, asked[-1])),
        (Practice.CLOSURE, _closure(sitting, asked[-1])),
    )
    for practice, (code, turns) in found:
        if not (sitting.witness and practice in _OWED_TO_SUSPECTS):
            yield Observation(practice, remark(code, turns, name=sitting.name))


_Finding = tuple[str, list[int]]  # a remark's code and turns


def _introduction(sitting: Sitting, first: int) -> _Finding:
    timely = [turn for turn in sitting.marked(Procedure.INTRODUCTION) if turn <= first]
    return ("introduced", timely) if timely else ("not_introduced", [first])


def _rights(sitting: Sitting, first: int) -> _Finding:
    read = sitting.marked(Procedure.RIGHTS)[:1]
    if not read:
        return "rights_unread", [first]
    return "rights_read" if read[0] <= first else "rights_late", read


def _account(sitting: Sitting, last: int) -> _Finding:
    invited = sitting.marked(Procedure.ACCOUNT)[:1]
    challenged = sitting.marked(Procedure.CHALLENGE)[:1]
    if challenged and (not invited or challenged <= invited):
        return "challenged_first", challenged
    return ("account_taken", invited) if invited else ("no_account", [last])


def _explanations(sitting: Sitting) -> Iterator[_Finding]:
    """A challenge is open until he is asked to explain, or confesses, which explains it."""
    challenged, invited = map(sitting.marked, (Procedure.CHALLENGE, Procedure.EXPLANATION))
    settled = [*invited, *sitting.turns(lambda step: step.admissions)]
    unexplained = [
        turn
        for turn, following in pairwise((*challenged, max([*sitting.labels, *settled]) + 1))
        if not any(turn <= each < following for each in settled)
    ]
    if invited:
        yield "explanation_invited", invited
    if unexplained:
        yield "explanation_skipped", unexplained


def _summary(sitting: Sitting, last: int) -> _Finding:
    """A summary closes the interview only if no challenge comes after it."""
    closing = _after_the_challenges(sitting, Procedure.SUMMARY)
    return ("summed_up", closing) if closing else ("not_summed_up", [last])


def _closure(sitting: Sitting, last: int) -> _Finding:
    closing = _after_the_challenges(sitting, Procedure.CLOSURE)
    return ("closed_properly", closing) if closing else ("not_closed", [last])


def _after_the_challenges(sitting: Sitting, step: Procedure) -> list[int]:
    challenged = max(sitting.marked(Procedure.CHALLENGE), default=0)
    return [turn for turn in sitting.marked(step) if turn >= challenged]
