"""Replies that suit any case, to the questions that players ask and no file answers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import msgspec

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.phrases import PLACES, Referent
from suspect_core.dialogue.linking.pointers import gender
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.english.nouns import category
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import CHALLENGES, Intent, Part, Slot
from suspect_core.reader.meaning import likeness
from suspect_core.reader.read import read
from suspect_core.resources.shipped import shipped

SAME = 0.72  # how like one of an entry's wordings a question must be
CLOSER = 0.76  # the same, where a stock line on its topic would do
MASKED = 0.05  # taken off for a likeness that holds only without the question's own nouns
SHORTLIST = 4  # wordings whose grammar is compared with the question's
_STATEMENTS = (Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.CITE_EVIDENCE)
BOOKS = {
    "whether": (Intent.VERIFY, Intent.ASSERT, Intent.ASK_CHOICE, Intent.HYPOTHETICAL, Intent.BAIT),
    "what": (Intent.ASK_WHAT, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_DOING),
    "who": (Intent.ASK_WHO, Intent.ASK_DOER),
    "when": (Intent.ASK_WHEN, Intent.ASK_UNTIL, Intent.ASK_DURATION),
    "where": (Intent.ASK_WHERE,),
    "why": (Intent.ASK_WHY, Intent.WHY_NOT),
    "how": (Intent.ASK_HOW, Intent.ASK_AMOUNT, Intent.ASK_COUNT),
    "challenges": (*CHALLENGES, *_STATEMENTS),
}
_PRONOUNS = {"male": ("he", "him", "his"), "female": ("she", "her", "her")}


@dataclass(frozen=True)
class Entry:
    asked: tuple[str, ...]
    says: tuple[str, ...] = ()
    before: tuple[str, ...] = ()  # until he has confessed
    confessed: tuple[str, ...] = ()


@cache
def entries(book: str) -> tuple[Entry, ...]:
    return msgspec.convert(shipped(f"dialogue/repertoire/{book}.yml"), tuple[Entry, ...])


def warm() -> None:
    """Prepares every wording now, so that no turn waits for it."""
    likeness("", [way for book in BOOKS for entry in entries(book) for way in entry.asked])


def rehearsed(question: Question, mind: Mind, least: float = SAME) -> Said | None:
    """The reply of the entry that asks the same. It makes no claim."""
    for score, way, entry in _nearest(question, mind):
        replies = (entry.confessed if mind.confessed else entry.before) or entry.says
        if score >= least and replies and _is_put_alike(question.part, read(way).main):
            he, him, his = _pronouns(question, mind)
            texts = [each.format(he=he, him=him, his=his) for each in replies]
            text = mind.speaker.pick([each[:1].upper() + each[1:] for each in texts])
            said = Said(text, Act.ANSWER, source=Source.STANCE)
            return replace(said, named=question.entities[:1])
    return None


def _nearest(question: Question, mind: Mind) -> list[tuple[float, str, Entry]]:
    books = [book for book, intents in BOOKS.items() if question.intent in intents]
    ways = [(way, entry) for book in books for entry in entries(book) for way in entry.asked]
    rows = (
        [like - cost for like in likeness(text, [way for way, _ in ways])]
        for text, cost in dict(_general(question, mind)).items()
    )
    scores = map(max, zip(*rows, strict=True))
    ranked = [(score, way, entry) for score, (way, entry) in zip(scores, ways, strict=True)]
    return sorted(ranked, key=lambda row: -row[0])[:SHORTLIST]


def _general(question: Question, mind: Mind) -> Iterator[tuple[str, float]]:
    """The question without its times and names, and then without its things and places too."""
    text = question.part.text
    for name in mind.himself.speech.split():
        text = text.replace(f", {name}", "")
    for time in question.part.said(Slot.TIME):
        text = text.replace(f" {time}", "") if len(time.split()) > 1 else text
    named = [each for each in question.nouns if not each.pointer]
    for each in (each for each in named if _is_a_person(each, mind)):
        text = text.replace(each.said, "he" if each.slot is Slot.SUBJECT else "him")
    bare = text
    for each in named:
        bare = bare.replace(each.said, "there" if each.slot in PLACES else "it")
    yield from ((bare, MASKED), (text, 0.0), (question.part.text, 0.0))


def _is_a_person(found: Referent, mind: Mind) -> bool:
    person = found.name or found.kind(mind.world) is Kind.PERSON
    return found.slot not in PLACES and (person or category(found.head) == "person")


def _is_put_alike(part: Part, way: Part) -> bool:
    """“Did he see you?” is much like “did you see him?”, and has another answer."""
    if part.intent in CHALLENGES:
        return True
    return len({bool(each.said(Slot.SUBJECT)) for each in (part, way)}) == 1


def _pronouns(question: Question, mind: Mind) -> tuple[str, str, str]:
    people = [mind.world.entities[r.ids[0]] for r in question.of_kind(Kind.PERSON, mind.world)]
    pointed = ({"he": "male", "she": "female"}.get(each.pointer) for each in question.nouns)
    known = next(filter(None, (*map(gender, people[:1]), *pointed)), "")
    return _PRONOUNS.get(known, ("they", "them", "their"))
