"""His stance: what he says to challenges, and his opinions. It follows from what was said aloud."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Kind, Role
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import everyday, prose
from suspect_core.dialogue.sources.lines import (
    as_sentence,
    is_stale,
    recite,
)
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import fingerprint
from suspect_core.moves.move import Act, Said, Told
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.resources.wordlists import among, words
from suspect_core.speech.phrases import sentence
from suspect_core.speech.sentences import narrate

_BECAUSE = "It was because "
_DOUBTS = (Intent.DOUBT, Intent.WHY_NOT, Intent.EXPLAIN)


def willing(question: Question, mind: Mind) -> Said | None:
    """“Will you sign a statement?”"""
    asks = question.polar and question.part.auxiliary in ("will", "would") and not question.subject
    return mind.stance("willing") if asks and question.verb in words("verbs", "attesting") else None


def challenged(question: Question, events: Sequence[Event], mind: Mind) -> Said:
    """`events` are those that the challenge is about, if any."""
    intent = question.intent
    if intent is Intent.WHY_NOT and _asks_what_stopped_him(question):
        return mind.stance("sleepless" if question.topic is Topic.SLEEP else "unable")
    if mind.caught and _says_that_he_lied(question):
        return mind.stance("lied")
    if intent in _DOUBTS:
        lengthy = bool(question.part.said(Slot.LENGTH)) and intent is Intent.DOUBT
        return mind.stance("doubt length" if lengthy else intent.value, Act.SOCIAL)
    if intent is Intent.REMARK:
        own = any(map(mind.world.attends, events)) and question.entities
        return mind.stance("remark own" if own else "remark", Act.SOCIAL)
    if intent is Intent.BAIT:
        been = any(mind.world.attends(event) for event in events) and question.entities
        return mind.stance("bait been" if been else "bait")
    return mind.stance(intent.value, Act.SOCIAL if intent is Intent.SUMMARY else Act.ANSWER)


def _says_that_he_lied(question: Question) -> bool:
    """And does not ask why."""
    said, past = stems(question.part.text), question.part.auxiliary == "were"
    lied = question.intent is Intent.WHY_LIE or (question.intent is Intent.DOUBT and past)
    return lied and "lie" in said and not any(among(word, "question words") for word in said)


def _asks_what_stopped_him(question: Question) -> bool:
    """“Why couldn't you?”, which unlike “why couldn't you have?” is no reproach."""
    said = stems(question.part.text)
    could = question.part.auxiliary == "could" and "have" not in said and "just" not in said
    return "why" in said and (could or "unable" in said or question.topic is Topic.SLEEP)


def asks_his_theory(question: Question, mind: Mind) -> bool:
    """“How do you think it was done?”, to one who has not confessed."""
    said = question.part.text.lower()
    guess = any(f"you {verb} " in said for verb in words("verbs", "supposing"))
    guess = guess and not any(f" {each} " in said for each in ("think of", "think about"))
    anyone = question.subject is not None and question.subject.pointer == "someone"
    guess = guess or (anyone and question.part.auxiliary in ("would", "could"))
    loot = mind.crime.themes if mind.crime else ()
    done = question.passive and not {*loot}.isdisjoint(question.entities)
    done = done or bool(
        mind.crime and question.subject and mind.crime.id in question.subject.events
    )
    asks = question.intent in (Intent.ASK_HOW, Intent.EXPLAIN) or (
        guess and question.intent in (Intent.ASK_WHAT, Intent.HYPOTHETICAL)
    )
    return asks and (guess or done) and not mind.confessed


def theory(question: Question, mind: Mind) -> Said | None:
    if not asks_his_theory(question, mind):
        return None
    found = prose.best(question, (), mind) if question.intent is Intent.ASK_HOW else None
    sure = found and found.bearing >= prose.UNAIDED
    key = mind.staged(f"theory {question.intent.value}", "theory")
    return recite([found.line], mind) if found and sure else mind.stance(key)


def disowned(question: Question, mind: Mind) -> Said | None:
    """Of a thing that was only ever part of a story that he has given up."""
    heads = {each.head for each in question.nouns if not each.pointer}
    world = mind.world
    standing = " ".join(narrate(event, world) for event in world.events) if mind.withdrawn else ""
    invented = (stems(" ".join(mind.withdrawn)) - stems(standing)) & heads
    things = {r.head for r in question.nouns if r.kind(world) not in (Kind.PERSON, Kind.PLACE)}
    asks = question.polar or question.intent in (*_DOUBTS, Intent.STILL_STORY)
    fits = asks and not question.present and not question.period.timings
    return mind.stance("made it up") if fits and invented & things else None


def granted(told: Said | None, question: Question, mind: Mind) -> Said:
    """To proof that he is not shown. What his story holds anyway, he has no need to dispute."""
    return (
        told
        if told and question.entities and question.part.said(Slot.VERB, Slot.PLACE)
        else mind.stance("bluff")
    )


def untold_reason(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """A reason for the deed in doubt that he has not yet given."""
    world, context = mind.world, mind.context
    for event in [each for each in events if each.subject == world.suspect][:2]:
        untold = (r for r in event.reasons[:1] if r not in context.last_reasons)
        if reason := next((r for r in untold if fingerprint(r) not in context.recited), None):
            lead = mind.line("doubt lead" if question.intent is Intent.DOUBT else "explain lead")
            told = (Told(event.id, (Role.REASON,)),)
            text = as_sentence(reason)
            if " of " not in text[: len(_BECAUSE) + 3]:  # nobody asked why
                text = sentence(text.removeprefix(_BECAUSE))
            return Said(f"{lead} {text}", Act.ANSWER, told, recited=(reason,))
    return None


def justified(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """He meets doubt with whatever he has not yet said for himself."""
    if question.intent not in _DOUBTS:
        return None
    # A reason meets doubt of the deed, and not of how long it took or what he failed to notice.
    pointed = any(question.verb == event.action for event in events)
    pointed = (pointed or question.topic is Topic.MOTIVE) and question.intent is not Intent.WHY_NOT
    if pointed and (reason := untold_reason(question, events, mind)):
        return reason
    found = prose.best(question, events, mind, everyday.details(question, events, mind))
    if (
        found
        and found.bearing > prose.CERTAIN
        and question.nouns
        and not is_stale(found.line, mind)
    ):
        return recite([found.line], mind)
    return None
