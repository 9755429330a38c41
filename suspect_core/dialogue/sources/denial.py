"""What his story would hold and does not, he denies."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.sources.closure import concerns_him
from suspect_core.dialogue.sources.relevance import OF_EVENTS
from suspect_core.english.inflection import past, stems
from suspect_core.english.sentences import continued
from suspect_core.english.tokens import split
from suspect_core.moves.move import Act, Move, Said
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.model import Answer, Focus, Operator
from suspect_core.resources.wordlists import words
from suspect_core.speech import denials
from suspect_core.speech.aloud import as_subject, pronoun
from suspect_core.speech.phrases import sentence, short_denial, turned

_OF_A_TIME = (Intent.ASK_WHERE, Intent.ASK_DOING)
_ELSE = {Focus.AGENT: "nobody else", Focus.PLACE: "nowhere else"}


def blank(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """For a time that his story does not reach."""
    if (
        answer.events
        or question.topic not in OF_EVENTS
        or question.subject
        or question.intent is Intent.ASK_DOER
        or not (question.timed or (question.intent in _OF_A_TIME and not question.nouns))
    ):
        return None
    if question.polar and question.of_kind(Kind.THING, mind.world):
        return None
    draft = mind.draft(move, answer)
    text = denials.blank(draft, question.polar)
    return replace(draft.said(text, Act.UNKNOWN), denies=True) if text else None


def denied(question: Question, move: Move, answer: Answer, mind: Mind) -> Said | None:
    """Only on a reading that he is sure of."""
    if question.part.confidence < SURE:
        return None
    draft = mind.draft(move, answer)
    other_deed = answer.missed and answer.missed.role is Role.ACTION and not move.gist.span
    loose = question.verb in words("verbs", "vague") and not (question.sense or question.timed)
    correction = "" if other_deed or loose else denials.correction(draft)
    if question.intent is Intent.ASK_CHOICE:
        slots = [each.slot for each in question.nouns]
        deeds = question.part.said(Slot.VERB)[1:] and not mind.confessed
        if len(set(slots)) == len(slots) and not deeds:
            return None
        text = f"{mind.line('not so' if question.subject else 'neither')} {correction}"
    elif question.polar:
        text = _no(question, move, correction, mind)
    else:
        text = f"{_false_premise(question, move, answer, mind)} {correction}"
    act = Act.ANSWER if question.polar or _asks_else(answer) else Act.UNKNOWN
    return replace(draft.said(text.strip(), act), denies=True, agrees=question.negated)


def _no(question: Question, move: Move, correction: str, mind: Mind) -> str:
    gist = move.gist
    if question.intent is Intent.ACCUSE:
        return mind.line("innocent")
    if correction.startswith("That was"):
        if question.part.said(Slot.PICK) or question.part.auxiliary in ("have", "had"):
            return mind.line("only time")
        return f"{mind.line('not then')} {correction}"
    if correction:
        return continued("No,", correction)
    subject, auxiliary = question.subject, question.part.auxiliary
    if subject and subject.pointer == "someone":
        return mind.line("no nobody")
    if gist.subject != "I" and concerns_him(question):  # he would know what was done to him
        doers = (mind.world.entities[key] for key in (subject.ids if subject else ()))
        who = next((as_subject(pronoun(each)) for each in doers), "")
        return mind.line("no way" if who else "no have", denial=short_denial(auxiliary, who))
    if gist.subject != "I":
        return mind.line("not so")
    if mind.in_full and gist.rest:
        verb = "wasn't" if gist.verb == "be" else f"didn't {turned(gist.verb)}"
        return sentence(f"I {verb} {gist.rest}")
    who = "it" if split(move.text)[:2] == ["was", "it"] else "I"
    if who == "it" or auxiliary == "had":
        return mind.line("no way", denial=short_denial(auxiliary, who))
    perfect = auxiliary in ("have", "has") or "been" in move.text.split()
    state = gist.verb == "be" or auxiliary == "were"
    key = "no have" if perfect else "no was" if state else "no did"
    text = mind.line("no crime" if gist.verb in words("verbs", "grave") else key)
    known = lexicon_of(mind.world).words | stems(mind.heard)
    unknown = any(
        r.name and r.head not in known and r.slot not in PLACES for r in question.strangers
    )
    return f"{text} {mind.line('strange name')}" if unknown else text


def _asks_else(answer: Answer) -> bool:
    return any(each.operator is Operator.EXCEPT for each in answer.query.conditions)


def _false_premise(question: Question, move: Move, answer: Answer, mind: Mind) -> str:
    gist, focus = move.gist, answer.query.focus
    if _asks_else(answer) or (question.intent is Intent.ASK_ACCOUNT and not question.nouns):
        return mind.line(_ELSE.get(focus, "nothing else"))
    his = any(mind.world.entities[key].speech.startswith("my ") for key in question.entities)
    if focus is Focus.SUBJECT and his:
        return mind.line("nobody known")
    if gist.subject != "I" or focus is Focus.SUBJECT:
        return mind.line("no idea" if mind.confessed and not question.sense else "not mine")
    things = question.of_kind(Kind.THING, mind.world) or question.strangers
    if focus is Focus.AGENT and not things:
        return mind.line("nobody")
    if answer.missed and answer.missed.span:
        return mind.line("not then").removeprefix("No, ").capitalize()
    if focus is Focus.TIME and question.pick == -1 and not (question.timed or question.strangers):
        return mind.line("not lately")  # his story covers days, and the question his whole life
    if not question.nouns and question.part.said(Slot.TIME):  # beyond the ends of his story
        return mind.line("no more")
    if gist.verb == "be":
        if question.of_kind(Kind.PLACE, mind.world):
            return mind.line("not there")
        if question.intent is Intent.ASK_WHAT and question.nouns:
            return mind.line("strange thing")
        return mind.line("was not" if question.nouns else "never happened")
    if question.strangers or question.nouns[1:] or question.having(Slot.SOURCE) or not gist.rest:
        return mind.line("did not")
    named = (mind.world.entities[key] for key in question.entities)
    him = next((pronoun(each) for each in named if each.gender and each.speech == gist.rest), "")
    return sentence(f"I never {turned(past(gist.verb))} {him or gist.rest}")
