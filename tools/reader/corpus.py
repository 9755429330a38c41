"""The labelled turns in data/nlu, pairs in data/pairs and replies in data/replies."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from suspect_core.moves.reading import Intent, Part, Phrase, Slot, Tone, Topic
from suspect_core.reader.fitness import LeadUp, Offer
from suspect_core.reader.network import WEIGHTS

DATA = Path(__file__).resolve().parents[2] / "data"
FOLDERS = {
    "reader": ("nlu",),
    "judge": ("pairs",),
    "chooser": ("pairs", "replies"),
    "pressure": ("nlu",),
}
HELD_OUT = "held-out"  # the writers whose folders begin so calibrate a network, and do not train it
BEARINGS = ("none", "answers", "yes", "no")
_MARKED = re.compile(r"\[([^\]]+)\](\{[^}]+\})")


@dataclass(frozen=True)
class Pair:
    question: str
    about: str
    sentence: str
    bearing: str


@dataclass(frozen=True)
class Choice:
    """A question from play, and each reply that he had to choose from, with its grade."""

    lead_up: LeadUp
    question: str
    grades: dict[Offer, str]


def files(folder: str, held_out: bool) -> list[Path]:
    found = sorted((DATA / folder).glob("*/*.yml"))
    return [path for path in found if path.parent.name.startswith(HELD_OUT) == held_out]


def digest(network: str) -> str:
    """Changes with the corpus, and with the labels that a network tells apart."""
    labels = [label.value for kind in (Intent, Topic, Tone, Slot) for label in kind]
    total = hashlib.sha256(" ".join(labels if network == "reader" else BEARINGS).encode())
    for folder in FOLDERS[network]:
        for path in (*files(folder, False), *files(folder, True)):
            total.update(path.read_text(encoding="utf-8").encode())
    return total.hexdigest()[:16]


def stamp(network: str) -> Path:
    """Holds the digest of the corpus that the weights were made from."""
    return WEIGHTS / f"{network}.corpus"


def is_stale(network: str) -> bool:
    return not stamp(network).exists() or stamp(network).read_text().strip() != digest(network)


def parts(paths: Iterable[Path]) -> Iterator[Part]:
    for block in (block for path in paths for block in _loaded(path)["nlu"]):
        more = block.get("metadata", {})
        topic, tone = Topic(more.get("topic", "none")), Tone(more.get("tone", "neutral"))
        for line in block["examples"].splitlines():
            text, phrases = _unmarked(line.removeprefix("- "))
            yield Part(text, Intent(block["intent"]), 1.0, topic, tone, phrases)


def pairs(path: Path) -> list[Pair]:
    return [
        Pair(question, block["about"], block["sentence"], bearing)
        for block in _loaded(path)
        for bearing in BEARINGS
        for question in block.get(bearing, ())
    ]


def choices(paths: Iterable[Path]) -> Iterator[Choice]:
    for block in (block for path in paths for block in _loaded(path)):
        confessed, grades = block.get("confessed") == "true", dict[Offer, str]()
        for line in block["replies"].splitlines():
            grade, source, text = line.split(" ", 2)
            grades[Offer(text, source, not grades, confessed)] = grade
        yield Choice(LeadUp(*block["after"]), block["question"], grades)


def _loaded(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def _unmarked(line: str) -> tuple[str, tuple[Phrase, ...]]:
    text, phrases, done = "", [], 0
    for found in _MARKED.finditer(line):
        text += line[done : found.start()]
        phrases.append(Phrase(found[1], Slot(json.loads(found[2])["role"]), len(text)))
        text, done = text + found[1], found.end()
    return text + line[done:], tuple(phrases)
