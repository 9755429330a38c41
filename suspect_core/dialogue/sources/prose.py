"""Finds, by meaning, the sentence of his that answers a question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Kind
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.aptness import asked_words, may_answer
from suspect_core.dialogue.sources.kinds import FIGURES, NAMING, POINTED, WHYS
from suspect_core.dialogue.sources.lines import (
    Line,
    is_stale,
    named_first,
    pronoun_first,
    recite,
    to_hand,
    written,
)
from suspect_core.dialogue.sources.polarity import verdict
from suspect_core.dialogue.sources.trust import REFUSED, trust
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import synonyms
from suspect_core.english.sentences import content
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.reader.fitness import Offer, fitness
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.resources.wordlists import table
from suspect_core.resources.wordlists import words as listed

SHORTLIST = 6  # sentences put to the judge
# How surely a sentence must answer: one on the matter in hand, any other, and one that overrules.
IN_HAND, ELSEWHERE, CERTAIN = 0.7, 0.8, 0.84
UNAIDED = 0.86  # the same, of a sentence that has none of the words that matter
ON_TOPIC = 0.45  # of one that the question's topic has picked out
WORD_FOR_WORD = 0.118  # and of one that has them all
OFF_THE_POINT = 0.122  # a sentence that bears less has only the topic of the question
NEAR = 0.3  # the likeness of a sentence that shares neither the matter nor a word
UNFIT = 0.38  # by the chooser
OWN_VIEWS = (
    Topic.PUNISHMENT,
    Topic.REGRET,
    Topic.CULPRIT,
    Topic.CERTAINTY,
    Topic.VANTAGE,
    Topic.ACCOMPLICE,
    Topic.SIGHT,
    Topic.KNOWLEDGE,
    Topic.NEWS,
    Topic.AWARENESS,
)
_SERVED = ("food", "drink", "media")


@dataclass(frozen=True)
class Found:
    line: Line
    bearing: float


def answered(
    question: Question, events: Sequence[Event], mind: Mind, more: Sequence[Line], denies: bool
) -> Said | None:
    """`denies` if he would otherwise deny it: only a sure sentence takes a denial's place."""
    found = best(question, events, mind, more)
    if found is None:
        return None
    line, said = found.line, answer_with(found.line, question, mind)
    if denies:
        blames = question.part.tone is Tone.ACCUSING or question.intent is Intent.ACCUSE
        unfit = question.period.timings or (blames and not line.event and not mind.confessed)
        sure = found.bearing >= CERTAIN or _says_it(line, question)
        if not sure or unfit or (question.polar and said.agrees is None):
            return None
    elif said.agrees is None and is_a_needless_repeat(found, question, mind):
        return None
    if line in more:
        return replace(said, to_hand=tuple(each.text for each in more))
    return said


def is_a_needless_repeat(found: Found, question: Question, mind: Mind) -> bool:
    """What he has only just said, he says again only for a figure, a name or a place in it."""
    wanted = question.intent in POINTED or (question.polar and found.bearing >= UNAIDED)
    return is_stale(found.line, mind) and not wanted


def best(
    question: Question, events: Sequence[Event], mind: Mind, more: Sequence[Line] = ()
) -> Found | None:
    """`events` are those that the question is about, and `more` what he might make up of them."""
    text, held = question.part.text, to_hand(mind)
    pool = {line.text: line for line in (*held, *more, *written(mind))}
    ids, asked = {event.id for event in events}, asked_words(question)
    lines = [line for line in pool.values() if may_answer(line, question, events, mind)]
    likes = likeness(text, [f"{line.about}: {line.text}" for line in lines])
    ranked = []
    for line, like in zip(lines, likes, strict=True):
        shared = sum(bool(each & stems(f"{line.about} {line.text}")) for each in asked)
        named = line.fact is not None and line.fact[0] in question.entities
        close = named or line.event in ids or (line in held and not question.period.timings)
        if _says_it(line, question):
            ranked.append((like + 1, WORD_FOR_WORD, line))
        elif close or shared or line in more or like >= NEAR:
            promise = like + 0.3 * shared / max(1, len(asked)) + 0.2 * (close or line in more)
            ranked.append((promise, IN_HAND if close else ELSEWHERE, line))
    judged, fate = [], question.topic is Topic.FATE and bool(question.entities)
    own_view = fate or question.topic in OWN_VIEWS
    for promise, least, line in sorted(ranked, key=lambda row: -row[0])[:SHORTLIST]:
        score = bearing(text, line.about, line.text)
        floor = CERTAIN if own_view and least > WORD_FOR_WORD else least
        if score >= (max(floor, UNAIDED) if _lacks_the_point(line, question) else floor):
            stale = is_stale(line, mind) and not question.polar
            worth = score + 0.5 * (promise - stale) - 0.1 * line.made_up
            judged.append((worth, Found(line, score)))
    found = max(judged, key=lambda pair: pair[0])[1] if judged else None
    return None if found is None or _is_unfit(found.line, question, mind) else found


