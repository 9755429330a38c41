"""What his own words and deeds already grant, he does not deny in other words."""

from __future__ import annotations

from collections.abc import Set
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.lines import Line, recite, written
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import contains, sentences
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Move, Said, Source
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import listed, table, words
from suspect_core.speech.draft import DEED
from suspect_core.speech.phrases import sentence

_TABLE = "implications"


def has_said_so(question: Question, mind: Mind) -> bool:
    """Whether a sentence of his own holds the deed, or he has owned up to all that he was shown."""
    if not (question.polar or question.timed) and _in_other_words(question, mind):
        return True
    if question.sense or question.subject or (question.timed and question.polar):
        return False
    if mind.confessed and _is_of_the_crime(question, mind):
        return True
    asked = {question.verb.split()[0], *(r.head for r in question.nouns if not r.pointer)}
    texts = [line.text for line in written(mind) if not (line.is_reason or is_negated(line.text))]
    texts += sentences(mind.heard) if mind.confessed and not question.polar else []
    return (len(asked) > 1 or not question.polar) and any(asked <= stems(each) for each in texts)


def _is_of_the_crime(question: Question, mind: Mind) -> bool:
    """Its loot or victim, or a thing that only his confession names, whatever the verb."""
    crime, grave = mind.crime, question.verb in words("verbs", "grave")
    loot = {*crime.themes, *crime.agents} if crime and (grave or not question.polar) else set()
    if loot.intersection(question.entities) and not class_of(question.verb).parts_with:
        return True
    told = [e.text for e in written(mind) if crime and (e.event == crime.id or e.is_reason)]
    things = (r for r in question.nouns if not r.pointer and r.head in stems(" ".join(told)))
    idle = any(not select([Condition(Operator.EQUAL, values=r.ids)], mind.world) for r in things)
    people = question.of_kind(Kind.PERSON, mind.world)
    return (idle and not people) or (grave and question.verb in stems(mind.heard))


def admitted(question: Question, mind: Mind) -> Said | None:
    """What he has already said of the deed, where he would have denied it."""
    if question.timed or question.negated:
        return None
    if question.polar and question.verb == "lie" and mind.caught and not question.entities:
        return replace(mind.stance("lied"), agrees=True)
    lines = _confessed(question, mind)
    if question.polar or question.intent is Intent.ASK_WHY:
        lines += _in_other_words(question, mind)
    return recite(lines[:1], mind) if lines else None


def _confessed(question: Question, mind: Mind) -> list[Line]:
    """Sentences with the deed, or with a room for which the case has no name."""
    room = question.sense in ("be", "go") and any(r.slot in PLACES for r in question.strangers)
    named_deed = question.polar and (
        not question.sense or any(not r.pointer for r in question.nouns)
    )
    deeds = dict(mind.confessions) if (room or named_deed) and not question.subject else {}
    verbs = {"i"} if room else {question.verb, *class_of(question.verb).same}
    verbs |= words("verbs", "putting") if verbs & {"hide", "discard"} else set()
    heads = {each.head for each in question.nouns if not each.pointer}
    told = (e for e in written(mind) if e.event in deeds and not is_negated(e.text))
    named = (e for e in told if {*question.entities} <= {*e.entities})
    return [e for e in named if verbs & stems(e.text) and heads <= stems(e.text)]


def _in_other_words(question: Question, mind: Mind) -> list[Line]:
    """“He let me go” says that he was sacked, and that he left."""
    people = {each.ids[0] for each in question.of_kind(Kind.PERSON, mind.world)}
    quits = question.sense == "leave" and not (question.polar or mind.context.last_events)
    meant = quits or (people and not question.sense)
    phrases = _row("told as", {question.verb}) if meant else ()
    needed = {each.head for each in question.having(Slot.OBJECT) if not (each.ids and people)}

    def tells(text: str) -> bool:
        astray = is_negated(text) or (question.subject and text.startswith("I "))
        return not astray and any(contains(text, each) for each in phrases)

    lines = (e for e in written(mind) if people <= {*e.entities} and needed <= stems(e.text))
    return [line for line in lines if any(map(tells, sentences(line.text)))] if phrases else []


def entailed(question: Question, move: Move, mind: Mind) -> Said | None:
    """A step that one of his deeds cannot have been done without."""
    narrowed = question.part.said(Slot.PICK, Slot.QUALITY, Slot.EXCLUDED, Slot.REASON)
    if question.intent not in (Intent.VERIFY, Intent.ASSERT) or question.present or narrowed:
        return None
    world, span = mind.world, move.gist.span
    events = (e for e in world.events if not question.timed or (span and e.span.overlaps(span)))
    event = next((e for e in events if world.attends(e) and _is_step(question, e, world)), None)
    if event is None:
        return None
    draft, used = mind.telling(*question.entities), {*event.manners} & {*question.entities}
    text = sentence(draft.clause(event, (*DEED, *[Role.MANNER] * bool(used))))
    if not question.negated:
        did = question.part.auxiliary == "did" and not question.subject
        text = mind.line("yes did") if did and event.id in mind.ground.deeds else f"Yes. {text}"
    return replace(draft.said(text), source=Source.INFERENCE, agrees=not question.negated)


def _is_step(question: Question, event: Event, world: World) -> bool:
    kind, subject = {event.action, class_of(event.action).name}, question.subject
    named, company = {*question.entities}, {*world.company(event)}
    means = stems(" ".join(world.entities[key].speech for key in event.manners))
    steps = _row("means", means) | _row("steps", kind) if event.subject == world.suspect else set()
    steps |= words(_TABLE, "any means") if named & {*event.manners} else set()
    steps |= words(_TABLE, "company") if named and named <= company - {*event.themes} else set()
    if subject:
        other = subject.ids and subject.ids[0] in event.agents and event.subject == world.suspect
        steps = _row("other steps", kind) if other else set()
    cast = {*company, *event.themes, *event.manners, *world.around(event.place)}
    tied = named or (question.nouns and (event.incriminatory or company & {*event.themes}))
    fits = (r.ids[0] in cast if r.ids else r.head in steps for r in question.nouns)
    return question.verb in steps and bool(tied) and all(fits)


def _row(section: str, keys: Set[str]) -> set[str]:
    rows = (text for key, text in table(_TABLE)[section].items() if keys & {*listed(key)})
    return {word for text in rows for word in listed(text)}
