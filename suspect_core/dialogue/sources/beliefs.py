"""What he knows, believes or has heard: facts that a question, or its topic, calls for."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from suspect_core.case.model import Fact, Kind
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.habits import says
from suspect_core.dialogue.sources.lines import Line, is_new, named_first, recite, written
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import synonyms
from suspect_core.english.sentences import continued
from suspect_core.english.tokens import split
from suspect_core.english.verbs import exact_classes
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.reading import QUESTIONS, Intent, Slot, Tone, Topic
from suspect_core.reader.asking import FITS, fit
from suspect_core.resources.wordlists import label, words
from suspect_core.speech.phrases import is_kind, name, sentence

WORD = 0.12  # of a question's fit, gained or lost by its verb or a noun
WARNING = "warning"  # the topic

_FACTS = {
    Topic.CULPRIT: ("suspicion",),
    Topic.HEARSAY: ("hearsay", "rumour"),
    Topic.AWARENESS: ("awareness",),
    Topic.PROCEDURE: ("procedure",),
}
_OF_ITS_SOURCE = (Topic.INFORMANT, Topic.CERTAINTY, Topic.SIGHT, Topic.VANTAGE)


def belief(question: Question, mind: Mind) -> Said | None:
    if question.intent not in QUESTIONS | {Intent.WHY_NOT, Intent.DOUBT}:
        return None
    sources = (_source, _warning, _foreseen, _on_topic)
    return next(filter(None, (source(question, mind) for source in sources)), None)


def _warning(question: Question, mind: Mind) -> Said | None:
    """Whom he told, or who told him, whichever verb the question has for it."""
    said, world = stems(question.part.text), mind.world
    talked = question.verb in words("verbs", "talking") and "about" in said
    raised = (
        talked or question.verb in words("verbs", "raising") or question.topic is Topic.REPORTED
    )
    asks = question.intent in (Intent.VERIFY, Intent.ASK_WHO, Intent.ASK_DOER)
    more = question.part.said(Slot.VERB)[1:] or question.strangers  # "Who called the police?"
    asks = asks and (question.polar or not more)
    if not (raised and asks) or question.timed or any(r.name for r in question.strangers):
        return None
    doer = question.intent is Intent.ASK_DOER and question.part.auxiliary not in ("did", "have")
    his = not (question.subject or question.passive or doer)
    people = {each.ids[0] for each in question.of_kind(Kind.PERSON, world)}
    things = [each for each in question.of_kind(Kind.THING, world) if not each.pointer]
    for line, _ in _facts(mind):
        fits = line.fact and line.fact[1] == WARNING and line.text.startswith("I ") == his
        fits = fits and people <= {*line.entities, world.suspect}
        others = (each for each in things if each.head not in stems(line.text))
        if fits and all(_around(line, mind).intersection(each.ids) for each in others):
            return recite([line], mind)
    return None


def _around(line: Line, mind: Mind) -> set[str]:
    """The entities in all that he says of the same one."""
    key = line.fact[0] if line.fact else None
    alike = (each for each, _ in _facts(mind) if each.fact and each.fact[0] == key)
    return {entity for each in alike for entity in each.entities}


def _foreseen(question: Question, mind: Mind) -> Said | None:
    """A name makes any two questions alike, so it only rules out those that lack it."""
    world, fitting = mind.world, []
    if question.part.tone is Tone.ACCUSING or question.verb in words("verbs", "grave"):
        return None
    part = replace(question.part, text=_nameless(question.part.text, world))
    for line, fact in _facts(mind):
        if fact.asked and _has_the_names(question, line, " ".join(fact.asked), world):
            ways = [_nameless(way, world) for way in fact.asked]
            score = fit(part, [way for way in ways if _is_of_the_same(part.text, way)])
            fitting.append((score + _word_fit(question, f"{' '.join(ways)} {line.text}"), line))
    score, best = max(fitting, key=lambda pair: pair[0], default=(0.0, None))
    return prose.answer_with(best, question, mind) if best and score >= FITS else None


def _is_of_the_same(text: str, way: str) -> bool:
    """“What were you wearing?” is not “what was he wearing?”, nor is anyone one person."""
    asked, own = (set(split(each)) & {"you", "them", "anyone"} for each in (text, way))
    return ("anyone" in asked) == ("anyone" in own) and (asked, own) != ({"you"}, {"them"})


def _has_the_names(question: Question, line: Line, ways: str, world: World) -> bool:
    known, said = {*line.entities, *lexicon_of(world).within(ways)}, stems(ways)
    named = [each for each in question.nouns if not each.pointer and (each.ids or each.name)]
    named += [r for r in question.of_kind(Kind.PERSON, world) if r.pointer in ("he", "she")]
    return all(each.head in said or known.intersection(each.ids) for each in named)


def _nameless(text: str, world: World) -> str:
    """With one word for every name and pronoun, and one for "anyone" and its like."""
    proper = {w.lower() for e in world.entities.values() for w in e.speech.split() if w.istitle()}
    kept = []
    for word in (each for each in split(text) if each[:1].isalnum()):
        pronoun = label("pronouns", word)
        named = word.partition("'")[0] in proper or pronoun in ("he", "she", "it", "they")
        kept.append("them" if named else "anyone" if pronoun == "someone" else word)
    return " ".join(word for word, _ in groupby(kept)) + "?"


def _word_fit(question: Question, written: str) -> float:
    """To forge a note is not to check it, however alike the two questions are."""
    known = stems(written)
    strange = any(known.isdisjoint((r.head, *synonyms(r.head))) for r in question.strangers)
    if not question.verb or question.sense in ("be", "do", "have"):
        return -WORD * strange
    alike = (verb for each in exact_classes(question.verb) for verb in each.same)
    has_it = not known.isdisjoint(verb.split()[0] for verb in (question.verb, *alike))
    return WORD * (has_it - (not has_it) - strange)


def _on_topic(question: Question, mind: Mind) -> Said | None:
    """“Whom do you suspect?” names nobody, so the fact may be about anyone."""
    topic, about = question.topic, {*question.entities}
    if topic not in _FACTS or any(each.name for each in question.strangers):
        return None
    if topic is Topic.CULPRIT and (mind.confessed or (question.polar and not question.referents)):
        return None
    other = prose.best(question, (), mind) if topic is Topic.PROCEDURE else None
    if other and other.bearing >= prose.UNAIDED:
        return None
    lines = [line for line, fact in _facts(mind) if _is_on(question, line, fact, mind.world)]
    best = max(lines, key=lambda e: (len(about & {*e.entities}), is_new(e, mind)), default=None)
    if best is None or best.fact is None:
        return None
    if best.fact[0] in about and question.polar:
        return prose.answer_with(best, question, mind)
    return recite([best if best.fact[0] in about else _with_its_name(best, mind)], mind)


def _is_on(question: Question, line: Line, fact: Fact, world: World) -> bool:
    """A question on one person gets no view of another."""
    topic, (key, heading) = question.topic, line.fact or ("", "")
    if heading not in _FACTS[topic] and not (topic is Topic.HEARSAY and fact.heard_from):
        return False
    people = {each.ids[0] for each in question.of_kind(Kind.PERSON, world)}
    return topic is Topic.PROCEDURE or not people or key in people


def _with_its_name(line: Line, mind: Mind) -> Line:
    """In "I heard that she's in debt", nobody has said who."""
    world, named = mind.world, named_first(line, mind.world)
    key = line.fact[0] if line.fact else world.suspect
    other = key != world.suspect and is_kind(key, Kind.PERSON, world)
    if not other or key in lexicon_of(world).within(named.text):
        return named
    return replace(line, text=continued(says("as for", name=name(key, world)), line.text))


def _source(question: Question, mind: Mind) -> Said | None:
    """Of hearsay that he has just passed on, or that the question names."""
    asks_who = question.intent in (Intent.ASK_DOER, Intent.ASK_WHO, Intent.ASK_WHERE)
    told = asks_who and question.verb in words("verbs", "passing on")
    if not told and question.topic not in _OF_ITS_SOURCE:
        return None
    for line, fact in _facts(mind):
        just_said = any(line.text[1:] in text for text in mind.context.last_lines)
        if fact.heard_from and just_said and {*question.entities} <= {*line.entities}:
            text = sentence(
                says("heard from", mind.wording_seed, name=name(fact.heard_from, mind.world))
            )
            return Said(
                text,
                Act.ANSWER,
                named=(fact.heard_from,),
                source=Source.PROSE,
                to_hand=(line.text,),
            )
    return None


def is_a_clue(line: Line, mind: Mind) -> bool:
    """Whether it is a warning, a suspicion, or a fact for which the writer gave questions."""
    key, heading = line.fact or ("", "")
    asked = key and mind.world.entities[key].facts[heading].asked
    return bool(asked) or heading in (WARNING, *_FACTS[Topic.CULPRIT])


def _facts(mind: Mind) -> list[tuple[Line, Fact]]:
    entities = mind.world.entities
    return [(e, entities[e.fact[0]].facts[e.fact[1]]) for e in written(mind) if e.fact]
