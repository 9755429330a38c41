"""Whether a sentence is on what a question is about. The judge alone is too easily pleased."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.kinds import has_the_kind
from suspect_core.dialogue.sources.lines import PERSONAL, Line, opening
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import synonyms
from suspect_core.english.sentences import content
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.resources.wordlists import words as listed

DAILY = (Topic.CLOTHES, Topic.WEATHER, Topic.SLEEP, Topic.PHONE, Topic.CARRYING)
# A sentence that shares no word seldom meets one of these.
_REASONED = (Intent.ASK_HOW, Intent.DOUBT, Intent.WHY_NOT, Intent.EXPLAIN)


def may_answer(line: Line, question: Question, scene: Sequence[Event], mind: Mind) -> bool:
    in_hand = line.text in mind.context.last_lines or any(line.event == e.id for e in scene)
    return (
        _is_on_subject(line, question, mind)
        and not _is_on_another(line, question, in_hand, mind)
        and not _is_beside_the_point(line, question, in_hand)
        and has_the_kind(line, question, mind)
    )


def asked_words(question: Question) -> list[frozenset[str]]:
    """Each word that matters, with its synonyms."""
    said = content(" ".join(phrase.text for phrase in question.part.phrases))
    return [frozenset((word, *synonyms(word))) for word in sorted(said) if len(word) > 2]


def shares_a_word(line: Line, question: Question) -> bool:
    return any(each & stems(f"{line.about} {line.text}") for each in asked_words(question))


def _is_on_another(line: Line, question: Question, in_hand: bool, mind: Mind) -> bool:
    """Another doer, or another thing, than the one asked about."""
    said, subject = stems(line.text), question.subject
    if subject and subject.kind(mind.world) is Kind.PERSON and opening(line.text) in PERSONAL:
        return line.subject not in question.entities and bool(line.subject or not in_hand)
    if line.fact and subject is None and question.verb and question.intent is Intent.ASK_HOW:
        return question.topic is not Topic.PROCEDURE and said.isdisjoint(("i", "me", "my", "we"))
    if line.fact and question.topic is Topic.PAY and question.intent is Intent.ASK_DOER:
        return not question.present  # who pays as a rule is not who paid then
    followed = question.topic is Topic.FATE or question.intent is Intent.ASK_WHERE
    nouns = [each for each in question.nouns if each.slot in (Slot.OBJECT, Slot.SUBJECT)]
    exact = question.topic in (Topic.FATE, Topic.ACCESS)
    things = [each for each in nouns if (followed and each.ids) or (exact and not each.pointer)]
    if not things or not (question.topic is Topic.ACCESS or (followed and line.event)):
        return False
    names = {word for each in things for word in (each.head, *synonyms(each.head))}
    named = not {*question.entities}.isdisjoint(lexicon_of(mind.world).within(line.text))
    pointed = followed and not said.isdisjoint(("it", "them", "they", "him", "her", "he", "she"))
    return not (named or pointed or names & (said if followed else said | stems(line.about)))


def _is_beside_the_point(line: Line, question: Question, in_hand: bool) -> bool:
    """The judge is at its worst where a sentence has nothing to tie it to the question."""
    if question.intent is Intent.ASK_DOING:
        return not in_hand
    shares = shares_a_word(line, question)
    if question.intent is Intent.ASK_HOW and question.verb in listed("verbs", "inward"):
        touch = shares and "touch" in stems(question.part.text)
        return not touch and listed("nouns", "ways in").isdisjoint(stems(line.text))
    untied = not shares and question.topic in (Topic.NONE, Topic.KNOWLEDGE)
    if question.intent in _REASONED and untied:
        return not (in_hand and question.intent is Intent.ASK_HOW and not question.strangers)
    return bool(question.polar and question.anchor and not in_hand)


def _is_on_subject(line: Line, question: Question, mind: Mind) -> bool:
    """What he says of one person or thing answers nothing about another."""
    world, held = mind.world, line.text in mind.context.last_lines
    people = [each for each in question.of_kind(Kind.PERSON, world) if each.pointer != "they"]
    if any(each.name and each.head not in stems(line.text) for each in question.strangers):
        return False
    if line.fact and line.fact[1] == "value" and question.verb in listed("verbs", "earning"):
        return False
    if line.is_reason and question.polar and line.text.startswith(("I wanted", "It was")):
        return False
    if held and line.made_up and question.topic in (*DAILY, Topic.FOOD):
        return False  # the day's own draw answers these
    if held and all(each.pointer for each in people):
        return True
    if line.made_up:
        return not people
    if people:
        among = all if question.polar else any
        return among(any(key in line.entities for key in each.ids) for each in people)
    shares = shares_a_word(line, question)
    if question.entities and question.topic is Topic.FATE:
        return line.fact is None or line.fact[0] in question.entities
    if question.intent is Intent.ASK_AMOUNT and question.entities and not question.verb:
        return not {*question.entities}.isdisjoint(line.entities)
    things = {key for r in question.nouns if not r.pointer for key in (*r.ids, *r.owners)}
    if things and things.isdisjoint(line.entities) and not shares:
        return False
    owner = world.entities[line.fact[0]] if line.fact else None
    if owner and owner.kind is Kind.PERSON and owner.id != world.suspect:
        if question.topic is Topic.RELATIONSHIP and not question.entities:
            return owner.id in mind.context.last_person[:1] or (shares and not question.sense)
        return shares or question.intent in (Intent.ASK_DOER, Intent.ASK_WHO)
    return True
