"""The notes in the transcript's margin: what the debrief says of each turn, in a word or two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from suspect_app.reports.wording import labels
from suspect_core.moves.record import Author
from suspect_core.tools.debrief.build import Debrief
from suspect_core.tools.debrief.label import Label
from suspect_core.tools.debrief.remark import Tone


@dataclass(frozen=True)
class Tag:
    text: str
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True)
class Margin:
    """By turn."""

    prompts: dict[int, list[Tag]]
    replies: dict[int, list[Tag]]


def margin(debrief: Debrief) -> Margin:
    return Margin(_by_turn(_on_prompts(debrief)), _by_turn(_on_replies(debrief)))


def _on_prompts(debrief: Debrief) -> Iterator[tuple[int, Tag]]:
    for exchange in debrief.transcript:
        if exchange.label:
            yield from ((exchange.turn, tag) for tag in _of_label(exchange.label))
    for shown in debrief.disclosures:
        timing = labels()["timings"][shown.timing.value]
        yield shown.turn, Tag(f"Evidence: {timing.lower()}", shown.remark.tone)
    for remark in debrief.violations:
        if remark.code == "lawyer_ignored":
            yield from ((turn, Tag(labels()[remark.code], remark.tone)) for turn in remark.turns)


def _of_label(label: Label) -> Iterator[Tag]:
    words = labels()
    tags = [Tag(words["questions"][label.question.value]["name"])] if label.question else []
    tags += [Tag(words["procedure"][each.value]) for each in label.procedure]
    faults = [Tag(words["conduct"][each.value], Tone.CONCERN) for each in label.conduct]
    if label.doubtful:
        if label.sure_question:
            yield tags.pop(0)
        guess = " or ".join(tag.text.lower() for tag in faults or tags)
        yield Tag(f"{words['doubtful']}: {guess}?" if guess else words["doubtful"])
    else:
        yield from (*tags, *faults, *[Tag(words["corrected"])] * label.corrected)


def _on_replies(debrief: Debrief) -> Iterator[tuple[int, Tag]]:
    for exchange in debrief.transcript:
        for strategy in exchange.strategies:
            yield exchange.turn, Tag(labels()["strategies"][strategy.value])
        if exchange.author is Author.ACTOR:
            yield exchange.turn, Tag(labels()["acted"])
    for lie in debrief.lies:
        fate = f"Caught in turn {lie.remark.turns[0]}" if lie.caught else "Never caught"
        for turn in lie.turns:
            yield turn, Tag(fate, Tone.GOOD if lie.caught else Tone.CONCERN)
    for confession in debrief.confessions:
        reliability = labels()["reliabilities"][confession.reliability.value]
        yield confession.turn, Tag(f"Confession: {reliability.lower()}", confession.remarks[0].tone)


def _by_turn(tags: Iterator[tuple[int, Tag]]) -> dict[int, list[Tag]]:
    found = defaultdict(list)
    for turn, tag in dict.fromkeys(tags):
        found[turn].append(tag)
    return dict(found)