def _is_unfit(line: Line, question: Question, mind: Mind) -> bool:
    """The chooser alone may refuse one that gives no yes or no, figure, name or plain detail."""
    if line.made_up or mind.lead_up is None:
        return False
    said = answer_with(line, question, mind)
    pointed = question.intent in (*FIGURES, *NAMING, Intent.ASK_ABOUT)
    plain = question.topic.value in (table("nouns")["facts"] if line.fact else _SERVED)
    offer = Offer(said.text, said.source.value, True, mind.confessed)
    loose = not (pointed or plain) and said.agrees is None
    astray = loose and fitness(mind.lead_up, question.part.text, offer) < UNFIT
    return astray or trust(said, question, mind) < REFUSED


def answer_with(line: Line, question: Question, mind: Mind) -> Said:
    yes = verdict(question, line.about, line.text, mind.world)
    unnamed = line.subject and not _is_named(line.subject, question, mind)
    spoken = named_first(line, mind.world) if unnamed else line
    people = question.of_kind(Kind.PERSON, mind.world)
    if len(people) == 1 and not unnamed and question.intent not in (*NAMING, Intent.ASK_CHOICE):
        spoken = pronoun_first(line, mind.world.entities[people[0].ids[0]])
    if line.is_reason and question.intent not in WHYS:
        spoken = replace(line, text=line.text.removeprefix("It was because "))
    said = recite([spoken], mind, yes)
    agrees = None if yes is None else yes != question.negated
    return replace(said, agrees=agrees, recited=(line.text,))


def mentioning(question: Question, mind: Mind) -> list[Line]:
    """The sentences that hold the very noun which the question asks about."""
    heads = {each.head for each in question.nouns if each.words and not each.pointer}
    lines = {line.text: line for line in (*to_hand(mind), *written(mind))}
    return [line for line in lines.values() if heads & content(line.text)]


def _lacks_the_point(line: Line, question: Question) -> bool:
    """A question on a deed, and a sentence that has no word of it but the names."""
    if question.intent not in (Intent.VERIFY, Intent.ASK_HOW, Intent.ASK_WHEN, Intent.ASK_WHY):
        return False
    said = question.part.said(Slot.VERB, Slot.QUALITY) + [r.head for r in question.strangers]
    point = {each for word in content(" ".join(said)) for each in (word, *synonyms(word))}
    return bool(point) and point.isdisjoint(stems(line.text))


def _says_it(line: Line, question: Question) -> bool:
    """Whether it has the question's own verb and nouns."""
    said = content(question.part.text)
    if len(said) > 2 and said <= stems(line.text) and not question.timed:
        return True
    heads = {each.head for each in question.referents if each.words and not each.pointer}
    verb = set() if question.sense else {question.verb.split()[0]}
    meant = {*question.entities} & {*line.entities} and verb - listed("verbs", "vague")
    own = (heads and verb) or meant or (line.event and question.having(Slot.ASKED))
    fits = question.polar or question.intent in (Intent.ASK_WHERE, Intent.ASK_WHAT)
    wanted = heads | verb
    return bool(own and fits and wanted) and not question.timed and wanted <= stems(line.text)


def _is_named(key: str, question: Question, mind: Mind) -> bool:
    """Whether a "he" or an "it" would be understood."""
    own = stems(mind.world.entities[key].speech)
    said = [each for each in question.nouns if key in (*each.ids, *each.owners)]
    described = said and not any(r.pointer or r.whose or own & {*r.words, r.head} for r in said)
    return not described and (bool(said) or key in mind.context.last_spoken)
