"""What he knew and meant in a deed that he admits."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Event
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import is_definite
from suspect_core.dialogue.search.scopes import last_events
from suspect_core.dialogue.sources.lines import recite, written
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Move, Said
from suspect_core.moves.reading import QUESTIONS, Intent, Slot, Topic
from suspect_core.query.model import Answer
from suspect_core.resources.wordlists import words


def intent(question: Question, move: Move, found: Answer, mind: Mind) -> Said | None:
    """The sentence is the same from one who lies in it and one who does not."""
    deed = _deed(question, found, mind) if _asks(question, move, found) else None
    if deed is None or deed.intent not in mind.himself.facts:
        return None
    line = next(line for line in written(mind) if line.fact == (mind.world.suspect, deed.intent))
    said, yes = recite([line], mind), _verdict(question, deed)
    if yes is not None:
        text = f"{'Yes' if yes else 'No'}. {said.text}"
        said = replace(said, text=text, agrees=yes != question.negated)
    return replace(said, named=(*deed.themes, *deed.agents))


def _asks(question: Question, move: Move, found: Answer) -> bool:
    if question.intent not in QUESTIONS - {Intent.REMARK}:
        return False
    if move.accusing and question.polar and any(event.intent for event in found.events):
        return True
    bare = question.sense == "know" and not (question.referents or question.present)
    knew = (
        question.polar
        and not question.present
        and (bare or _is_of_wrong(question) or _is_of_error(question))
    )
    his = not (question.subject and question.subject.name and not _is_of_wrong(question))
    another = question.topic is Topic.AWARENESS or (
        "you" not in stems(question.part.text) and question.sense == "know"
    )
    return his and not another and (knew or question.topic is Topic.INTENT)


def _deed(question: Question, found: Answer, mind: Mind) -> Event | None:
    """The one that the question names, or that is under discussion, or else his only one."""
    world = mind.world
    own = [event for event in world.events if event.intent and event.subject == world.suspect]
    other = is_definite(question.verb) and not any(event in own for event in found.events)
    if other and not _is_of_error(question):
        return None
    named = [{*each.ids} for each in question.nouns if each.ids and not each.pointer]
    about = [e for e in own if all(ids & {*e.themes, *e.agents, *e.manners} for ids in named)]
    told = [event for event in about if event in (*found.events, *last_events(mind.context, world))]
    return next(iter(told or about * (len({event.intent for event in about}) == 1)), None)


def _is_of_wrong(question: Question) -> bool:
    """“Did you know that it was false?”, or “was it deliberate?”."""
    said = stems(question.part.text)
    knew = said & words("verbs", "knowing") and said & words("nouns", "wrong")
    return bool(knew or said & words("nouns", "knowingly"))


def _is_of_error(question: Question) -> bool:
    """“Was it a mistake?”"""
    return not stems(question.part.text).isdisjoint(words("nouns", "unawares"))


def _verdict(question: Question, deed: Event) -> bool | None:
    """He says yes or no only to whether he knew of the wrong, or did it unawares."""
    unawares = _is_of_error(question)
    plain = unawares or _is_of_wrong(question) or question.sense == "know"
    either = question.intent is Intent.ASK_CHOICE or question.part.said(Slot.NEGATION)
    return bool(deed.incriminatory) != unawares if question.polar and plain and not either else None
