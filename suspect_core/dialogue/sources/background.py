"""Who and what people and things are: the facts that a topic names."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Entity, Kind
from suspect_core.dialogue.linking.pointers import gender
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.prose import Line
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.reader.meaning import bearing
from suspect_core.resources.wordlists import listed, table
from suspect_core.speech.phrases import located, name, sentence

_PLAIN = (Intent.ASK_WHAT, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_WHO, Intent.ASK_DOER)


def background(question: Question, mind: Mind) -> Said | None:
    entity = subject_of(question, mind)
    if entity is None:
        return None
    topic, world = question.topic, mind.world
    if topic is Topic.NAME:
        return _name(entity, question, mind)
    if topic is Topic.SELF and entity.id == world.suspect:
        lines = _facts(entity, listed(_keys()["self"]), mind)[:3]
        return prose.recite(lines, mind) if lines else None
    if _asks_who(question, entity):
        return portrait(entity, question, mind)
    where = question.intent is Intent.ASK_WHERE and entity.kind is Kind.PLACE and question.present
    if where and entity.parent and question.sense == "be":
        text = f"It's {located(entity.parent, world).replace('at ', 'in ', 1)}."
        return Said(text, Act.ANSWER, named=(entity.id, entity.parent))
    keys = listed(_keys().get("amount" if _asks_worth(question, entity) else topic.value, ""))
    return _by_topic(_facts(entity, keys, mind), question, mind)


def subject_of(question: Question, mind: Mind) -> Entity | None:
    """Whom or what the question is about: himself, unless it names another."""
    world = mind.world
    if question.strangers:
        kin = question.topic in (Topic.FAMILY, Topic.MONEY, Topic.CAR, Topic.RECORD, Topic.HOBBY)
        return (
            mind.himself
            if kin and not question.subject and not question.strangers[0].name
            else None
        )
    named = [world.entities[each.ids[0]] for each in question.nouns if each.ids]
    if any(each.pointer and not each.ids for each in question.nouns) and not named:
        return None
    personal = question.topic.value in listed(_keys()["personal"])
    people = [each for each in named if each.kind is Kind.PERSON]
    if question.topic in (Topic.RELATIONSHIP, Topic.OPINION) and not named:
        return next((world.entities.get(key) for key in mind.context.last_person[:1]), None)
    if personal:
        theirs = question.subject or question.intent in _PLAIN or question.topic is Topic.NAME
        return people[0] if people and theirs else mind.himself
    if question.intent is Intent.ASK_AMOUNT:
        things = [world.entities[key] for each in question.nouns for key in each.ids]
        things += [world.entities[k] for k in mind.context.last_thing[:1] if k in world.entities]
        return next((each for each in things if each.kind is not Kind.PERSON), None)
    return next(iter(people or named), mind.himself if question.topic is Topic.SELF else None)


def portrait(entity: Entity, question: Question, mind: Mind) -> Said | None:
    lines = _facts(entity, listed(_keys()["portrait"]), mind)
    lines += [line for line in prose.untold(mind, [entity.id]) if line not in lines]
    fresh = [line for line in lines if not prose.is_stale(line, mind)]
    distinct = [
        line for line in fresh if line.fact != (entity.id, "job") or "details" not in entity.facts
    ]
    if not distinct:
        return None
    first, *others = distinct[: 2 if entity.kind is Kind.PERSON else 1]
    said = stems(" ".join(each.said for each in question.nouns))
    unnamed = entity.speech[:1].isupper() and not said & stems(entity.speech)
    pointed = all(each.pointer for each in question.nouns)
    first = prose.named_first(first, mind.world) if unnamed and not pointed else first
    return prose.recite([first, *others], mind)


def acquaintance(question: Question, mind: Mind) -> Said | None:
    """Of someone on whom the case gives him no sentence."""
    entity, world = subject_of(question, mind), mind.world
    if entity is None or entity.kind is not Kind.PERSON or entity.id == world.suspect:
        return None
    both = [Condition(Operator.EQUAL, values=(key,)) for key in (entity.id, world.suspect)]
    known = bool(entity.facts) or bool(select(both, world))
    key = "knows" if known else "knows of"
    key += " yes" * (question.polar and question.sense == "know")
    said = mind.stance(key, him=him(entity))
    return Said(said.text, said.act, named=(entity.id,), source=said.source)


def him(entity: Entity) -> str:
    return {"male": "him", "female": "her"}.get(gender(entity), entity.speech)


def _asks_who(question: Question, entity: Entity) -> bool:
    if question.period.timings or len(question.nouns) != 1 or question.part.said(Slot.QUALITY):
        return False
    if question.intent is Intent.ASK_ABOUT:
        return question.topic in (Topic.NONE, Topic.SELF, Topic.RELATIONSHIP, Topic.LOOKS)
    return (
        question.intent in _PLAIN
        and not question.verb
        and question.topic is Topic.NONE
        and (question.present or question.intent is Intent.ASK_ACCOUNT)
    )


def _asks_worth(question: Question, entity: Entity) -> bool:
    return question.intent is Intent.ASK_AMOUNT and entity.kind is not Kind.PERSON


def _name(entity: Entity, question: Question, mind: Mind) -> Said | None:
    if entity.id == mind.world.suspect:
        own = entity.name if entity.speech == "me" else entity.speech
        return None if question.polar else mind.stance("own name", name=own)
    if entity.speech[:1].isupper() and not question.polar:
        return Said(sentence(name(entity.id, mind.world)), Act.ANSWER, named=(entity.id,))
    return None


def _facts(entity: Entity, keys: Sequence[str], mind: Mind) -> list[Line]:
    lines = {line.fact: line for line in prose.lines_of(mind.world, mind.confessions)}
    return [lines[entity.id, key] for key in keys if key in entity.facts]


def _by_topic(lines: Sequence[Line], question: Question, mind: Mind) -> Said | None:
    """The topic says which facts are meant, so one of them need only bear on it a little."""
    judged = [prose.Found(e, bearing(question.part.text, e.about, e.text)) for e in lines]
    found = max(judged, key=lambda each: each.bearing.strength, default=None)
    if found is None:
        return None
    if found.bearing.strength >= prose.IN_HAND:
        return prose.answer_with(found, question, mind)
    if other := prose.best(question, (), mind):
        return prose.answer_with(other, question, mind)
    fresh = not prose.is_stale(lines[0], mind) or found.bearing.strength > 0.15
    return prose.recite([lines[0]], mind) if fresh and not question.strangers else None


def _keys() -> dict[str, str]:
    return dict(table("nouns")["facts"])
