"""Cuts a message into parts, and gives each its intent, topic, tone and phrases."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from suspect_core.english.tokens import split, standard
from suspect_core.moves.reading import (
    LOBBY,
    QUESTIONS,
    Intent,
    Part,
    Phrase,
    Reading,
    Slot,
    Tone,
    Topic,
)
from suspect_core.reader.network import MOST_TOKENS, Numbers, run, softmax, tokenizer
from suspect_core.reader.pressure import reconsidered
from suspect_core.reader.syntax import syntax_of
from suspect_core.resources.wordlists import among, labels

MOST_PARTS = 8
TOPICAL = 0.5  # the least share for a topic: a wrong one brings a reply on another subject
RIVAL = 0.05  # the least share for an intent to be kept beside the likeliest
CUT = -0.5  # the log-odds that a part begins: a question lost costs more than a part too many
FIRM = 0.6  # the share at which a formality is taken at its word, though it has a question's form
ASKING = 0.15  # the least share of all the questions together, for one of them to take its place
_FORMAL = (Intent.READ_RIGHTS, Intent.REPEAT, Intent.CHAT, Intent.GREET, Intent.REMARK)
_ASKS = [each in QUESTIONS - {Intent.REMARK} or each is Intent.ANYTHING_ELSE for each in Intent]
_SENTENCE_END = re.compile(r"(?:[?!]|[a-z]{4}\.)\W*$")
_NAME = re.compile(r" ([A-Z][a-z]+(?: [A-Z][a-z]+)?)")
_LISTED = re.compile(r"(?:,? and |,? or |, (?=[^?.]* (?:and|or) ))([A-Z][a-z]+(?: [A-Z][a-z]+)?)")
_REPAIR = re.compile(r"\b(?:i meant?|sorry|no wait|rather|make that)\b", re.IGNORECASE)
_WH = r"(?:who|whom|what|where|when|why)\b"
_CLIPPED = rf"and (?:with |from |doing )?{_WH}(?: \w+)?"  # the second half of a double question
_SECOND = re.compile(rf"\b(?:how|{_WH}).* ({_CLIPPED})\W*$", re.IGNORECASE)
_HIS_PAST = re.compile(r"\b(?:how|what|why|where|when) you (?:did|were|had|got)\b", re.IGNORECASE)
_OPENERS = ("the", "a", "an", "your", "my")  # no phrase ends with one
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
        and (outputs[4][word.token] > CUT or _SENTENCE_END.search(text, 0, word.start))
        and before.end < word.start + (text[before.start] in "?!.,")
    ]
    if second := _SECOND.search(text, max(cuts, default=begin)):
        cuts.append(second.start(1))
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
    said = text[words[0].start : words[-1].end]
    if not any(map(str.isalnum, said)):
        return Part(said, Intent.NONSENSE, start=words[0].start)
    phrases = _corrected(text, _with_names(text, list(_phrases(text, words, tags)), words[-1].end))
    auxiliary = _auxiliary(text, words, phrases)
    shares = reconsidered(_plausible(intents, said, auxiliary, phrases), said)
    return Part(
        said,
        list(Intent)[int(shares.argmax())],
        round(float(shares.max()), 3),
        list(Topic)[int(topics.argmax())] if softmax(topics).max() >= TOPICAL else Topic.NONE,
        list(Tone)[int(tones.argmax())],
        phrases,
        auxiliary,
        words[0].start,
        _rivals(shares),
        syntax_of(said),
    )


def _rivals(shares: Numbers) -> tuple[tuple[Intent, float], ...]:
    intents, others = list(Intent), np.argsort(-shares, kind="stable")[1:]
    return tuple((intents[n], round(float(shares[n]), 3)) for n in others if shares[n] >= RIVAL)


def _plausible(scores: Numbers, text: str, auxiliary: str, phrases: tuple[Phrase, ...]) -> Numbers:
    """A question on a past time or deed is for the suspect, even if it names a game or debrief."""
    told = any(phrase.slot in (Slot.TIME, Slot.VERB) for phrase in phrases)
    past = (told and auxiliary in ("did", "was", "were")) or bool(_HIS_PAST.search(text))
    shares = softmax(np.where([past and each in LOBBY for each in Intent], -np.inf, scores))
    asks = text.endswith("?") or among("".join(standard(split(text))[:1]), "question words")
    weak = shares.max() < FIRM and list(Intent)[int(shares.argmax())] in _FORMAL
    if asks and weak and shares[_ASKS].sum() >= ASKING:
        shares *= _ASKS  # no surer than it was, so that it earns no denial
    return shares


def _with_names(text: str, phrases: list[Phrase], end: int) -> list[Phrase]:
    """A name just after a verb is its object, and the later names of a list share the role."""
    found = []
    for phrase, stop in zip(phrases, [*(each.start for each in phrases[1:]), end], strict=False):
        found.append(phrase)
        if phrase.slot is Slot.VERB and (
            name := _NAME.match(text, phrase.start + len(phrase.text), stop)
        ):
            found.append(Phrase(name[1], Slot.OBJECT, name.start(1)))
        while found[-1].text.istitle() and (
            more := _LISTED.match(text, found[-1].start + len(found[-1].text), stop)
        ):
            found.append(Phrase(more[1], found[-1].slot, more.start(1)))
    return found


def _corrected(text: str, phrases: list[Phrase]) -> tuple[Phrase, ...]:
    """Of "at the inn, I mean the mill", only the mill was meant."""
    withdrawn = [
        one
        for one, other in pairwise(phrases)
        if one.slot is other.slot and _REPAIR.search(text, one.start + len(one.text), other.start)
    ]
    return tuple(phrase for phrase in phrases if phrase not in withdrawn)


def _auxiliary(text: str, words: list[_Word], phrases: tuple[Phrase, ...]) -> str:
    """The last before the verb, so that "I'm asking: did you go?" is about the past."""
    verb = next((each.start for each in phrases if each.slot is Slot.VERB), None)
    finite = labels("grammar", "auxiliaries").keys() - {"be", "been", "being"}
    said = standard(split(text[words[0].start : words[-1].end if verb is None else verb]))
    found = [word for word in said if word in finite]
    return found[0 if verb is None else -1] if found else ""


def _phrases(text: str, words: list[_Word], tags: Numbers) -> Iterator[Phrase]:
    """A phrase takes the role that its words favour together."""
    shares = softmax(tags[[word.token for word in words]])
    runs: list[list[int]] = []
    for at, row in enumerate(shares):
        follows, before = runs and runs[-1][-1] == at - 1, words[at - 1]
        unfinished = follows and text[before.start : before.end].lower() in _OPENERS
        if row[0] > 0.5 and not (unfinished and text[words[at].start].isalnum()):
            continue
        inside = row[2::2].sum() > row[1::2].sum() or before.end == words[at].start
        if follows and (inside or unfinished):
            runs[-1].append(at)
        else:
            runs.append([at])
    for found in runs:
        votes = shares[found].sum(axis=0)
        start, end = words[found[0]].start, words[found[-1]].end
        if said := text[start:end].rstrip(",?!. "):
            yield Phrase(said, SLOTS[int(np.argmax(votes[1::2] + votes[2::2]))], start)
