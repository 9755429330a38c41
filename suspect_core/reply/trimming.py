"""Of his replies to the parts of one message, leaves out what another has made idle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.english.sentences import content, sentences
from suspect_core.moves.move import Act, Source
from suspect_core.moves.reading import Intent
from suspect_core.moves.record import Step
from suspect_core.reply.points import OPEN


def unless_told(step: Step, conceded: Sequence[Step]) -> Step:
    """A concession has already said what he was doing, and why."""
    told = {event for each in conceded for event in each.events}
    asks = step.intent in (*OPEN, Intent.ASK_WHY) and step.source is Source.STORY
    covered = asks and step.events and told >= {*step.events}
    return replace(step, reply="") if covered or _is_within(step, conceded) else step


def trimmed(steps: Sequence[Step]) -> list[Step]:
    """Of two ways to ask one thing, the one that he can answer is enough."""
    aloud = [step for step in steps if step.reply]
    weak = [step for step in aloud if step.act is Act.CLARIFY or step.source is Source.NOTHING]
    dropped = weak[:-1] if weak == aloud else weak
    kept = [step for step in aloud if not any(step is each for each in dropped)]
    return [replace(s, reply=_words(s, kept) if any(s is k for k in kept) else "") for s in steps]


def _words(step: Step, kept: Sequence[Step]) -> str:
    """Another answer may have named his company. After one, "Nobody" needs its question."""
    if step.intent is not Intent.ASK_WHO:
        return step.reply
    if _is_within(step, kept):
        return ""
    first, *rest = sentences(step.reply)
    return " ".join(rest) if rest and step is not kept[0] and len(first.split()) < 3 else step.reply


def _is_within(step: Step, others: Sequence[Step]) -> bool:
    said = content(step.reply)
    verdict = step.intent is Intent.VERIFY
    return bool(said) and not verdict and any(said < content(each.reply) for each in others)
