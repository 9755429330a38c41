"""He has nothing to answer from. He says so in a way that fits the question, and claims nothing."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.pointers import PERSONAL
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.search.deeds import is_definite
from suspect_core.dialogue.search.scopes import is_bare
from suspect_core.dialogue.sources.background import ask_them
from suspect_core.dialogue.sources.closure import concerns_him
from suspect_core.dialogue.sources.witness import sighting
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Move, Said, SpeechAct
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.resources.wordlists import words
from suspect_core.speech.phrases import short_denial

_ABOUT = (Intent.ASK_ABOUT, Intent.ASK_ACCOUNT)


def stranger(question: Question, mind: Mind) -> Said | None:
    """Of someone whom his story does not hold."""
    names = [each for each in question.strangers if each.name and each.slot is not Slot.PLACE]
    lexicon = lexicon_of(mind.world)
    if not names or names[0].head in lexicon.words or lexicon.within(names[0].said):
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
        denial = replace(mind.nothing("never happened"), agrees=False)
        return mind.nothing("no more") if onward else denial
    if context.last_lines or question.present or not is_bare(question):
        return None
    return mind.stance("ask thing" if loose else "ask time", Act.CLARIFY)


def nothing(question: Question, happened: bool, mind: Mind) -> Said:
    """`happened` if the question is about an event of his that lacks what is asked for."""
    world, intent, subject = mind.world, question.intent, question.subject
    if question.part.confidence < SURE / 2:
        return mind.stance("ask again", Act.CLARIFY)
    to_him = concerns_him(question)
    heads = {each.head for each in question.nouns if not each.pointer}
    own = any(heads & stems(text) for text in mind.context.last_lines) or happened
    if intent in _ABOUT and question.nouns:
        if own or (heads & lexicon_of(world).words and not question.entities):
            return mind.nothing("no more")
        little = "little to tell" if question.entities else "strange thing"
        return mind.nothing("only told" if heads & stems(mind.heard) else little)
    seen = None if to_him or question.present else sighting(mind)
    if seen and {seen.subject, seen.place, *seen.themes, *seen.manners} & {*question.entities}:
        return mind.nothing("unseen")
    if subject and subject.kind(world) is Kind.PERSON and not to_him:
        return ask_them(world.entities[subject.ids[0]], mind)
    slots = [each.slot for each in question.nouns]
    alternatives = intent is Intent.ASK_CHOICE and (len({*slots}) < len(slots) or not question.verb)
    if question.polar and not alternatives:
        return _yes_or_no(question, to_him, mind)
    if intent is Intent.ASK_HOW and question.part.said(Slot.QUALITY):  # "How heavy was it?"
        return mind.nothing("no ask_what")
    faring = question.verb in ("", "go", "do") and not question.nouns[1:]
    if intent is Intent.ASK_HOW and question.present and subject and faring:
        return mind.stance("all right" if question.entities and not question.verb else "so so")
    if intent is Intent.ASK_DURATION and question.present and subject is None:
        return mind.stance("a good while")
    his = (subject is None or to_him) and intent is not Intent.ASK_DOER
    if not his and not own and intent not in (Intent.ASK_AMOUNT, Intent.ASK_CHOICE):
        return mind.nothing("no idea")
    return mind.nothing(mind.staged(f"no {intent.value}") or "no more")


def _yes_or_no(question: Question, to_him: bool, mind: Mind) -> Said:
    subject, said = question.subject, question.part.said
    if mind.caught and _calls_it_untrue(question):
        return mind.stance("which was untrue")
    if question.intent in (Intent.ASSERT, Intent.QUOTE):
        return mind.nothing("unconfirmed")
    if subject and subject.pointer == "someone" and any(r.whose == "you" for r in question.nouns):
        return mind.stance("access his?")
    if subject and subject.ids and question.anchor and not (question.verb or mind.confessed):
        thing = subject.kind(mind.world) is Kind.THING  # "Was it there when you left?"
        return mind.inferred("not noticed" if thing else "not looked")
    if subject:  # "Is it sound?": a no would say much
        state = subject.definite and not question.verb and not question.nouns[1:]
        return mind.nothing("could be" if said(Slot.QUALITY) or state else "unsure")
    deed = is_definite(question.verb) or (question.part.auxiliary, question.sense) == ("did", "be")
    deed = deed or (question.part.auxiliary in ("did", "have") and _is_an_act(question))
    sure = (deed and question.part.confidence >= SURE) or question.sense in ("have", "go")
    if sure and question.nouns:  # nobody is unsure of what he owns, or of a deed that matters
        return mind.nothing("no way", denial=short_denial(question.part.auxiliary))
    if not (to_him or question.verb) and question.nouns:  # "Was there blood on it?"
        return mind.nothing("unsure")
    return mind.nothing("not really" if question.present or not question.verb else "not recalled")


def _calls_it_untrue(question: Question) -> bool:
    """“So the walk was rubbish?”, and not "was it lying there?" or "did you burn the rubbish?"."""
    signs = words("nouns", "falsehoods")
    if question.verb:
        return question.verb in signs and not question.subject
    return not signs.isdisjoint(stems(question.part.text))


def _is_an_act(question: Question) -> bool:
    """He may forget what he saw, thought or said, but not what he did."""
    return bool(question.verb) and question.verb not in words("verbs", "forgettable")
