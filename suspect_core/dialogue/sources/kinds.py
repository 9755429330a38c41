"""Whether a sentence holds the kind of thing asked for: a sum, a time, a person, a reason."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from suspect_core.case.model import Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.lines import Line
from suspect_core.dialogue.sources.polarity import is_negated
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.numbers import number_words
from suspect_core.english.sentences import content, words
from suspect_core.moves.reading import Intent, Topic
from suspect_core.resources.wordlists import listed, table

WHYS = (Intent.ASK_WHY, Intent.WHY_NOT, Intent.EXPLAIN)
_OPEN = (Intent.ASK_WHAT, Intent.ASK_HOW, Intent.ASK_WHERE)
FIGURES = (Intent.ASK_AMOUNT, Intent.ASK_COUNT, Intent.ASK_WHEN, Intent.ASK_UNTIL)
NAMING = (Intent.ASK_WHO, Intent.ASK_DOER)
POINTED = (*FIGURES, *NAMING, Intent.ASK_WHERE)


def has_the_kind(line: Line, question: Question, mind: Mind) -> bool:
    intent, said = question.intent, {*words(line.text), *stems(line.text)}
    echoes = intent in _OPEN and content(line.text) <= content(question.part.text)
    if echoes or _is_another_sum(line, question):
        return False
    if intent in NAMING:
        return bool(said & _signs("person")) or _names_someone(line, question, mind)
    figure = any(word in number_words() or word[0].isdigit() for word in said)
    wanted = filter(None, map(_signs, _kinds(line, question)))
    return (figure and intent in FIGURES) or all(said & each for each in wanted)


def _kinds(line: Line, question: Question) -> Iterator[str]:
    """The names of the lists, of each of which the sentence must have a word."""
    intent, (*_, before, last) = question.intent, ("", "", *words(question.part.text))
    yield intent.value
    if intent in _OPEN or question.topic is Topic.FUTURE:
        yield question.topic.value
    if intent is Intent.ASK_WHAT and question.verb:  # "With what?", "What did you hit him with?"
        yield f"what {before if last == 'what' else last}"
        yield f"what {question.verb}"
    retells = question.verb in stems(line.text) and not is_negated(line.text)
    if intent is Intent.ASK_HOW and retells:
        yield "manner"
    if intent in WHYS and (retells or line.event) and not line.is_reason:
        yield "reason"


@cache
def _signs(kind: str) -> frozenset[str]:
    return frozenset(listed(table("kinds")["signs"].get(kind, "")))


def _is_another_sum(line: Line, question: Question) -> bool:
    """What he owes is not what he earns, nor what a thing is worth."""
    sums = [frozenset(listed(row)) for row in table("kinds")["sums"]]
    asked = [each for each in sums if each & stems(question.part.text)]
    told = [each for each in sums if each & stems(line.text) and not line.is_reason]
    return bool(asked and told) and not question.polar and {*asked}.isdisjoint(told)


def _names_someone(line: Line, question: Question, mind: Mind) -> bool:
    """Other than whoever the question names."""
    lexicon, later = lexicon_of(mind.world), line.text.split()[1:]
    keys = {*lexicon.within(line.text)} - {*question.entities}
    nouns = content(line.text) - content(question.part.text) - _signs("ask_when")
    return (
        any(mind.world.entities[key].kind is Kind.PERSON for key in keys)
        or any(category(word) == "person" for word in nouns)
        or any(word[0].isupper() and content(word) & nouns - lexicon.words for word in later)
        or (question.intent is Intent.ASK_DOER and "i" in stems(line.text))
    )
