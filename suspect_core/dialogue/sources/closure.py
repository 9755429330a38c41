"""Which questions his story settles, so that he may deny what it lacks."""

from __future__ import annotations

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.linking.pointers import PERSONAL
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
from suspect_core.resources.wordlists import words

_WITH_OTHERS = (Topic.SIGHT, Topic.CROWD, Topic.PHONE, Topic.CONVERSATION, Topic.PAY, Topic.MONEY)


def is_closed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether the question is of the kind that a case would settle."""
    if question.intent is Intent.ACCUSE or (move.accusing and not question.present):
        return not has_said_so(question, mind)
    if _is_open(question, mind) or has_said_so(question, mind):
        return False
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
        strange_thing = question.subject and question.subject.kind(mind.world) is not Kind.PERSON
        said = question.having(*PLACES)
        places = any(r.ids or r.name or r.pointer or category(r.head) for r in said)
        placed = places or question.part.said(Slot.ALONE) or not question.nouns
        return someone or (bool(placed) and not strange_thing)
    if sense == "meet":
        people = any(category(each.head) == "person" for each in question.strangers)
        return someone or people or question.intent is Intent.ASK_WHO
    return sense in ("use", "have") and question.polar and bool(question.entities)


def concerns_him(question: Question) -> bool:
    """As “what did she give you?” and “did she pay your wages?” do."""
    his = any(each.whose == "you" for each in question.nouns if each is not question.subject)
    return his or "you" in stems(question.part.text)


def is_a_deed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether a denial of it is worth having on the record."""
    return not mind.confessed and (move.accusing or is_definite(question.verb))


def _is_open(question: Question, mind: Mind) -> bool:
    """His story holds deeds, and not sums, plans, contents or all that anyone did."""
    intent, part, subject, polar = question.intent, question.part, question.subject, question.polar
    what, to_him = intent is Intent.ASK_WHAT, "you" in stems(part.text)
    people = {each.ids[0] for each in question.of_kind(Kind.PERSON, mind.world)}
    met = people and any(people <= {*mind.world.company(e)} for e in mind.world.events)
    apart = question.sense not in ("be", "meet", *MOVING) and not to_him
    return bool(
        intent is Intent.ASK_AMOUNT
        or (intent is Intent.ASK_COUNT and not (question.verb or question.nouns))
        or (what and (question.passive or not question.verb or part.phrases[0].slot is Slot.PLACE))
        or (polar and question.having(Slot.OBJECT) and not (question.verb or subject or to_him))
        or asks_whose(question)
        or (subject and subject.pointer == "someone" and apart)
        or (not polar and any(r.pointer in PERSONAL and not r.ids for r in question.nouns))
        or (question.topic is Topic.CONVERSATION and met and not (polar or question.period.timings))
        or (" going to " in part.text and not question.having(*PLACES))
        or _rewords_an_admission(question, mind)
    )


def _rewords_an_admission(question: Question, mind: Mind) -> bool:
    intent, definite = question.intent, question.timed or question.part.said(Slot.REASON)
    probes = intent is Intent.ASK_WHAT and not (question.nouns or question.timed)
    loose = intent is Intent.ASK_HOW or (intent is Intent.ASSERT and not definite)
    around = question.topic is Topic.ACCOMPLICE or question.verb in words("verbs", "preparing")
    told = probes and mind.caught and bool(mind.context.last_spoken)
    return told or (mind.confessed and (loose or around))
