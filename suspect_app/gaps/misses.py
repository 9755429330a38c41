"""Picks out of an interview the remarks that he had no answer for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_app.reports.table import printable
from suspect_core.english.abuse import abusive
from suspect_core.moves.move import Act, Source
from suspect_core.moves.record import Step, TurnRecord
from suspect_core.talk.graph import ASIDE

LONGEST_REMARK = 200  # characters; a longer one makes no example


@dataclass(frozen=True)
class Miss:
    interview: str
    suspect: str
    text: str
    context: tuple[str, ...]  # the exchange before, the remark and his reply
    after: str | None  # the node whose question the remark may answer


def misses(interview: str, records: Sequence[TurnRecord]) -> Iterator[Miss]:
    before: Step | None = None
    for record in records:
        for step in record.steps:
            text = _clean(step.text)
            if _unanswered(step) and _usable(text):
                context = (*_exchange(before), *_exchange(step))
                yield Miss(interview, record.suspect, text, context, _answering(before, text))
            before = step


def bare(text: str) -> str:
    """The same for two remarks that differ only in case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())))


def _unanswered(step: Step) -> bool:
    """To pretend not to know a secret is an answer, and a talk node must not replace it."""
    if step.narrated or step.lie or step.thought.secrets:
        return False
    if step.act is Act.FALLBACK or step.node == ASIDE or step.source is Source.NOTHING:
        return True
    if step.source is Source.STANCE and step.strange:  # a stock reply, on what the case lacks
        return True
    of_a_fact = step.query is not None and step.query.about is not None
    return step.act in (Act.UNKNOWN, Act.CLARIFY) and (
        bool(step.strange) or (of_a_fact and step.act is Act.UNKNOWN)
    )


def _usable(text: str) -> bool:
    has_words = re.search(r"[^\W\d_]{2}", text) is not None
    return has_words and len(text) <= LONGEST_REMARK and not abusive(text)


def _answering(before: Step | None, text: str) -> str | None:
    if before is None or before.node == ASIDE or text.endswith("?"):
        return None
    return before.node if before.reply.endswith("?") else None


def _exchange(step: Step | None) -> tuple[str, ...]:
    if step is None or step.narrated:
        return ()
    asked = (f"Q: {_clean(step.text)}",) if step.text and not abusive(step.text) else ()
    return (*asked, f"A: {_clean(step.reply)}")


def _clean(text: str) -> str:
    """One line that any file can hold."""
    return " ".join("".join(filter(str.isprintable, printable(text))).split())
