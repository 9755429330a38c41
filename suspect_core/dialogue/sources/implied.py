"""What his own words and deeds already grant, he does not deny in other words."""

from __future__ import annotations

from suspect_core.case.model import Kind
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.lines import recite, written
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.english.inflection import stems
from suspect_core.english.sentences import sentences
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Said
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import words


def has_said_so(question: Question, mind: Mind) -> bool:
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
