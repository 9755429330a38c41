"""What his story would hold and does not, he denies."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.sources.relevance import OF_EVENTS
from suspect_core.english.inflection import past, stems
from suspect_core.english.sentences import continued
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
        text = f"{mind.line('neither')} {correction}"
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
    if gist.subject not in ("I", "anyone", "anybody") and "you" in stems(move.text):
        # He would know what was done to him.
        doers = (
            mind.world.entities[key] for key in (question.subject.ids if question.subject else ())
        )
        who = next((as_subject(pronoun(each)) for each in doers), "")
        denial = short_denial(question.part.auxiliary, who)
        return mind.line("no way", denial=denial) if who else mind.line("no have")
    if gist.subject != "I":
        return mind.line("no nobody" if gist.subject in ("anyone", "anybody") else "not so")
    if mind.in_full and gist.rest:
        return _in_full(move)
    perfect = question.part.auxiliary in ("have", "has")
    key = "no have" if perfect else "no was" if gist.verb == "be" else "no did"
    grave = gist.verb in words("verbs", "grave")
    text = mind.line("no crime" if grave else key)
    known = lexicon_of(mind.world).words | stems(mind.heard)
    unknown = any(
        r.name and r.head not in known and r.slot not in PLACES for r in question.strangers
    )
    return f"{text} {mind.line('strange name')}" if unknown else text


def _shortened(question: Question, move: Move, mind: Mind) -> str:
    """The question's phrases said back, with "him" or "there" for what it has just named."""
    rest = move.gist.rest
    for found in question.nouns:
        entity = mind.world.entities[found.ids[0]] if found.ids and found.definite else None
        if entity and entity.kind is Kind.PLACE and found.slot in (Slot.PLACE, Slot.GOAL):
            return "home" if rest == "home" else "there"
        if entity and entity.kind is Kind.PERSON and (word := pronoun(entity)):
            rest = rest.replace(entity.speech, word).replace(turned(found.said), word)
    return rest


def _in_full(move: Move) -> str:
    verb = "wasn't" if move.gist.verb == "be" else f"didn't {turned(move.gist.verb)}"
    return sentence(f"I {verb} {move.gist.rest}")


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
        return mind.line("not mine")
    if (
        focus is Focus.AGENT
        and not question.of_kind(Kind.THING, mind.world)
        and not question.strangers
    ):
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
    if (
        question.strangers
        or not gist.rest
        or len(question.nouns) > 1
        or question.having(Slot.SOURCE)
    ):
        return mind.line("did not")
    deed = f"{turned(past(gist.verb))} {_shortened(question, move, mind)}"
    return sentence(f"I never {deed}")
