"""Replies that suit any case, to the questions that players ask and no file answers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import msgspec
import numpy as np

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.phrases import PLACES, Referent
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category, synonyms
from suspect_core.english.sentences import content
from suspect_core.english.verbs import senses
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import CHALLENGES, Intent, Part, Slot, Topic
from suspect_core.reader.meaning import likeness, sketch
from suspect_core.reader.network import Numbers
from suspect_core.reader.read import read
from suspect_core.resources.shipped import shipped

SAME = 0.75  # how like one of an entry's wordings a question must be
CLOSER = 0.78  # the same, where a stock line on its topic would do
CLOSEST = 0.88  # and where he would otherwise deny it
MASKED = 0.07  # taken off for a likeness that holds only without the question's own nouns
WORD = 0.06  # taken off for a word that only one of the two has, or added if there is none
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


def rehearsed(question: Question, mind: Mind, least: float = SAME) -> Said | None:
    """The reply of the entry that asks the same. It makes no claim."""
    if question.polar and question.verb == "own":  # a thing that he lacks, he plainly denies
        return None
    if question.topic is Topic.ACCOMPLICE and question.intent is Intent.ASK_DOER:
        return None  # its stock line is surer than a likeness to "who was in?"
    for score, way, entry in _nearest(question, mind):
        if (
            score >= least
            and _replies(entry, mind)
            and _is_put_alike(question.part, read(way).main)
        ):
            return _said(entry, question, mind)
    return None


def likest(question: Question, mind: Mind) -> list[Said]:
    """The replies of the few nearest entries, however far those are."""
    near = dict.fromkeys(e for _, _, e in _nearest(question, mind) if _replies(e, mind))
    return [_said(entry, question, mind) for entry in list(near)[:OFFERED]]


def _replies(entry: Entry, mind: Mind) -> tuple[str, ...]:
    return (entry.confessed if mind.confessed else entry.before) or entry.says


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
    ways, costs = [way for each, _ in books for way in each], dict(_general(question, mind))
    sketches = np.stack(list(map(sketch, costs)), axis=1)
    rough = np.concatenate([table @ sketches for _, table in books])
    best = np.argsort(-rough, axis=0, kind="stable")[:SHORTLIST]
    ranked = []
    for way, entry in (ways[at] for at in dict.fromkeys(best.ravel())):
        alike = zip(likeness(way, list(costs)), costs.values(), strict=True)
        score = max(like - cost for like, cost in alike) + _wording(question, way, entry)
        ranked.append((score, way, entry))
    return sorted(ranked, key=lambda row: -row[0])


def _wording(question: Question, way: str, entry: Entry) -> float:
    """Likeness makes too little of one word, as between "what does he do?" and "...for fun?"."""
    said, needed = content(question.part.text), content(way)
    extra = [word for word in needed if said.isdisjoint((word, *synonyms(word)))]
    known = stems(" ".join(entry.asked))
    verbs = content(" ".join(question.part.said(Slot.VERB, Slot.QUALITY)))
    unmet = [word for word in verbs if known.isdisjoint((word, *synonyms(word)))]
    misses = len(extra) + bool(unmet) + ("now" in stems(way) - stems(question.part.text))
    nouns = {each.head for each in question.referents if not each.pointer}
    telling = needed - senses().keys() - {"else"}
    return WORD * ((-misses or bool(telling)) + bool(nouns & needed))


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
    if Intent.WHY_NOT in (part.intent, way.intent):
        return part.intent is way.intent
    if part.intent in CHALLENGES:
        return True
    tenses = {each.auxiliary for each in (part, way)}
    mixed = tenses & {"did", "was", "were"} and tenses & {"do", "does", "is", "are"}
    return not mixed and len({bool(each.said(Slot.SUBJECT)) for each in (part, way)}) == 1


def _gender_meant(question: Question, mind: Mind) -> str:
    people = [mind.world.entities[r.ids[0]] for r in question.of_kind(Kind.PERSON, mind.world)]
    pointed = ({"he": "male", "she": "female"}.get(each.pointer) for each in question.nouns)
    return next(filter(None, (*map(gender, people[:1]), *pointed)), "")
