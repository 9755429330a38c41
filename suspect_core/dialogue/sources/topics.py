"""The stock line for a question's topic, in the form that fits how it was asked and of whom."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Entity, Event, Kind
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources.background import ask_them, has_fact_on, him
from suspect_core.dialogue.sources.paraphrase import asks_of_him, is_a_person
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.resources.wordlists import words
from suspect_core.speech.phrases import short_denial

# These press him on what he has said, and ask for nothing new.
PRESSING = frozenset(list(Topic)[list(Topic).index(Topic.SHIELDING) :])
_ANY_WILL_DO = (Topic.SIGHT, Topic.SOUND, Topic.ACCESS)  # "Did you see or hear him?" takes a no
_FELT = (Topic.REGRET, Topic.FEELING, Topic.OPINION, Topic.PUNISHMENT)
_PRIVATE = (Topic.NAME, Topic.AGE, Topic.JOB, Topic.HOME, Topic.FAMILY, Topic.MONEY, Topic.RECORD)
_UNTOLD = (*_PRIVATE, Topic.CAR, Topic.FATE, Topic.ORIGIN, Topic.LOOKS, Topic.DISTANCE)
_ACTS = {**dict.fromkeys(_FELT, Act.SOCIAL), **dict.fromkeys(_UNTOLD, Act.UNKNOWN)}


def opinion(question: Question, events: Sequence[Event], mind: Mind) -> Said | None:
    """On a topic where everyone has something to say, whatever the case."""
    topic, person = question.topic, person_in(question, mind)
    if question.intent is Intent.ASK_DOER and _asks_who_did_it(question, events, mind):
        topic, person = Topic.CULPRIT, None
    elif question.intent is Intent.ASK_DOER and topic in (Topic.CULPRIT, Topic.MOTIVE):
        return None
    if has_fact_on(topic, mind) and not person:  # a stock line might gainsay it
        return None
    aside = (question.subject or question.entities) and not person
    if aside and topic.value in words("nouns", "personal"):  # those lines are about himself
        return None
    if topic is Topic.NEWS and mind.confessed and len(question.part.said(Slot.VERB)) > 1:
        return None  # news of something other than the crime
    if topic is Topic.MOTIVE and person and question.intent is Intent.ASK_WHY:
        return ask_them(person, mind)
    theirs = question.subject and not asks_of_him(question)
    key = _key(question, topic, _of_whom(question, person, mind), mind)
    if not key and person and topic is not Topic.NONE and (theirs or topic is Topic.NAME):
        return ask_them(person, mind)
    means = mind.crime and not {*mind.crime.manners}.isdisjoint(question.entities)
    key = key or _key(question, topic, [*[" means"] * bool(means), *_of_what(question), ""], mind)
    if not key:
        return None
    whom, denial = him(person) if person else "them", short_denial(question.part.auxiliary)
    said = mind.stance(key, _ACTS.get(topic, Act.ANSWER), him=whom, denial=denial)
    return replace(said, named=(person.id,) if person else ())


def _asks_who_did_it(question: Question, events: Sequence[Event], mind: Mind) -> bool:
    """And not "whose knife was it?", "who can get in?" or "who was going to buy it?"."""
    deeds = {"do", mind.crime.action if mind.crime else "", *words("verbs", "grave")}
    if mind.confessed and question.verb not in deeds and (question.verb or question.referents):
        return False
    found = mind.crime in events and question.topic is not Topic.ACCESS
    found = found and not question.having(Slot.ASKED)
    return found or question.topic in (Topic.CULPRIT, Topic.MOTIVE)


def stock(question: Question, scene: Sequence[Event], mind: Mind) -> Said:
    """On a topic that no event answers. `scene` holds the events that the question is about."""
    topic, person = question.topic, person_in(question, mind)
    abouts = _of_whom(question, person, mind) + [" own"] * _is_his_own(question, scene, mind)
    abouts += [" thing"] * bool(question.nouns and not person)
    key = _key(question, topic, [*abouts, ""], mind)
    called = pronouns(gender(person), person.speech) if person else pronouns("")
    said = mind.stance(key, Act.SOCIAL if topic in PRESSING else Act.ANSWER, **called)
    return replace(said, named=(person.id,) if person else ())


def person_in(question: Question, mind: Mind) -> Entity | None:
    people = question.of_kind(Kind.PERSON, mind.world)
    return mind.world.entities[people[0].ids[0]] if people else None


def _key(question: Question, topic: Topic, abouts: Sequence[str], mind: Mind) -> str:
    choice = question.intent is Intent.ASK_CHOICE and topic not in _ANY_WILL_DO
    forms = (f" {question.intent.value}", *["?"] * (question.polar and not choice), "")
    return mind.staged(*(topic.value + about + form for about in abouts for form in forms))


def _of_whom(question: Question, person: Entity | None, mind: Mind) -> list[str]:
    """The likeliest first: of another's doings in which he has no part, of two people, of one."""
    subject = question.subject
    apart = subject and is_a_person(subject, mind.world) and "you" not in stems(question.part.text)
    several = len(question.of_kind(Kind.PERSON, mind.world)) > 1
    return [" people"] * several + [" theirs"] * bool(apart) + [" person"] * bool(person)


def _of_what(question: Question) -> list[str]:
    if question.topic is not Topic.ACCESS:
        return [" thing"] * any(each.slot is Slot.OBJECT for each in question.nouns)
    others = question.intent in (Intent.ASK_DOER, Intent.ASK_WHO)
    others = others or (question.polar and question.subject is not None)
    his = any(each.said.lower().startswith("your") for each in question.nouns)
    return [" his" if his else " others"] * others


def _is_his_own(question: Question, scene: Sequence[Event], mind: Mind) -> bool:
    """Whether it is about something that he says he did, and not about the crime."""
    loot = mind.crime.themes if mind.crime else ()
    did = any(event.subject == mind.world.suspect for event in scene)
    return did and not mind.context.last_denied and {*loot}.isdisjoint(question.entities)
