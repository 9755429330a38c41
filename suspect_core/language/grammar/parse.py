"""Reads one clause from left to right. Any focus combines with any conditions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Kind
from suspect_core.language.clause import Clause, Mood
from suspect_core.language.grammar import adverbials, nominals, predicates, questions, subclauses
from suspect_core.language.grammar.reader import Reader
from suspect_core.language.grammar.verb_phrases import Form, form_of
from suspect_core.language.lexicon import Lexicon
from suspect_core.language.words import Word
from suspect_core.query.model import Focus

DEEPEST = 6  # clauses within clauses
# Each reads the word under the cursor, or declines it.
_STEPS = (
    adverbials.time,
    adverbials.conjunction,
    questions.telling,
    adverbials.anchor,
    questions.question_word,
    predicates.auxiliary,
    subclauses.subclause,
    predicates.infinitive,
    predicates.verb,
    adverbials.mark,
    adverbials.preposition,
    nominals.pronoun,
    nominals.noun_phrase,
)


def parse(piece: Sequence[Word], lexicon: Lexicon, depth: int = 0) -> Clause:
    if depth > DEEPEST:
        return Clause()
    reader = Reader(list(piece), lexicon, lambda inner: parse(inner, lexicon, depth + 1))
    while reader.at < len(reader.words):
        if not any(step(reader) for step in _STEPS):
            reader.advance()
    adverbials.strand(reader)
    return _with_mood(_with_unsaid(reader), reader)


def active(clause: Clause) -> Clause:
    """“Was it bought or stolen by you?” is “did you buy or steal it?”."""
    last = clause.options[-1].mentions if clause.options else ()
    doer = next((mention for mention in (*clause.mentions, *last) if mention.link == "by"), None)
    by_whom = clause.focus is Focus.AGENT and clause.asked_link == "by"
    return replace(
        clause.with_marks("passive"),
        focus=Focus.SUBJECT if by_whom else clause.focus,
        subject=doer and replace(doer, link=""),
        mentions=tuple(mention for mention in clause.phrases if mention is not doer),
        options=tuple(
            replace(option, mentions=tuple(m for m in option.mentions if m is not doer))
            for option in clause.options
        ),
    )


def _with_unsaid(r: Reader) -> Clause:
    """Supplies what terse speakers leave out."""
    clause, subject = r.clause, r.clause.subject
    if clause.purpose and clause.purpose.options:
        clause = replace(
            clause, options=clause.purpose.options, purpose=replace(clause.purpose, options=())
        )
    if _is_cut_off(r):
        clause = clause.with_marks("cut")
    if clause.focus or clause.aux:
        return active(clause) if r.passive else clause
    if r.link == "at" and clause.verbs and not clause.mentions:  # "Left at?"
        return replace(clause, focus=Focus.TIME, mood=Mood.QUESTION)
    if (
        subject
        and subject.pronoun in ("he", "she")
        and clause.mentions
        and not (clause.verbs or clause.topic)
    ):
        return replace(clause, aux="be", present=True)  # "He a friend?"
    lifeless = (
        subject and subject.ids and r.lexicon.world.entities[subject.ids[0]].kind is not Kind.PERSON
    )
    if lifeless and clause.verbs and not clause.sense and not clause.mentions:
        return active(clause)  # "Shop robbed on Monday."
    return clause


def _is_cut_off(r: Reader) -> bool:
    """As in "Where were you on the"."""
    clause, before, last = r.clause, r.peek(-2), r.peek(-1)
    dating = last in ("on", "around", "between") or (before == "at" and last in ("about", "like"))
    onward = any(link == "from" for link, _ in clause.times)
    if dating and (clause.focus is Focus.PLACE or clause.times) and not onward:
        return True
    return last == "the" or (last == "at" and (before == "with" or clause.sense == "do"))


def _with_mood(clause: Clause, r: Reader) -> Clause:
    verbless = not (clause.focus or clause.verbs or clause.aux)
    if (
        verbless and "told" in clause.marks and clause.phrases and not clause.topic
    ):  # "Name the buyer."
        return replace(clause, focus=Focus.ACCOUNT, subject=None, mentions=clause.phrases)
    if clause.mood is Mood.FRAGMENT:
        clause = replace(clause, mood=_mood(clause, r))
    if verbless:
        return replace(clause, subject=None, mentions=clause.phrases)
    return (
        replace(clause, verbs=(clause.aux,))
        if clause.aux in ("be", "have") and not clause.verbs
        else clause
    )


def _mood(clause: Clause, r: Reader) -> Mood:
    subject, passive = clause.subject, "passive" in clause.marks
    if subject and subject.pronoun == "i" and (clause.verbs or clause.aux):
        return Mood.ASIDE
    if r.inverted:
        order = "negated" in clause.marks or clause.verbs or not clause.mentions
        return Mood.ASIDE if order and not (subject or passive) else Mood.QUESTION
    if (subject or passive) and (clause.verbs or clause.aux or clause.topic):
        return Mood.STATEMENT
    first = next(filter(None, (form_of(word, r.lexicon) for word in r.words)), Form.NONE)
    commands = clause.verbs and not clause.ongoing and first & Form.BASE
    return Mood.ASIDE if commands else Mood.FRAGMENT
