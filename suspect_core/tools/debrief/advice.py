"""The few things that the interviewer should first do differently."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import Any

from suspect_core.resources.shipped import shipped
from suspect_core.tools.debrief.questions import Question
from suspect_core.tools.debrief.remark import Remark, Tone

_MOST = 3  # more than a trainee can keep in mind in the next interview would help nobody


def advice(remarks: Iterable[Remark], questions: Iterable[Question]) -> tuple[Remark, ...]:
    turns: defaultdict[str, set[int]] = defaultdict(set)
    for each in remarks:
        turns[each.code].update(each.turns)
    for question in questions:
        turns[question.type.value].add(question.turn)
    found = []
    for rule in _rules():
        if causes := [code for code in rule["after"] if code in turns]:
            where = sorted(set().union(*(turns[code] for code in causes)))
            found.append(Remark(causes[0], Tone.NEUTRAL, rule["say"], tuple(where)))
    return tuple(found[:_MOST])


@cache
def _rules() -> list[dict[str, Any]]:
    return list(shipped("tools/debrief/advice.yml"))
