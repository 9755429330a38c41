"""Whether a sentence holds the kind of thing asked for: a sum, a time, a person, a reason."""

from __future__ import annotations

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
from suspect_core.resources.wordlists import words as wordlist

WHYS = (Intent.ASK_WHY, Intent.WHY_NOT, Intent.EXPLAIN)
_OPEN = (Intent.ASK_WHAT, Intent.ASK_HOW, Intent.ASK_WHERE)
FIGURES = (Intent.ASK_AMOUNT, Intent.ASK_COUNT, Intent.ASK_WHEN, Intent.ASK_UNTIL)


def has_the_kind(line: Line, question: Question, mind: Mind) -> bool:
    intent, said = question.intent, {*words(line.text), *stems(line.text)}
    topic = signs(question.topic.value) if intent in _OPEN else ()
    echoes = intent in _OPEN and content(line.text) <= content(question.part.text)
    if echoes or (topic and said.isdisjoint(topic)) or _is_another_sum(line, question):
        return False
    if intent in (Intent.ASK_WHO, Intent.ASK_DOER):
        return _names_someone(line, question, mind)
    if intent in FIGURES and any(word in number_words() or word[0].isdigit() for word in said):
        return True
    if intent in (Intent.ASK_WHEN, Intent.ASK_UNTIL, Intent.ASK_DURATION):
        dates = wordlist("grammar", "weekdays") | wordlist("grammar", "months")
        return bool(said & (dates | signs("time"))) or any(word[0].isdigit() for word in said)
    if intent is Intent.ASK_WHAT and (role := _role(question)):
        return bool(said & signs(role))
    if question.topic is Topic.FUTURE:
        return bool(said & signs("future")) or "will" in words(line.text)
    retells = question.verb in said and not is_negated(line.text)
    if retells and intent in (Intent.ASK_HOW, *WHYS):
        return line.is_reason or bool(said & signs("reason" if intent in WHYS else "manner"))
    return not signs(intent.value) or bool(said & signs(intent.value))


def signs(kind: str) -> frozenset[str]:
    return frozenset(listed(table("kinds")["signs"].get(kind, "")))


def _role(question: Question) -> str:
    """The "with" of "what did you hit him with?" and of "with what?"."""
    *_, before, last = "", "", *words(question.part.text)
    word = before if last == "what" else last
    return word if question.verb and word in ("with", "about", "for") else ""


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
    nouns = content(line.text) - content(question.part.text)
    said = stems(line.text)
    return (
        any(mind.world.entities[key].kind is Kind.PERSON for key in keys)
        or any(category(word) == "person" for word in nouns)
        or any(word[0].isupper() and content(word) & nouns - lexicon.words for word in later)
        or (question.intent is Intent.ASK_DOER and "i" in said)
        or bool(said & signs("person"))
    )
