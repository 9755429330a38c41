"""Finds, by meaning, the sentence of his that answers a question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Kind
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.lines import (
    Line,
    is_stale,
    named_first,
    recite,
    to_hand,
    written,
)
from suspect_core.dialogue.sources.polarity import verdict
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category, synonyms
from suspect_core.english.numbers import number_words
from suspect_core.english.sentences import content, words
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Slot, Tone, Topic
from suspect_core.reader.meaning import bearing, likeness
from suspect_core.resources.wordlists import words as listed

SHORTLIST = 6  # sentences put to the judge
# How surely a sentence must answer: one on the matter in hand, any other, and one that overrules.
IN_HAND, ELSEWHERE, CERTAIN = 0.7, 0.8, 0.84
UNAIDED = 0.86  # the same, of a sentence that has none of the words that matter
ON_TOPIC = 0.45  # of one that the question's topic has picked out
WORD_FOR_WORD = 0.118  # and of one that has them all
OFF_THE_POINT = 0.122  # a sentence that bears less has only the topic of the question
NEAR = 0.3  # the likeness of a sentence that shares neither the matter nor a word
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
DAILY = (Topic.CLOTHES, Topic.WEATHER, Topic.SLEEP, Topic.PHONE, Topic.CARRYING)
_NO_REPEATS = (Intent.ASK_ABOUT, Intent.ASK_MORE, Intent.ASK_HOW, Intent.ASK_DURATION)
# A sentence that shares no word seldom meets one of these.
_REASONED = (Intent.ASK_HOW, Intent.DOUBT, Intent.WHY_NOT, Intent.EXPLAIN)
_MEASURES = (
    Intent.ASK_AMOUNT,
    Intent.ASK_DURATION,
    Intent.ASK_WHEN,
    Intent.ASK_UNTIL,
)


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
    """What he has only just said, he says again if it is plainly the answer."""
    plainly = found.bearing >= CERTAIN and question.intent not in _NO_REPEATS
    return is_stale(found.line, mind) and not (plainly or _says_it(found.line, question))


def best(
    question: Question, events: Sequence[Event], mind: Mind, more: Sequence[Line] = ()
) -> Found | None:
    """`events` are those that the question is about, and `more` what he might make up of them."""
    text, held = question.part.text, to_hand(mind)
    pool = {line.text: line for line in (*held, *more, *written(mind))}
    lines = [line for line in pool.values() if may_answer(line, question, mind)]
    ids, asked = {event.id for event in events}, _asked(question)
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
        if _is_beside_the_point(line, question, line in held or line.event in ids):
            continue
        floor = CERTAIN if own_view and least > WORD_FOR_WORD else least
        if score >= (max(floor, UNAIDED) if _lacks_the_point(line, question) else floor):
            stale = is_stale(line, mind) and not question.polar
            judged.append(
                (score + 0.5 * (promise - stale) - 0.1 * line.made_up, Found(line, score))
            )
    return max(judged, key=lambda pair: pair[0])[1] if judged else None


def answer_with(line: Line, question: Question, mind: Mind) -> Said:
    yes = verdict(question, line.about, line.text, mind.world)
    unnamed = line.fact and not _is_named(line.fact[0], question, mind)
    said = recite([named_first(line, mind.world) if unnamed else line], mind, yes)
    agrees = None if yes is None else yes != question.negated
    return replace(said, agrees=agrees, recited=(line.text,))


def mentioning(question: Question, mind: Mind) -> list[Line]:
    """The sentences that hold the very noun which the question asks about."""
    heads = {each.head for each in question.nouns if each.words and not each.pointer}
    lines = {line.text: line for line in (*to_hand(mind), *written(mind))}
    return [line for line in lines.values() if heads & stems(line.text)]


def _lacks_the_point(line: Line, question: Question) -> bool:
    """A question on a deed, and a sentence that has no word of it but the names."""
    if question.intent not in (Intent.VERIFY, Intent.ASK_HOW, Intent.ASK_WHEN, Intent.ASK_WHY):
        return False
    said = question.part.said(Slot.VERB, Slot.QUALITY) + [r.head for r in question.strangers]
    point = {each for word in content(" ".join(said)) for each in (word, *synonyms(word))}
    return bool(point) and point.isdisjoint(stems(line.text))


def _is_beside_the_point(line: Line, question: Question, in_hand: bool) -> bool:
    """The judge is at its worst where a sentence has nothing to tie it to the question."""
    if question.intent is Intent.ASK_DOING:
        return not in_hand
    shares = any(each & stems(f"{line.about} {line.text}") for each in _asked(question))
    if question.topic is Topic.ROUTE and line.fact:
        return line.fact[1] not in ("car", "transport", "distance")
    if question.intent is Intent.ASK_HOW and question.verb in listed("verbs", "inward"):
        return not (shares and "touch" in stems(question.part.text)) and listed(
            "nouns", "ways in"
        ).isdisjoint(stems(line.text))
    if (
        question.intent in _REASONED
        and not shares
        and question.topic in (Topic.NONE, Topic.KNOWLEDGE)
    ):
        return not (in_hand and question.intent is Intent.ASK_HOW and not question.strangers)
    if question.polar and question.anchor and not in_hand:
        return True
    if question.topic is Topic.ACCOMPLICE and question.sense != "know":
        return listed("nouns", "helping").isdisjoint(stems(line.text))
    pointed = question.intent in (Intent.ASK_ABOUT, Intent.ASK_HOW) and bool(question.strangers)
    return pointed and not shares and not question.entities


def _says_it(line: Line, question: Question) -> bool:
    """Whether it has the question's own verb and nouns."""
    said = content(question.part.text)
    if len(said) > 2 and said <= stems(line.text) and not question.timed:
        return True
    heads = {each.head for each in question.referents if each.words and not each.pointer}
    verb = set() if question.sense else {question.verb.split()[0]}
    meant = not {*question.entities}.isdisjoint(line.entities) and bool(verb)
    own = (heads and verb) or meant or (line.event and question.having(Slot.ASKED))
    fits = question.polar or question.intent in (Intent.ASK_WHERE, Intent.ASK_WHAT)
    return bool(own and fits and not question.timed and heads | verb) and heads | verb <= stems(
        line.text
    )


