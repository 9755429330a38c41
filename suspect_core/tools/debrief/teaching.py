"""Turns a trainer's corrections into training examples for the reader."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Case
from suspect_core.english.sentences import words
from suspect_core.moves.reading import TALK, Intent, Part, Tone, Topic
from suspect_core.moves.record import TurnRecord
from suspect_core.resources.wordlists import among
from suspect_core.tools.debrief.forms import form_of
from suspect_core.tools.debrief.label import Label, Procedure, QuestionType
from suspect_core.tools.debrief.manner import CONDUCT, STEPS, all_parts, label_of, shares

# For a part that the reader had no fitting guess on. Of two that fit, the earlier is taken.
_USUAL = (
    *CONDUCT,
    *(Intent.ACKNOWLEDGE, Intent.SUMMARY, Intent.ASK_ACCOUNT, Intent.ASK_WHAT, Intent.VERIFY),
    *(Intent.ASK_CHOICE, Intent.ASSERT),
    *STEPS,
)
# The other marks follow from the turns around, or from the evidence held, and not from the words.
_TEACHABLE = {*QuestionType, *CONDUCT.values(), *STEPS.values(), Procedure.SUMMARY}
_HEAD = """\
# From trainers' corrections. Check each example, and replace the names listed above it,
# before you add this file to data/nlu.
version: "3.1"
"""


@dataclass(frozen=True)
class Example:
    part: Part  # as it should be read
    read_as: Intent
    turn: str  # the whole message
    names: tuple[str, ...]  # the case's own, which the reader must not learn


def examples(
    case: Case, records: Sequence[TurnRecord], corrections: Mapping[int, Label]
) -> Iterator[Example]:
    """Only of the parts that a correction bears on, since nobody has vouched for the others."""
    admitted = set[str]()
    for record in records:
        reading = record.given.reading
        if reading and record.number in corrections:
            parts = all_parts(reading)
            taught = _taught(parts, corrections[record.number], record.suspect in admitted)
            for at, part in sorted(taught.items()):
                yield Example(part, parts[at].intent, reading.text, _names(part.text, case))
        admitted.update(record.suspect for step in record.steps if step.admissions)


def as_nlu(found: Iterable[Example]) -> str:
    """A file in the format of data/nlu."""
    blocks = {(each.part.intent, _marked(each.part)): _block(each) for each in found}
    return _HEAD + ("nlu:\n" + "".join(blocks.values()) if blocks else "nlu: []\n")


def _taught(parts: Sequence[Part], right: Label, admitted: bool) -> dict[int, Part]:
    """The fewest and likeliest changes, by part, after which the turn earns the right label."""
    changes: dict[int, Part] = {}

    def misses(more: Mapping[int, Part]) -> int:
        taken = [{**changes, **more}.get(at, _as(p, p.intent)) for at, p in enumerate(parts)]
        return len(_marks(label_of(taken, admitted)) ^ _marks(right))

    def cost(option: tuple[int, Part]) -> tuple[float, ...]:
        at, new = option
        old = parts[at]
        likely = shares(old).get(new.intent, 0)
        return misses({at: new}), -likely, bool(form_of(old, admitted)), old.confidence

    while options := [
        (at, p) for at, old in enumerate(parts) if at not in changes for p in _ways(old)
    ]:
        at, new = min(options, key=cost)
        if misses({at: new}) >= misses({}):
            break
        changes[at] = new
    if not changes and parts and not misses({}) and label_of(parts, admitted).doubtful:
        at = min(range(len(parts)), key=lambda at: parts[at].confidence)
        return {at: _as(parts[at], parts[at].intent)}  # the trainer has confirmed the guess
    return changes


def _ways(part: Part) -> Iterator[Part]:
    tone = Tone.NEUTRAL if part.tone is Tone.ACCUSING else Tone.ACCUSING
    if form_of(part, admitted=True) in (QuestionType.OPEN, QuestionType.PROBING):
        yield replace(_as(part, part.intent), tone=tone)
    yield from (_as(part, intent) for intent in (*dict(part.rivals), *_USUAL))


def _as(part: Part, intent: Intent) -> Part:
    harsh = intent in (Intent.THREATEN, Intent.INSULT)
    tone = Tone.NEUTRAL if part.tone is Tone.HOSTILE and not harsh else part.tone
    part = replace(part, intent=intent, confidence=1.0, rivals=(), tone=tone)
    return replace(part, topic=Topic.NONE, phrases=()) if intent in TALK else part


def _marks(label: Label) -> set[object]:
    question = QuestionType.CLOSED if label.question is QuestionType.FOLLOW_UP else label.question
    marks = (None if label.coercive else question, *label.conduct, *label.procedure)
    return {mark for mark in marks if mark in _TEACHABLE}


def _names(text: str, case: Case) -> tuple[str, ...]:
    said = {word.removesuffix("'s") for word in words(text)}
    called = (word.removesuffix("'s") for e in case.entities.values() for word in e.name.split())
    proper = (
        w for w in called if w[:1].isupper() and not among(w.lower(), "titles", "determiners")
    )
    return tuple(dict.fromkeys(word for word in proper if word.lower() in said))


def _block(example: Example) -> str:
    part = example.part
    more = {"topic": part.topic.value, "tone": part.tone.value}
    metadata = ", ".join(f"{k}: {v}" for k, v in more.items() if v not in ("none", "neutral"))
    lines = [
        f"# Read as {example.read_as.value}, in: {_one_line(example.turn)}",
        *[f"# NAMES: {_one_line(', '.join(example.names))}"] * bool(example.names),
        f"- intent: {part.intent.value}",
        *[f"  metadata: {{{metadata}}}"] * bool(metadata),
        "  examples: |",
        f"    - {_marked(part)}",
    ]
    return "\n".join(lines) + "\n"


def _marked(part: Part) -> str:
    """A trainee's own square brackets would be taken for marks."""
    text = part.text.translate(str.maketrans("[]", "()"))
    for phrase in sorted(part.phrases, key=lambda each: -each.start):
        start = phrase.start - part.start
        end = start + len(phrase.text)
        role = json.dumps({"entity": "phrase", "role": phrase.slot.value}, separators=(",", ":"))
        text = f"{text[:start]}[{text[start:end]}]{role}{text[end:]}"
    return _one_line(text)


def _one_line(text: str) -> str:
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
