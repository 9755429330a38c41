"""Replies that suit any case, to the questions that players ask and no file answers."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import msgspec
import numpy as np

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import paraphrase
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import Intent, Topic
from suspect_core.reader.meaning import likeness, sketch
from suspect_core.reader.network import Numbers
from suspect_core.reader.read import read
from suspect_core.resources.shipped import shipped

SAME = 0.75  # how like one of an entry's wordings a question must be
CLOSER = 0.78  # the same, where a stock line on its topic would do
CLOSEST = 0.88  # and where he would otherwise deny it
AKIN = 0.6  # and to be offered at all to a yes/no question, which any "no" seems to fit
SHORTLIST = 4  # wordings compared by meaning, for each way to put the question
OFFERED = 3  # entries, where no source has answered well
_STATEMENTS = (Intent.ASSERT, Intent.QUOTE, Intent.REMARK, Intent.CITE_EVIDENCE)
BOOKS = {
    "whether": (Intent.VERIFY, Intent.ASSERT, Intent.ASK_CHOICE, Intent.HYPOTHETICAL),
    "what": (Intent.ASK_WHAT, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_DOING),
    "who": (Intent.ASK_WHO, Intent.ASK_DOER),
    "when": (Intent.ASK_WHEN, Intent.ASK_UNTIL, Intent.ASK_DURATION),
    "where": (Intent.ASK_WHERE,),
    "why": (Intent.ASK_WHY, Intent.WHY_NOT),
    "how": (Intent.ASK_HOW, Intent.ASK_AMOUNT, Intent.ASK_COUNT),
    "challenges": (Intent.DOUBT, Intent.EXPLAIN, Intent.HYPOTHETICAL, *_STATEMENTS),
}
_FELT = (Topic.REGRET, Topic.FEELING, Topic.OPINION, Topic.PUNISHMENT)


@dataclass(frozen=True)
class Entry:
    asked: tuple[str, ...]
    says: tuple[str, ...] = ()
    before: tuple[str, ...] = ()  # until he has confessed
    caught: tuple[str, ...] = ()  # instead of those, once he has had to take something back
    confessed: tuple[str, ...] = ()


@cache
def entries(book: str) -> tuple[Entry, ...]:
    return msgspec.convert(shipped(f"dialogue/repertoire/{book}.yml"), tuple[Entry, ...])


@cache
def _index(book: str) -> tuple[list[tuple[str, Entry]], Numbers]:
    ways = [(way, entry) for entry in entries(book) for way in entry.asked]
    return ways, np.stack([sketch(way) for way, _ in ways])


def warm() -> None:
    """Prepares every book now, so that no turn waits for one."""
    for book in BOOKS:
        _index(book)


@cache
def _idioms() -> dict[str, Entry]:
    return {paraphrase.bare(way): entry for entry in entries("idioms") for way in entry.asked}


def idiom(question: Question, mind: Mind) -> Said | None:
    """“Did you have anything to do with it?” does not ask what he did."""
    crime = mind.crime
    names = [r.said for r in question.nouns if crime and (crime.id in r.events or r.deeds)]
    for text, cost in paraphrase.general(question, mind.world):
        entry = _idioms().get(paraphrase.bare(text.replace(names[0], "it") if names else text))
        if entry and not cost and _replies(entry, mind):
            return _said(entry, question, mind)
    return None


def rehearsed(question: Question, mind: Mind, least: float = SAME) -> Said | None:
    """The reply of the entry that asks the same. It makes no claim."""
    if question.polar and question.verb == "own":  # a thing that he lacks, he plainly denies
        return None
    if question.topic is Topic.ACCOMPLICE and question.intent is Intent.ASK_DOER:
        return None  # its stock line is surer than a likeness to "who was in?"
    for score, way, entry in _nearest(question, mind):
        if score >= least and paraphrase.is_put_alike(question, read(way).main, mind.world):
            return _said(entry, question, mind)
    return None


def likest(question: Question, mind: Mind) -> list[Said]:
    """The replies of the few nearest entries that are about the same deed, however far."""
    least = AKIN if question.polar else -1
    near = dict.fromkeys(e for score, _, e in _nearest(question, mind) if score >= least)
    akin = [entry for entry in near if paraphrase.has_the_verb(question, entry.asked)]
    return [_said(entry, question, mind) for entry in akin[:OFFERED]]


def _replies(entry: Entry, mind: Mind) -> tuple[str, ...]:
    if mind.confessed:
        return entry.confessed or entry.says
    return (entry.caught if mind.caught else ()) or entry.before or entry.says


def _said(entry: Entry, question: Question, mind: Mind) -> Said:
    values = pronouns(_gender_meant(question, mind))
    text = mind.speaker.pick([each.format(**values) for each in _replies(entry, mind)])
    social = question.topic in _FELT or question.intent in BOOKS["challenges"]
    act = Act.SOCIAL if social else Act.ANSWER
    return Said(text, act, named=question.entities[:1], source=Source.STANCE)


def _nearest(question: Question, mind: Mind) -> list[tuple[float, str, Entry]]:
    books = [_index(book) for book, intents in BOOKS.items() if question.intent in intents]
    if not books:
        return []
    ways = [way for each, _ in books for way in each]
    costs = dict(paraphrase.general(question, mind.world))
    sketches = np.stack(list(map(sketch, costs)), axis=1)
    rough = np.concatenate([table @ sketches for _, table in books])
    best = np.argsort(-rough, axis=0, kind="stable")[:SHORTLIST]
    ranked = []
    for way, entry in (ways[at] for at in dict.fromkeys(best.ravel())):
        if _replies(entry, mind) and paraphrase.has_the_doer(question, entry.asked, mind.world):
            alike = zip(likeness(way, list(costs)), costs.values(), strict=True)
            score = max(like - cost for like, cost in alike)
            score += paraphrase.word_for_word(question, way, entry.asked)
            ranked.append((score, way, entry))
    return sorted(ranked, key=lambda row: -row[0])


def _gender_meant(question: Question, mind: Mind) -> str:
    people = [mind.world.entities[r.ids[0]] for r in question.of_kind(Kind.PERSON, mind.world)]
    pointed = ({"he": "male", "she": "female"}.get(each.pointer) for each in question.nouns)
    return next(filter(None, (*map(gender, people[:1]), *pointed)), "")