def _is_named(key: str, question: Question, mind: Mind) -> bool:
    """Whether a "he" or an "it" would be understood."""
    own = stems(mind.world.entities[key].speech)
    said = [each for each in question.nouns if key in (*each.ids, *each.owners)]
    described = said and not any(r.pointer or r.whose or own & {*r.words, r.head} for r in said)
    return not described and (bool(said) or key in mind.context.last_spoken)


def _asked(question: Question) -> list[frozenset[str]]:
    """Each word that matters, with its synonyms."""
    said = content(" ".join(phrase.text for phrase in question.part.phrases))
    return [frozenset((word, *synonyms(word))) for word in sorted(said) if len(word) > 2]


def may_answer(line: Line, question: Question, mind: Mind) -> bool:
    return _is_on_subject(line, question, mind) and has_the_kind(line, question, mind)


def _is_on_subject(line: Line, question: Question, mind: Mind) -> bool:
    """What he says of one person or thing answers nothing about another."""
    world, held = mind.world, line.text in mind.context.last_lines
    people = [each for each in question.of_kind(Kind.PERSON, world) if each.pointer != "they"]
    if any(each.name and each.head not in stems(line.text) for each in question.strangers):
        return False
    if line.fact and line.fact[1] == "value" and question.verb in listed("verbs", "earning"):
        return False
    if line.is_reason and question.polar and line.text.startswith(("I wanted", "It was")):
        return False
    subject = question.subject
    if subject and subject.strange and question.topic is Topic.AWARENESS:
        return not stems(line.text).isdisjoint((subject.head, *synonyms(subject.head), "nobody"))
    if question.topic is Topic.CONVERSATION and line.fact and not held:
        return len(content(line.text) & content(question.part.text)) > 1
    if (
        held and line.made_up and question.topic in (*DAILY, Topic.FOOD)
    ):  # the day's own draw answers these
        return False
    if held and all(each.pointer for each in people):
        return True
    if line.made_up:
        return not people
    if people:
        among = all if question.polar else any
        return among(any(key in line.entities for key in each.ids) for each in people)
    shares = any(each & stems(f"{line.about} {line.text}") for each in _asked(question))
    if question.entities and question.topic is Topic.FATE:
        return line.fact is None or line.fact[0] in question.entities
    if question.intent is Intent.ASK_AMOUNT and question.entities and not question.verb:
        return not {*question.entities}.isdisjoint(line.entities)
    things = {
        key for each in question.nouns if not each.pointer for key in (*each.ids, *each.owners)
    }
    if things and things.isdisjoint(line.entities) and not shares:
        return False
    owner = world.entities[line.fact[0]] if line.fact else None
    if owner and owner.kind is Kind.PERSON and owner.id != world.suspect:
        if question.topic is Topic.RELATIONSHIP and not question.entities:
            return owner.id in mind.context.last_person[:1] or (shares and not question.sense)
        return shares or question.intent in (Intent.ASK_DOER, Intent.ASK_WHO)
    return True


def has_the_kind(line: Line, question: Question, mind: Mind) -> bool:
    """“How much?” needs a quantity, and “who?” a person."""
    said = {*words(line.text), *stems(line.text)}
    if question.intent is Intent.ASK_WHERE:
        return bool(said & listed("nouns", "whereabouts"))
    if question.intent is Intent.ASK_COUNT:
        counts = number_words() | listed("nouns", "counts")
        return any(word in counts or word[0].isdigit() for word in said)
    if question.intent in _MEASURES:
        measures = (
            number_words()
            | listed("nouns", "measures")
            | listed("grammar", "weekdays")
            | listed("grammar", "months")
        )
        return any(word in measures or word[0].isdigit() for word in said)
    if question.intent in (Intent.ASK_WHO, Intent.ASK_DOER):
        named = (mind.world.entities[key] for key in lexicon_of(mind.world).within(line.text))
        nouns = (category(word) for word in content(line.text))
        own = question.intent is Intent.ASK_DOER and "i" in said
        return (
            own
            or "person" in nouns
            or bool(said & listed("nouns", "whom"))
            or any(e.kind is Kind.PERSON for e in named)
        )
    return True
