"""He has nothing to answer from. He says so in a way that fits the question, and claims nothing."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.pointers import PERSONAL
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.search.scopes import is_bare
from suspect_core.dialogue.sources.background import ask_them
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Move, Said, SpeechAct
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.speech.phrases import short_denial

_ABOUT = (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT)


def stranger(question: Question, mind: Mind) -> Said | None:
    """Of someone whom his story does not hold."""
    names = [each for each in question.strangers if each.name and each.slot is not Slot.PLACE]
    if not names or names[0].head in lexicon_of(mind.world).words:
        return None
    if names[0].head in stems(mind.heard):
        return mind.nothing("only told")
    knows = question.polar and (question.sense == "know" or question.topic is Topic.RELATIONSHIP)
    return replace(mind.nothing("strange name" + "?" * knows), denies=True)


def asked_back(question: Question, move: Move, mind: Mind) -> Said | None:
    """Only where a person would have to ask."""
    context = mind.context
    loose = [each.pointer for each in question.nouns if each.pointer and not each.ids]
    if (
        question.period.timings
        and move.act is SpeechAct.INCOMPLETE
        and question.topic in (Topic.NONE, Topic.ALIBI)
    ):
        return mind.stance("ask day", Act.CLARIFY)
    if any(pointer in PERSONAL for pointer in loose) and not context.last_lines:
        return mind.stance("ask person", Act.CLARIFY)
    if move.act is not SpeechAct.INCOMPLETE or question.topic not in (Topic.NONE, Topic.ALIBI):
        return None
    if context.last_denied or (question.intent is Intent.ASK_HOW and not context.last_lines):
        onward = question.intent is Intent.ASK_MORE or question.part.said(Slot.TIME)
        return mind.nothing("no more" if onward else "never happened")
    if context.last_lines or question.present or not is_bare(question):
        return None
    return mind.stance("ask thing" if loose else "ask time", Act.CLARIFY)


def _would_know(question: Question) -> bool:
    """Nobody is unsure of what he owns, or of where he has been."""
    return question.sense in ("have", "go") and bool(question.nouns) and not question.negated


def nothing(question: Question, happened: bool, mind: Mind) -> Said:
    """`happened` if the question is about an event of his that lacks what is asked for."""
    world, intent = mind.world, question.intent
    if question.part.confidence < SURE / 2:
        return mind.stance("ask again", Act.CLARIFY)
    subject = question.subject
    to_him = "you" in stems(question.part.text)  # "What did she give you?"
    if subject and subject.kind(world) is Kind.PERSON and not to_him:
        return ask_them(world.entities[subject.ids[0]], mind)
    heads = {each.head for each in question.nouns if not each.pointer}
    own = any(heads & stems(text) for text in mind.context.last_lines) or happened
    if intent in _ABOUT and question.nouns:
        if own or (heads & lexicon_of(world).words and not question.entities):
            return mind.nothing("no more")
        if heads & stems(mind.heard) or question.entities:
            return mind.nothing("only told" if heads & stems(mind.heard) else "little to tell")
        return mind.nothing("strange thing")
    if question.polar and intent is not Intent.ASK_CHOICE:
        if intent in (Intent.ASSERT, Intent.QUOTE):
            return mind.nothing("unconfirmed")
        if (
            subject
            and subject.pointer == "someone"
            and any(r.whose == "you" for r in question.nouns)
        ):
            return mind.stance("access his?")
        his = subject is None
        if his and _would_know(question):
            return mind.nothing("no way", denial=short_denial(question.part.auxiliary))
        if not his and question.part.said(Slot.QUALITY):  # "Is it sound?": a no would say much
            return mind.nothing("could be")
        key = (
            "unsure"
            if not his
            else "not really"
            if question.present or not question.verb
            else "not recalled"
        )
        return mind.nothing(key)
    if intent is Intent.ASK_HOW and question.present and not question.entities and subject:
        return mind.stance("so so")
    if intent is Intent.ASK_DURATION and question.present and subject is None:
        return mind.stance("a good while")
    his = (subject is None or to_him) and intent is not Intent.ASK_DOER
    if not his and not own and intent not in (Intent.ASK_AMOUNT, Intent.ASK_CHOICE):
        return mind.nothing("no idea")
    return mind.nothing(mind.staged(f"no {intent.value}") or "no more")
