"""The notes in the transcript's margin: what the debrief says of each turn, in a word or two."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from suspect_app.reports.wording import labels
from suspect_core.moves.record import Author
from suspect_core.tools.debrief.build import Debrief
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
    for question in debrief.questions:
        yield question.turn, Tag(labels()["questions"][question.type.value]["name"])
    for shown in debrief.disclosures:
        timing = labels()["timings"][shown.timing.value]
        yield shown.turn, Tag(f"Evidence: {timing.lower()}", shown.remark.tone)
    for remark in (*debrief.violations, *debrief.pressure):
        for turn in remark.turns:
            yield turn, Tag(labels()["pressures"][remark.code], remark.tone)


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
        yield confession.turn, Tag(f"{reliability} confession", confession.remarks[0].tone)


def _by_turn(tags: Iterator[tuple[int, Tag]]) -> dict[int, list[Tag]]:
    found = defaultdict(list)
    for turn, tag in dict.fromkeys(tags):
        found[turn].append(tag)
    return dict(found)
