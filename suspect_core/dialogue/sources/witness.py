"""What he saw others do, and where that ends."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import PLACES
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.scopes import NEAR, last_events
from suspect_core.dialogue.sources import prose
from suspect_core.english.inflection import lemma
from suspect_core.english.sentences import continued
from suspect_core.english.tokens import split
from suspect_core.english.verbs import class_of, senses
from suspect_core.moves.move import Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import words
from suspect_core.speech.accounts import FULL
from suspect_core.speech.aloud import Tense
from suspect_core.speech.draft import DEED, Draft
from suspect_core.speech.phrases import located, sentence
from suspect_core.speech.testimony import in_own_words

_ONWARD = ("after", "then", "rest")


def asks_if_he_saw(question: Question, mind: Mind) -> bool:
    people = question.of_kind(Kind.PERSON, mind.world)
    return question.polar and question.verb == "see" and bool(people) and not question.subject


def asks_whom_he_saw(question: Question) -> bool:
    seeing = question.verb in class_of("notice").same and not question.subject
    return seeing and question.intent is Intent.ASK_WHO


def witnessed(question: Question, when: Span | None, mind: Mind) -> Said | None:
    """What others did before his eyes, or what his own events say that he saw."""
    checks = question.polar and question.intent is not Intent.ASK_CHOICE
    world, draft = mind.world, mind.telling(*question.entities * checks)
    strange = any(each.slot not in PLACES for each in question.strangers)
    if strange or question.part.said(Slot.PICK) == ["again"]:
        return None
    timed = when and (
        question.period.timings or (not question.entities and question.topic is Topic.SIGHT)
    )
    conditions = [Condition(Operator.BETWEEN, span=when)] if timed else []
    named = [r.ids for r in question.nouns if r.ids and r.slot not in PLACES]
    if question.intent is Intent.ASK_CHOICE and named:
        named = [tuple(key for ids in named for key in ids)]
    conditions += [Condition(Operator.EQUAL, values=ids) for ids in named]
    seen = [e for e in select(conditions, world) if e.subject and _saw(e, world)]
    if not named and (question.having(*PLACES) or question.anchor):
        moments = [span for span in (when, mind.crime and mind.crime.span) if span]
        seen = [event for event in seen if any(map(event.span.overlaps, moments))]
    if question.topic in (Topic.UNUSUAL, Topic.CULPRIT):
        seen.sort(key=lambda event: -event.incriminatory)
        seen = seen[: 2 if question.topic is Topic.UNUSUAL else any(e.incriminatory for e in seen)]
    heard = question.topic is Topic.SOUND
    if heard:  # what he only saw, he offers once
        told = mind.ground.deeds if question.nouns else [event.id for event in seen]
        seen = [e for e in seen if class_of(e.action).topical or e.id not in told]
    fitting = [event for event in seen if _shows_it(event, question, mind)]
    if not fitting:
        return mind.stance("seen no more") if seen and sighting(mind) else None
    texts: list[str] = []
    for event in sorted(fitting[:FULL], key=lambda each: each.span):
        draft.tell([event], (Role.TIME,))
        draft.name(event.subject or "")
        texts += [_seen(draft, event, question, not texts, mind), event.details]
    text = " ".join(filter(None, texts))
    yes = question.polar and not question.negated and not (heard and text.startswith("I saw"))
    said = draft.said(continued("Yes,", text) if yes else text)
    return replace(said, agrees=not question.negated)


def _shows_it(event: Event, question: Question, mind: Mind) -> bool:
    """To have seen a man is not to have seen him leave, nor to have seen anyone else."""
    world, said = mind.world, split(question.part.text)
    if "else" in said:
        return event.id not in mind.ground.deeds
    scene = {*world.around(event.place), *world.around(event.destination), *event.themes}
    goals = [each.ids for each in question.having(Slot.GOAL) if each.ids and "near" not in said]
    leaves = any(senses().get(lemma(word)) == "leave" for word in said) and not question.anchor
    moves = event.destination or senses().get(event.action) == "leave"
    return not question.polar or (all(map(scene.intersection, goals)) and bool(moves or not leaves))


def sighting(mind: Mind) -> Event | None:
    """The one under discussion."""
    told = last_events(mind.context, mind.world)
    return next((e for e in reversed(told) if e.subject and _saw(e, mind.world)), None)


def followed_up(question: Question, mind: Mind) -> Said | None:
    """He saw one moment, and not what led to it or came of it."""
    world, event = mind.world, sighting(mind)
    if question.topic is Topic.MOTIVE and mind.crime and mind.crime.id in mind.ground.deeds:
        event = mind.crime if _saw(mind.crime, world) else event
    silent = question.topic is Topic.REPORTED or question.verb in words("verbs", "raising")
    if event and silent and question.intent is Intent.WHY_NOT and not question.entities:
        return mind.inferred("seen in silence")
    if not (event and event.subject in question.entities) or question.period.timings:
        return None
    key = _limit(question, event, world)
    if not key:
        return None
    doer = world.entities[event.subject or ""]
    said = mind.inferred(key, **pronouns(gender(doer), doer.speech))
    own = prose.answered(question, [event], mind, (), denies=True)
    return own or replace(said, named=(doer.id,))


def _limit(question: Question, event: Event, world: World) -> str:
    subject, intent = question.subject, question.intent
    anyone = subject and subject.pointer == "someone" and not question.verb
    if question.polar and (anyone or (subject and question.part.said(Slot.ALONE))):
        return "" if event.agents else "seen alone"
    if not subject or event.subject not in subject.ids[:1]:
        return ""
    if intent is Intent.ASK_WHY:
        return "seen why"
    if intent is Intent.ASK_WHERE and question.verb == "come" and not event.destination:
        return "seen coming"
    going = intent is Intent.ASK_WHERE and question.sense == "go" and "go" not in event.action
    fate = question.topic is Topic.FATE and not class_of(event.action).parts_with
    onward = going or fate or question.sense == "leave" or question.period.link in _ONWARD
    later = (e for e in world.events if e.subject == event.subject and e.span > event.span)
    if not onward or event.destination or any(e.span.begin - event.span.end < NEAR for e in later):
        return ""
    return "seen going" if intent is Intent.ASK_WHERE else "seen until"


def _seen(draft: Draft, event: Event, question: Question, first: bool, mind: Mind) -> str:
    """The first time, where and when follow in a sentence of their own."""
    world, hour = mind.world, draft.hour(event.span.begin)
    placed = first and not (draft.is_here(event) or event.place in question.entities)
    means = class_of(event.action).name not in ("steal", "kidnap")  # a key is not what one sees
    roles, place = (*DEED, *[Role.MANNER] * means), [Role.PLACE] * placed
    if not first:
        return sentence(f"later {draft.clause(event, roles)}")
    if question.topic not in (Topic.SIGHT, Topic.SOUND) and question.verb != "see":
        return sentence(f"{draft.clause(event, (*roles, *place))} {hour}")
    sense = "heard" if class_of(event.action).topical else "saw"
    if event.id in mind.ground.deeds and question.intent is not Intent.ASK_WHEN:
        return sentence(f"I {sense} {draft.clause(event, (*roles, *place), Tense.BASE)}")
    plain = f"I {sense} {draft.clause(event, roles, Tense.BASE)}"
    draft.tell([event], place)
    text = in_own_words(dict(mind.statements).get(event.id, ""), event, world) or plain
    where = located(event.place, world) if event.place and placed else ""
    setting = [
        where * (where.rpartition(" ")[2] not in text),
        hour * (not any(map(str.isdigit, text))),
    ]
    return sentence(text) + f" That was {', '.join(filter(None, setting))}." * any(setting)


def _saw(event: Event, world: World) -> bool:
    """What he has only been told of has no witnesses."""
    return world.suspect in event.witnesses and not world.attends(event)
