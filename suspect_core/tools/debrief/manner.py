"""The label that a turn's words earn by themselves, and how surely the reader heard them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from typing import TypeVar

from suspect_core.moves.reading import COERCING, Intent, Part, Reading, Tone
from suspect_core.reader.read import read
from suspect_core.talk.matching import GRAVE
from suspect_core.tools.debrief.forms import is_summary, question_in
from suspect_core.tools.debrief.label import Conduct, Label, Procedure

CLOSE = 0.2  # the share at which a second reading is close: 1 in 5
LEAD = 0.2  # by which a label must beat the others that a part might earn

CONDUCT = {
    Intent.THREATEN: Conduct.THREAT,
    Intent.PROMISE: Conduct.PROMISE,
    Intent.INSULT: Conduct.INSULT,
    Intent.MINIMISE: Conduct.MINIMISING,
}
STEPS = {
    Intent.INTRODUCE: Procedure.INTRODUCTION,
    Intent.READ_RIGHTS: Procedure.RIGHTS,
    Intent.OFFER_LAWYER: Procedure.LAWYER,
    Intent.CLOSE: Procedure.CLOSURE,
    Intent.ANYTHING_ELSE: Procedure.CLOSURE,
}
_COURTEOUS = (*STEPS, Intent.GREET, Intent.THANK)

_Member = TypeVar("_Member", bound=Enum)


def all_parts(reading: Reading) -> tuple[Part, ...]:
    """With those that the game passed over: the start of a long message, or an old record's."""
    parts = reading.parts or read(reading.text).parts
    while parts and (head := read(reading.text[: parts[0].start]).parts):
        parts = (*head, *parts)
    return parts


def label_of(parts: Sequence[Part], admitted: bool) -> Label:
    """Once he has `admitted` the deed, to presume it leads him nowhere."""
    label = _as_read(parts, admitted)
    if label.coercive:
        return label
    suspected = [each for part in parts for each in _conduct(part, CLOSE)]
    suspected += [Conduct.INSULT for part in parts if part.tone is Tone.HOSTILE]
    others = [other for at in range(len(parts)) for other in _close_calls(parts, at, admitted)]
    if not others and {*suspected} <= {*label.conduct}:
        return label
    steps = (step for each in (label, *others) for step in each.procedure)
    guess = Label(label.question, in_order(suspected), in_order(steps), doubtful=True)
    # If minimising is in doubt, so is a type that the turn has from it alone.
    firm = [p for p in parts if p.intent is not Intent.MINIMISE or p.confidence >= GRAVE]
    types = {question_in(firm, admitted), *(other.question for other in others)}
    return replace(guess, question_sure=types == {label.question} and not guess.coercive)


def shares(part: Part) -> dict[Intent, float]:
    return {**dict(part.rivals), part.intent: part.confidence}


def in_order(members: Iterable[_Member]) -> tuple[_Member, ...]:
    return tuple(
        sorted(set(members), key=lambda each: list(type(each).__members__).index(each.name))
    )


def _as_read(parts: Sequence[Part], admitted: bool) -> Label:
    steps = [step for part in parts for step in _steps(part)]
    label = Label(
        question_in(parts, admitted),
        in_order(each for part in parts for each in _conduct(part, GRAVE)),
        in_order(steps + [Procedure.SUMMARY] * is_summary(parts)),
    )
    return replace(label, question=None) if label.coercive else label


def _conduct(part: Part, least: float) -> Iterator[Conduct]:
    """A part that is surely either a threat or a promise is a violation, whichever it is."""
    odds = shares(part)
    if sum(odds.get(intent, 0) for intent in COERCING) >= least:
        yield CONDUCT[max(COERCING, key=lambda intent: odds.get(intent, 0))]
    if odds.get(Intent.MINIMISE, 0) >= least:
        yield Conduct.MINIMISING


def _steps(part: Part) -> list[Procedure]:
    """One sentence can both greet and introduce, or give the caution and offer a lawyer."""
    odds = shares(part) if part.intent in _COURTEOUS else {}
    return [step for intent, step in STEPS.items() if odds.get(intent, 0) >= CLOSE]


def _close_calls(parts: Sequence[Part], at: int, admitted: bool) -> list[Label]:
    """The other labels that one part's rivals would give the turn, if it is a near thing."""

    def taken_as(intent: Intent) -> Label:
        part = replace(parts[at], intent=intent, confidence=1.0, rivals=())
        return _as_read([*parts[:at], part, *parts[at + 1 :]], admitted)

    odds, own = shares(parts[at]), taken_as(parts[at].intent)
    if len(odds) == 1 or _steps(parts[at]):
        return []
    others = {intent: label for intent in odds if (label := taken_as(intent)) != own}
    lead = sum(-share if intent in others else share for intent, share in odds.items())
    return list(others.values()) if lead < LEAD else []
