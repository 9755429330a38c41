"""Whether a question asks the same as a wording of the repertoire, apart from their meanings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from suspect_core.case.model import Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import PLACES, Referent
from suspect_core.dialogue.question import Question
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category, synonyms
from suspect_core.english.sentences import content, words
from suspect_core.english.verbs import exact_classes, senses
from suspect_core.moves.reading import CHALLENGES, Intent, Part, Slot
from suspect_core.resources.shipped import shipped

MASKED = 0.07  # taken off for a likeness that holds only without the question's own nouns
WORD = 0.06  # taken off for a word that only one of the two has, or added if there is none
SUM = 3  # digits; a shorter number that stands alone counts something other than money
_NO_DOER = (*CHALLENGES, Intent.ASK_DOER, Intent.ASK_ABOUT)
_FIGURES = {Intent.ASK_AMOUNT, Intent.ASK_COUNT}
_TABLE = shipped("dialogue/sources/paraphrase.yml")
_OPENERS = frozenset(word for row in _TABLE["doers"].values() for word in row)
_ALIKE = {word: row[0] for row in _TABLE["alike"] for word in row}


def general(question: Question, world: World) -> Iterator[tuple[str, float]]:
    """The question without its times and names, and then without its things and places too."""
    text = question.part.text
    for name in world.entities[world.suspect].speech.split():
        text = text.replace(f", {name}", "")
    for time in question.part.said(Slot.TIME):
        text = text.replace(f" {time}", "") if len(time.split()) > 1 else text
    named = [each for each in question.nouns if not each.pointer]
    for each in named:
        if is_a_person(each, world):
            text = text.replace(each.said, "he" if each.slot is Slot.SUBJECT else "him")
        elif each.head in _TABLE["sums"] or (each.head.isdecimal() and len(each.head) >= SUM):
            text = text.replace(each.said, "the money")
    masked = text
    for each in named:
        masked = masked.replace(each.said, "there" if each.slot in PLACES else "it")
    yield from ((masked, MASKED), (text, 0.0), (question.part.text, 0.0))


def bare(text: str) -> str:
    """What two wordings of a set phrase have in common."""
    said = (word.replace("'", "") for word in words(text) if word not in _TABLE["fillers"])
    return " ".join(_ALIKE.get(word, word) for word in said)


def word_for_word(question: Question, way: str, ways: Sequence[str]) -> float:
    """Likeness makes too little of one word, as between "what does he do?" and "...for fun?"."""
    said, needed = content(question.part.text), content(way)
    extra = [word for word in needed if said.isdisjoint((word, *synonyms(word)))]
    misses = len(extra) + (not has_the_verb(question, ways))
    misses += "now" in stems(way) - stems(question.part.text)
    nouns = {each.head for each in question.referents if not each.pointer}
    telling = needed - senses().keys() - {"else"}
    return WORD * ((-misses or bool(telling)) + bool(nouns & needed))


def has_the_verb(question: Question, ways: Sequence[str]) -> bool:
    known = stems(" ".join(ways))
    verbs = content(" ".join(question.part.said(Slot.VERB, Slot.QUALITY)))
    same = ((w, *synonyms(w), *(v for c in exact_classes(w) for v in c.same)) for w in verbs)
    return not any(map(known.isdisjoint, same))


def has_the_doer(question: Question, ways: Sequence[str], world: World) -> bool:
    """“Did he know it was stolen?” is much like “did you know?”, and has another answer."""
    doer = _doer(question, world)
    if doer == "person" and words(question.part.text)[-1:] == ["you"]:  # it was done to him
        ways = [way for way in ways if "you" in words(way)]
    return not doer or any(_opener(way) in _TABLE["doers"][doer] for way in ways)


def is_put_alike(question: Question, way: Part, world: World) -> bool:
    """In what it asks for, its tense and its doer."""
    part, intents = question.part, {question.intent, way.intent}
    if Intent.WHY_NOT in intents or (Intent.ASK_HOW in intents and intents & _FIGURES):
        return len(intents) == 1
    if part.intent in CHALLENGES:
        return True
    tenses = {each.auxiliary for each in (part, way)}
    if tenses & {"did", "was", "were"} and tenses & {"do", "does", "is", "are"}:
        return False
    if _doer(question, world):
        return has_the_doer(question, [way.text], world)
    return bool(part.said(Slot.SUBJECT)) == bool(way.said(Slot.SUBJECT))


def asks_of_him(question: Question) -> bool:
    """In "did you know that she was there?", the subject is only that of what he knew."""
    text, subject = question.part.text, question.subject
    return "you" in stems(text.partition(subject.said)[0] if subject and subject.said else text)


def _doer(question: Question, world: World) -> str:
    """A key of the table, or nothing where the question leaves it open."""
    subject = question.subject
    if question.intent in _NO_DOER:
        return ""
    if asks_of_him(question):
        return "you"
    if subject is None or subject.pointer in ("they", "i", "something"):
        return ""
    if subject.pointer == "someone":
        return "someone"
    return "person" if is_a_person(subject, world) else "thing"


def _opener(way: str) -> str:
    """A wording's first pronoun or determiner."""
    said = (word.partition("'")[0] for word in words(way))
    return next((word for word in said if word in _OPENERS), "")


def is_a_person(found: Referent, world: World) -> bool:
    kind = found.kind(world)
    person = kind is Kind.PERSON or found.pointer in ("he", "she", "person")
    named = found.name and kind is None
    return found.slot not in PLACES and (person or named or category(found.head) == "person")
