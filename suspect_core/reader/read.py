"""Cuts a message into parts, and gives each its intent, topic, tone and phrases."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from suspect_core.english.tokens import split
from suspect_core.moves.reading import Intent, Part, Phrase, Reading, Slot, Tone, Topic
from suspect_core.reader.network import MOST_TOKENS, Numbers, run, softmax, tokenizer
from suspect_core.resources.wordlists import labels

MOST_PARTS = 8
# A word's tag is 0 outside a phrase, and else odd where a phrase begins and even inside one.
SLOTS = tuple(Slot)


@dataclass(frozen=True)
class _Word:
    start: int
    end: int
    token: int  # the first of its pieces


def read(text: str) -> Reading:
    """Of a very long message, only the end is read."""
    return Reading(text, _parts(text))


@lru_cache(maxsize=256)
def _parts(text: str) -> tuple[Part, ...]:
    offsets = tokenizer().encode(text, add_special_tokens=False).offsets[2 - MOST_TOKENS :]
    if not offsets:
        return ()
    begin = offsets[0][0]
    words, outputs = _encoded(text, begin, len(text))
    cuts = [
        word.start
        for before, word in pairwise(words)
        if text[word.start].isalnum()
        and (outputs[4][word.token] > 0 or text[before.start] in "?!")
        and before.end < word.start + (text[before.start] in "?!.,")
    ]
    if not cuts:
        return (_part(text, words, outputs),)
    # The network has learnt each part by itself, so each is read again.
    spans = list(pairwise((begin, *cuts, len(text))))[-MOST_PARTS:]
    return tuple(_part(text, *_encoded(text, *span)) for span in spans)


def _encoded(text: str, start: int, end: int) -> tuple[list[_Word], list[Numbers]]:
    encoding: Any = tokenizer().encode(text[start:end])
    encoding.truncate(MOST_TOKENS)
    words: dict[int, _Word] = {}
    for token, (word, (left, right)) in enumerate(
        zip(encoding.word_ids, encoding.offsets, strict=True)
    ):
        if word is not None:
            first = words.get(word, _Word(start + left, 0, token))
            words[word] = _Word(first.start, start + right, first.token)
    return list(words.values()), run("reader", encoding.ids)


def _part(text: str, words: list[_Word], outputs: list[Numbers]) -> Part:
    intents, topics, tones, tags, _ = outputs
    shares, said = softmax(intents), text[words[0].start : words[-1].end]
    auxiliaries = labels("grammar", "auxiliaries")
    return Part(
        said,
        list(Intent)[int(shares.argmax())],
        round(float(shares.max()), 3),
        list(Topic)[int(topics.argmax())],
        list(Tone)[int(tones.argmax())],
        tuple(_phrases(text, words, tags)),
        next((word for word in split(said) if word in auxiliaries), ""),
        words[0].start,
    )


def _phrases(text: str, words: list[_Word], tags: Numbers) -> Iterator[Phrase]:
    """A phrase takes the role that its words favour together."""
    shares = softmax(tags[[word.token for word in words]])
    runs: list[list[int]] = []
    for at, row in enumerate(shares):
        if row[0] > 0.5:
            continue
        follows = runs and runs[-1][-1] == at - 1
        if follows and (row[2::2].sum() > row[1::2].sum() or words[at - 1].end == words[at].start):
            runs[-1].append(at)
        else:
            runs.append([at])
    for found in runs:
        votes = shares[found].sum(axis=0)
        start, end = words[found[0]].start, words[found[-1]].end
        if said := text[start:end].rstrip(",?!. "):
            yield Phrase(said, SLOTS[int(np.argmax(votes[1::2] + votes[2::2]))], start)
