"""Which questions his story settles, so that he may deny what it lacks."""

from __future__ import annotations

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import is_definite
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.sources.implied import has_said_so
from suspect_core.dialogue.sources.relevance import OF_EVENTS, asks_whose
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.verbs import meanings
from suspect_core.moves.move import Move
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import words

_WITH_OTHERS = (Topic.SIGHT, Topic.CROWD, Topic.PHONE, Topic.CONVERSATION, Topic.PAY, Topic.MONEY)


def is_closed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether the question is of the kind that a case would settle."""
    if question.intent is Intent.ACCUSE or (move.accusing and not question.present):
        return not has_said_so(question, mind)
    if question.intent is Intent.ASK_AMOUNT or has_said_so(question, mind):
        return False
    definite = question.timed or question.part.said(Slot.REASON)
    if mind.confessed and question.intent is Intent.ASSERT and not definite:
        return False  # another name for what he has owned up to is not worth a denial
    unowned = not (question.verb or question.subject) and question.having(Slot.OBJECT)
    if question.polar and unowned and "you" not in stems(question.part.text):
        return False  # "Was there blood on it?"
    if question.intent is Intent.ASK_COUNT and not (question.verb or question.nouns):
        return False
    if question.intent is Intent.ASK_WHAT and (question.passive or _is_of_contents(question)):
        return False  # "What was kept there?", "What was in it?"
    if (
        asks_whose(question)
        or _is_beyond_him(question)
        or (question.topic is Topic.ACCOMPLICE and mind.confessed)
    ):
        return False
    if question.intent is Intent.ASK_HOW and mind.confessed:
        return False
    if question.topic is Topic.CONVERSATION and not question.polar and _has_met(question, mind):
        return False
    if mind.confessed and question.verb in words("verbs", "preparing"):
        return False
    if " going to " in question.part.text and not question.having(*PLACES):
        return False  # his story holds deeds, and not plans
    probes = not (question.polar or question.nouns or question.timed)
    if probes and mind.caught and mind.context.last_spoken and question.intent is Intent.ASK_WHAT:
        return False  # it puts what he has just admitted in other words
    if question.verb == "sleep":
        return question.polar and bool(move.gist.span and move.gist.span.instant)
    if question.present or question.part.said(Slot.QUALITY):
        return False
    sense, verb = move.gist.sense, question.verb
    someone = bool(question.of_kind(Kind.PERSON, mind.world)) or any(
        each.pointer == "someone" or each.name for each in question.referents
    )
    if question.topic in _WITH_OTHERS:
        deed = is_definite(verb) and question.polar and question.topic is Topic.PHONE
        called = deed and any(each.head != "phone" for each in question.nouns)
        return called or (someone and (sense == "meet" or is_definite(verb)))
    if question.topic not in (*OF_EVENTS, Topic.CARRYING, Topic.FATE):
        return False
    if not sense:
        return is_definite(verb) or bool(question.polar and question.entities and meanings(verb))
    if sense in ("be", *MOVING):
        strange_thing = (
            question.subject is not None and question.subject.kind(mind.world) is not Kind.PERSON
        )
        places = [
            r for r in question.having(*PLACES) if r.ids or r.name or r.pointer or category(r.head)
        ]
        placed = places or question.part.said(Slot.ALONE) or not question.nouns
        return someone or (bool(placed) and not strange_thing)
    if sense == "meet":
        people = any(category(each.head) == "person" for each in question.strangers)
        return someone or people or question.intent is Intent.ASK_WHO
    return (
        bool(question.nouns)
        and sense in ("use", "have")
        and question.polar
        and bool(question.entities)
    )


def is_a_deed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether a denial of it is worth having on the record."""
    return not mind.confessed and (move.accusing or is_definite(question.verb))


def _is_of_contents(question: Question) -> bool:
    return not question.verb or question.part.phrases[0].slot is Slot.PLACE


def _is_beyond_him(question: Question) -> bool:
    """His story does not hold all that anyone did, but only what they did with him."""
    anyone = question.subject is not None and question.subject.pointer == "someone"
    apart = question.sense not in ("be", "meet", *MOVING) and "you" not in stems(question.part.text)
    return anyone and apart


def _has_met(question: Question, mind: Mind) -> bool:
    """To have been with someone is to have talked."""
    people = [each.ids[0] for each in question.of_kind(Kind.PERSON, mind.world)]
    both = [Condition(Operator.EQUAL, values=(key,)) for key in (*people, mind.world.suspect)]
    return bool(people) and not question.period.timings and bool(select(both, mind.world))
