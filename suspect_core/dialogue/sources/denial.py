"""What his story would hold and does not, he denies."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import SURE, Question
from suspect_core.dialogue.search.deeds import is_definite
from suspect_core.dialogue.search.nouns import MOVING
from suspect_core.dialogue.sources.lines import recite, written
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.dialogue.sources.relevance import OF_EVENTS, asks_whose
from suspect_core.english.inflection import past, stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import continued, sentences
from suspect_core.english.verbs import class_of, meanings
from suspect_core.moves.move import Act, Move, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Answer, Condition, Focus, Operator
from suspect_core.resources.wordlists import words
from suspect_core.speech import denials
from suspect_core.speech.aloud import as_subject, pronoun
from suspect_core.speech.phrases import sentence, short_denial, turned

_WITH_OTHERS = (Topic.SIGHT, Topic.CROWD, Topic.PHONE, Topic.CONVERSATION, Topic.PAY, Topic.MONEY)
_OF_A_TIME = (Intent.ASK_WHERE, Intent.ASK_DOING)
_ELSE = {Focus.AGENT: "nobody else", Focus.PLACE: "nowhere else"}


def is_closed(question: Question, move: Move, mind: Mind) -> bool:
    """Whether the question is of the kind that a case would settle."""
    if question.intent is Intent.ACCUSE or (move.accusing and not question.present):
        return not _has_said_so(question, mind)
    if question.intent is Intent.ASK_AMOUNT or _has_said_so(question, mind):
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


def _has_said_so(question: Question, mind: Mind) -> bool:
    """Whether a sentence of his own holds the deed, or he has owned up to all that he was shown."""
    if question.sense or question.subject or (question.timed and question.polar):
        return False
    grave = question.verb in words("verbs", "grave")
    crime = mind.crime if mind.confessed and (grave or not question.polar) else None
    loot = (*crime.themes, *crime.agents) if crime else ()
    if mind.confessed and question.verb in stems(mind.heard) & words("verbs", "grave"):
        return True
    if not {*loot}.isdisjoint(question.entities) and not class_of(question.verb).parts_with:
        return True
    owned = stems(" ".join(text for _, text in mind.confessions)) if mind.confessed else ()
    if class_of(question.verb).name == "steal" and any(r.head in owned for r in question.strangers):
        return True
    if (
        mind.confessed
        and not question.of_kind(Kind.PERSON, mind.world)
        and _owned_up(question, mind)
    ):
        return True
    asked = {question.verb.split()[0], *(r.head for r in question.nouns if not r.pointer)}
    texts = [line.text for line in written(mind) if not (line.is_reason or is_negated(line.text))]
    texts += sentences(mind.heard) if mind.confessed and not question.polar else []
    return (len(asked) > 1 or not question.polar) and any(asked <= stems(each) for each in texts)


def _owned_up(question: Question, mind: Mind) -> bool:
    """A thing that only his confession names is part of it, whatever he is said to have done."""
    crime = mind.crime
    if question.of_kind(Kind.PERSON, mind.world):
        return False
    told = [e.text for e in written(mind) if crime and (e.event == crime.id or e.is_reason)]
    said = stems(" ".join(told))
    things = [each for each in question.nouns if not each.pointer]
    idle = (not select([Condition(Operator.EQUAL, values=r.ids)], mind.world) for r in things)
    return any(each.head in said and unused for each, unused in zip(things, idle, strict=True))


def admitted(question: Question, mind: Mind) -> Said | None:
    """What a confession of his has already said of the deed, where he would have denied it."""
    if not question.polar or question.timed or question.subject or question.negated:
        return None
    deeds = {key for key, _ in mind.confessions}
    verbs = {question.verb, *class_of(question.verb).same}
    heads = {each.head for each in question.nouns if not each.pointer}
    for line in (each for each in written(mind) if each.event in deeds):
        said = stems(line.text)
        named = heads <= said and {*question.entities} <= {*line.entities}
        if verbs & said and named and not is_negated(line.text):
            return recite([line], mind)
    return None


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
