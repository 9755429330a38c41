"""Finds the words of a reply that are lies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from suspect_core.english.sentences import content, sentences, words
from suspect_core.moves.record import Step, TurnRecord
from suspect_core.query.model import Focus

_NEXT_STEP = re.compile(r"(?<=,) (?=(?:and )?then )")
_CLAUSE = re.compile(r"(?<=[.!?;] )|(?<=, )(?=and |then |but )")


@dataclass(frozen=True)
class Passage:
    text: str
    lie: bool = False


def passages(record: TurnRecord) -> tuple[Passage, ...]:
    written = _in_script(record)
    return written if record.reply == record.script else _in_line(record.reply, written)


def _in_line(line: str, written: tuple[Passage, ...]) -> tuple[Passage, ...]:
    """An actor's clause is a lie if it has more words of the script's lies than of its truths."""
    false, true = (
        content(" ".join(each.text for each in written if each.lie is lie)) for lie in (True, False)
    )
    marked = [
        (len(content(clause) & false) > len(content(clause) & true), clause)
        for clause in _CLAUSE.split(line)
    ]
    if not true or not any(lie for lie, _ in marked):
        return (Passage(line, any(each.lie for each in written)),)
    runs = groupby(marked, key=lambda pair: pair[0])
    return tuple(Passage("".join(text for _, text in run), lie) for lie, run in runs)


def _in_script(record: TurnRecord) -> tuple[Passage, ...]:
    """Mood adds words round what he has to say. If it has reworded a lie, all of it is marked."""
    found, rest = [], record.script
    for lie in dict.fromkeys(text for step in record.steps for text in _false_parts(step)):
        match = re.search(re.escape(lie.rstrip(".!")) + "[.!]?", rest, re.IGNORECASE)
        if match is None:
            return (Passage(record.script, lie=True),)
        found += [Passage(rest[: match.start()]), Passage(match[0], lie=True)]
        rest = rest[match.end() :]
    return tuple(passage for passage in (*found, Passage(rest)) if passage.text)


def _false_parts(step: Step) -> Iterator[str]:
    """An account or a concession mixes truth with lies, so there each lie gets its clauses."""
    lies = [claim.text for claim in step.claims if claim.lie]
    denial = step.query is not None and step.query.focus is Focus.VERIFY
    if lies and (step.retracted or (len(lies) < len(step.claims) and not denial)):
        said = [part for each in sentences(step.reply) for part in _NEXT_STEP.split(each)]
        telling = {sentence for lie in lies for sentence in _telling(lie, said)}
        yield from (sentence for sentence in said if sentence in telling)
    elif step.lie:
        yield step.reply


def _telling(claim: str, said: list[str]) -> Iterator[str]:
    """He may give the reason for a deed in a sentence of its own, or not at all."""
    deed, _, reason = claim.partition(" because ")
    reasons = [sentence for sentence in said if reason and words(sentence) == words(reason)]
    yield from reasons
    yield max(said, key=lambda sentence: _fit(sentence, deed if reasons else claim))


def _fit(sentence: str, claim: str) -> float:
    """A claim is worded in full, so its sentence has many of its words and few others."""
    own = set(words(sentence))
    shared = len(own.intersection(words(claim)))
    return shared - (len(own) - shared)
