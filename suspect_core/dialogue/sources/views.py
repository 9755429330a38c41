"""Questions that no event answers: what he meant, planned or heard, and how things look."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import everyday, prose
from suspect_core.dialogue.sources.aptness import may_answer
from suspect_core.dialogue.sources.background import facts_on
from suspect_core.dialogue.sources.lines import Line, is_new, written
from suspect_core.dialogue.sources.stance import untold_reason
from suspect_core.dialogue.sources.subjects import more
from suspect_core.dialogue.sources.topics import PRESSING, person_in
from suspect_core.english.inflection import stems
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import CHALLENGES, Intent, Topic
from suspect_core.resources.wordlists import listed, table, words

_ALL = list(Topic)
TOPICS = frozenset(_ALL[_ALL.index(Topic.DUTIES) :])
_DOUBTING = (Topic.REALLY, Topic.IMPLAUSIBLE, Topic.COINCIDENCE)
# These take a deed for granted, so he must not answer them of one that he denies.
_OF_A_DEED = (Topic.DECISION, Topic.SELECTION, Topic.INTENT, Topic.PRECAUTIONS, Topic.PROCEEDS)
_NOT_OF_EVENTS = (Topic.DUTIES, Topic.MEANING, Topic.AWARENESS, Topic.PROCEDURE, Topic.INTENT)


def names_an_event(question: Question, move: Move, events: Sequence[Event]) -> bool:
    """Whether his story holds the very deed that is asked about, as in "did you argue?"."""
    topic, gist = question.topic, move.gist
    if topic is Topic.REALLY:
        placed = question.intent in (Intent.ASK_WHERE, Intent.ASK_WHO) or question.polar
        return bool(events) and placed
    if topic in (*PRESSING, *_NOT_OF_EVENTS) or question.intent in CHALLENGES or question.present:
        return False
    if topic is Topic.REPORTED:
        return bool(events) and all(class_of(event.action).topical for event in events)
    if topic is Topic.DECISION:
        planned = any(event.action in words("verbs", "preparing") for event in events)
        return planned or (bool(events) and question.verb == "plan" and not gist.indirect)
    return bool(events) and topic is not Topic.SELECTION and not (gist.sense or gist.indirect)


def denies_the_deed(question: Question, move: Move, events: Sequence[Event], mind: Mind) -> bool:
    grave = move.accusing or not words("verbs", "grave").isdisjoint(stems(question.part.text))
    undone = not (mind.confessed or any(e.subject and e.incriminatory for e in events))
    return question.topic in _OF_A_DEED and grave and undone and bool(question.verb)


def as_he_stands(question: Question, move: Move, mind: Mind) -> Mind:
    """Of a lesser deed that he has just confessed, he speaks as one who has confessed."""
    loot, confessed = mind.crime.themes if mind.crime else (), dict(mind.confessions)
    of_the_crime = move.accusing or not {*loot}.isdisjoint(question.entities)
    in_hand = any(key in confessed for key in mind.context.last_events)
    lesser = question.topic in _OF_A_DEED and in_hand and not of_the_crime
    return replace(mind, confessed=True) if lesser else mind


def own_words(question: Question, scene: Sequence[Event], mind: Mind) -> Said | None:
    """A sentence of his that fits. `scene` holds the events that the question is about."""
    topic = question.topic
    why = topic in _DOUBTING and question.intent is Intent.ASK_WHY
    if why and (reason := untold_reason(question, scene, mind)):
        return reason
    if topic in PRESSING:
        return None
    made_up = everyday.details(question, scene, mind)
    found = prose.best(question, scene, mind, made_up)
    if found and (question.polar or not prose.is_a_needless_repeat(found, question, mind)):
        return prose.answer_with(found.line, question, mind)
    if topic is Topic.MEANING:
        return more(scene, mind)
    lines = [line for line in _on_topic(question, mind) if question.polar or is_new(line, mind)]
    return prose.answer_with(lines[0], question, mind) if lines else None


def _on_topic(question: Question, mind: Mind) -> list[Line]:
    """Sentences that a stock line on the topic might gainsay."""
    topic, person = question.topic.value, person_in(question, mind)
    signs = frozenset(listed(table("nouns")["signs"].get(topic, "")))
    whose = (person or mind.himself).id
    if question.topic is Topic.AWARENESS:  # "Nobody knew" settles it for anyone but a buyer
        if any(class_of(e.action).name == "sell" and whose in e.agents for e in mind.world.events):
            return []
        told = (e for e in written(mind) if mind.crime and e.event == mind.crime.id)
        return [e for e in told if {"nobody", "know"} <= stems(e.text) and not question.nouns[1:]]
    telling = (e for e in written(mind) if whose in e.entities and signs & stems(e.text))
    lines = [*facts_on(person or mind.himself, topic, mind), *telling]
    return [line for line in lines if may_answer(line, question, (), mind)]
