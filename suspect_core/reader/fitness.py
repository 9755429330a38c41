"""How well a reply would meet a question, in the light of what came before it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from suspect_core.reader.network import run, softmax, tokenizer

GRADES = ("wrong", "weak", "good")  # a weak reply fits, but pleads ignorance or tells only part
WORTH = (0.0, 0.4, 1.0)
EARLIER, ASKED, REPLY = 20, 28, 36  # tokens of each


@dataclass(frozen=True)
class LeadUp:
    """What came just before a question."""

    asked: str = ""
    reply: str = ""
    preface: str = ""  # the message, as far as the question


@dataclass(frozen=True)
class Offer:
    text: str
    source: str
    first: bool  # no earlier source had anything to say
    confessed: bool


@lru_cache(maxsize=4096)
def fitness(lead_up: LeadUp, question: str, offer: Offer) -> float:
    """From 0 for a wrong reply to 1 for a good one."""
    return float(softmax(run("chooser", *laid_out(lead_up, question, offer))[0]) @ WORTH)


def laid_out(lead_up: LeadUp, question: str, offer: Offer) -> tuple[list[int], list[int]]:
    """The tokens that the chooser is given, and which of them are the reply's."""
    marks = f"{'first' * offer.first} {offer.source} {'confessed' * offer.confessed}"
    earlier = _ids(f"{lead_up.asked} > {lead_up.reply}")[-EARLIER:]
    asked = _ids(f"{lead_up.preface} {question}")[-ASKED:]
    opening, end = tokenizer().encode("").ids
    first = [opening, *earlier, end, *asked, end]
    second = [*_ids(f"{marks}: {offer.text}")[:REPLY], end]
    return first + second, [0] * len(first) + [1] * len(second)


def _ids(text: str) -> list[int]:
    ids: list[int] = tokenizer().encode(text, add_special_tokens=False).ids
    return ids
