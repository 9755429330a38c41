"""Turns the corpus into the numbers that a network is trained on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from suspect_core.moves.reading import Intent, Part, Tone, Topic
from suspect_core.reader.fitness import GRADES, laid_out
from suspect_core.reader.meaning import likeness, paired
from suspect_core.reader.network import MOST_TOKENS, tokenizer
from suspect_core.reader.read import SLOTS
from tools.reader.corpus import Choice, Pair
from tools.reader.variety import Variety

IGNORED = -100
TURNS = 0.2  # of several parts, for each single part
RIVALS = 0.1  # for each written pair
WRONG = 0.55  # the share that one pass takes of the wrong replies that no source put first
REMINDERS = 2  # in the last passes, for each part of a whole interview
FEWEST = 70  # examples of an intent in one pass; a rarer one is repeated


@dataclass(frozen=True)
class Example:
    ids: list[int]
    types: list[int]
    labels: tuple[int, ...]  # of the whole, one for each head
    tags: tuple[list[int], ...] = ()  # of each token, one list for each head


def of_part(part: Part, starts: Sequence[int] = (0,)) -> Example:
    encoding = tokenizer().encode(part.text)
    encoding.truncate(MOST_TOKENS)
    tags, cuts, previous = [], [], None
    for word, (left, _) in zip(encoding.word_ids, encoding.offsets, strict=True):
        phrase = next((p for p in part.phrases if p.start <= left < p.start + len(p.text)), None)
        tag = 2 * SLOTS.index(phrase.slot) + 1 + (left > phrase.start) if phrase else 0
        first_piece = word is not None and word != previous
        tags.append(tag if first_piece else IGNORED)
        cuts.append(int(left in starts) if first_piece and word else IGNORED)
        previous = word
    labels = tuple(
        list(kind).index(label) if len(starts) == 1 else IGNORED
        for kind, label in ((Intent, part.intent), (Topic, part.topic), (Tone, part.tone))
    )
    return Example(encoding.ids, [0] * len(tags), labels, (tags, cuts))


def of_pair(pair: Pair) -> Example:
    ids, types = paired(pair.question, pair.about, pair.sentence)
    return Example(ids, types, (int(pair.bearing != "none"),))


def of_choice(choice: Choice, dice: Random) -> Iterator[Example]:
    for offer, grade in choice.grades.items():
        if offer.first or grade != GRADES[0] or dice.random() < WRONG:
            yield Example(*laid_out(choice.lead_up, choice.question, offer), (GRADES.index(grade),))


def chooser_pass(choices: Sequence[Choice], dice: Random) -> list[Example]:
    return [example for choice in choices for example in of_choice(choice, dice)]


def reader_pass(parts: Sequence[Part], dice: Random) -> list[Example]:
    variety, counts = Variety(parts, dice), Counter(part.intent for part in parts)
    repeated = (part for part in parts for _ in range(max(1, round(FEWEST / counts[part.intent]))))
    turns = [of_part(*variety.turn()) for _ in range(int(TURNS * len(parts)))]
    return [*(of_part(variety.varied(part)) for part in repeated), *turns]


def last_pass(whole: Sequence[Part], others: Sequence[Part], dice: Random) -> list[Example]:
    """With enough of the others that none is forgotten."""
    return reader_pass([*whole, *dice.sample(others, REMINDERS * len(whole))], dice)


def judge_pass(settings: Sequence[Sequence[Pair]], dice: Random) -> list[Example]:
    """In play the judge sees sentences near to a question, so it learns to refuse those.

    The very nearest is left out, since it often does answer.
    """
    found = [pair for setting in settings for pair in setting]
    for setting in settings:
        lines = list({pair.sentence: pair for pair in setting}.values())
        texts = [f"{line.about}: {line.sentence}" for line in lines]
        labelled = {(pair.question, pair.sentence) for pair in setting}
        for pair in dice.sample(setting, int(RIVALS * len(setting))):
            ranked = sorted(zip(likeness(pair.question, texts), range(len(lines)), strict=True))
            nearest = (lines[at] for _, at in ranked)
            rivals = [each for each in nearest if (pair.question, each.sentence) not in labelled]
            found.append(
                replace(dice.choice(rivals[-10:-1]), question=pair.question, bearing="none")
            )
    bare = (
        replace(p, question=p.question.rstrip("?.")) if dice.random() < 0.3 else p for p in found
    )
    return list(map(of_pair, bare))
