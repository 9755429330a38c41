"""Who and what people and things are: the facts that a topic names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Entity, Kind
from suspect_core.dialogue.linking.pointers import gender, pronouns
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.sources import prose
from suspect_core.dialogue.sources.kinds import has_the_kind
from suspect_core.dialogue.sources.lines import (
    Line,
    is_stale,
    named_first,
    opening,
    recite,
    untold,
    written,
)
from suspect_core.dialogue.sources.repertoire import CLOSER, rehearsed
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category
from suspect_core.english.sentences import continued
from suspect_core.moves.move import Act, Said
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.reader.meaning import bearing
from suspect_core.resources.wordlists import listed, table, words
from suspect_core.speech.phrases import joined, located, name, sentence

_IS = re.compile(r"(He|She)('s| is| was) ")
_PLAIN = (Intent.ASK_WHAT, Intent.ASK_ABOUT, Intent.ASK_ACCOUNT, Intent.ASK_WHO, Intent.ASK_DOER)


def background(question: Question, happened: bool, mind: Mind) -> Said | None:
    """`happened` if events of his fit the question too."""
    question = replace(question, part=replace(question.part, topic=_topic(question)))
    entity, topic, world = subject_of(question, mind), question.topic, mind.world
    if owned := _owned(question, mind):
        return mind.stance("own thing", thing=owned)
    if entity is None:
        return None
    if topic is Topic.NAME:
        return _name(entity, question, mind)
    if topic is Topic.SELF and entity.id == world.suspect:
        lines = _facts(entity, listed(_keys()["self"]), mind)[:2]
        return recite(lines, mind) if lines else None
    if topic is Topic.LOOKS and (lines := _facts(entity, listed(_keys()["looks"]), mind)):
        return _by_topic(lines, question, mind)
    if _asks_who(question, entity):
        bare = not entity.facts and question.part.auxiliary == "is"
        said = _which(question, mind) or portrait(entity, question, mind)
        return said or (acquaintance(question, mind) if bare else None)
    if _asks_if_known(question, entity):
        lines = _facts(entity, ("relationship", "details"), mind)[:1]
        return recite(lines, mind, yes=True) if lines else acquaintance(question, mind)
    placed = entity.kind is Kind.PLACE and entity.parent and question.sense == "be"
    within = question.polar and question.of_kind(Kind.PLACE, world)[1:]
    if placed and question.present and (question.intent is Intent.ASK_WHERE or within):
        return _which(question, mind) or _location(entity, question, mind)
    personal = topic.value in words("nouns", "personal") and question.present
    of_a_deed = question.sense not in ("be", "know") and not question.present
    if happened and not personal and (of_a_deed or question.sense == "meet"):
        return None
    keys = listed(_keys().get("amount" if _asks_worth(question, entity) else topic.value, ""))
    lines = [e for e in _facts(entity, keys, mind) if has_the_kind(e, question, mind)]
    if topic is Topic.RELATIONSHIP and len(question.of_kind(Kind.PERSON, world)) > 1:
        return None
    if topic is Topic.RELATIONSHIP and not entity.facts and not question.polar:
        return acquaintance(question, mind)
    return _by_topic(lines, question, mind)


def _topic(question: Question) -> Topic:
    """“Tell me about your job” is on that, whatever else it names."""
    own = (r.head for r in question.nouns if r.whose == "you" and question.intent in _PLAIN)
    named = (Topic(head) for head in own if head in words("nouns", "personal"))
    return next(named, Topic.NONE) if question.topic is Topic.NONE else question.topic


def has_fact_on(topic: Topic, mind: Mind) -> bool:
    own = topic.value in words("nouns", "personal")
    return own and bool(_facts(mind.himself, listed(_keys().get(topic.value, ""))[:1], mind))


def facts_on(entity: Entity, topic: str, mind: Mind) -> list[Line]:
    return _facts(entity, listed(_keys().get(topic, topic)), mind)


def _owned(question: Question, mind: Mind) -> str:
    """The thing asked about, if he calls it his."""
    asks = question.polar and question.present and question.sense == "have" and not question.subject
    if not asks or question.negated or len(question.nouns) != 1:
        return ""
    said = (mind.world.entities[key].speech for key in question.entities)
    return next((each for each in said if each.startswith("my ")), "")


def subject_of(question: Question, mind: Mind) -> Entity | None:
    """Whom or what the question is about: himself, unless it names another."""
    world, topic, context = mind.world, question.topic, mind.context
    # "His line of work" is about him, but "his brother" is somebody else.
    own = stems(" ".join(line.text for line in _facts(mind.himself, ["job"], mind)))
    others = {r.head for r in question.strangers if category(r.head) == "person"} - {"name", *own}
    outsiders = [each for each in question.strangers if each.name or each.head in others]
    if question.subject in question.strangers and not question.sense:
        return None  # what another did is no fact about him
    if outsiders and not (topic is Topic.FAMILY and not question.subject and not outsiders[0].name):
        return None
    named = [world.entities[key] for key in question.entities]
    if any(each.pointer and not each.ids for each in question.nouns) and not named:
        return None
    owners = {key for each in question.nouns if each.whose == "you" for key in each.owners}
    people = [each for each in named if each.kind is Kind.PERSON and each.id not in owners]
    mutual = topic is Topic.RELATIONSHIP and not (named or outsiders)  # "each other"
    if mutual or (topic in (Topic.RELATIONSHIP, Topic.OPINION) and not question.nouns):
        return next((world.entities.get(key) for key in context.last_person[:1]), None)
    if topic.value in words("nouns", "personal"):
        theirs = question.subject or question.intent in _PLAIN or topic is Topic.NAME
        not_his = all(r.whose != "you" or "'s" in r.words for r in question.nouns)
        unowned = topic is Topic.NAME and bool(question.nouns) and not_his
        return people[0] if people and theirs else None if unowned else mind.himself
    if question.intent is Intent.ASK_AMOUNT:
        keys = [key for each in question.nouns for key in each.ids[:1]]
        keys = [key for key in keys if key in context.last_thing[:1]] or keys
        if not question.strangers:
            keys += [key for key in context.last_thing[:1] if key in context.last_named]
        things = (world.entities[key] for key in keys if key in world.entities)
        return next((each for each in things if each.kind is not Kind.PERSON), None)
    if question.strangers and topic is Topic.NONE:
        return None
    return next(iter(people or named), mind.himself if topic is Topic.SELF else None)


def _asks_if_known(question: Question, entity: Entity) -> bool:
    plain = question.polar and len(question.nouns) == 1 and not question.negated
    plain = plain and entity.id in question.nouns[0].ids and not question.anchor
    acquainted = _knows(question) or "acquaint" in stems(" ".join(question.part.said(Slot.QUALITY)))
    person = entity.kind is Kind.PERSON and not question.subject
    return plain and acquainted and person and "well" not in stems(question.part.text)


def _knows(question: Question) -> bool:
    said = question.part.text.lower()
    heard_of = question.verb.startswith("hear") and (" about " in said or " of " in said)
    return heard_of or question.sense == "know"


def _which(question: Question, mind: Mind) -> Said | None:
    """He asks back if the name fits several places or people, and none was just spoken of."""
    found, world = question.nouns[0], mind.world
    several = found.ids[1:] and found.definite and not found.pointer
    if not several or found.kind(world) is Kind.THING or {*found.ids} & {*mind.context.last_named}:
        return None
    options = joined([name(key, world) for key in found.ids], "or")
    return mind.stance("ask which", Act.CLARIFY, options=options)


def _location(entity: Entity, question: Question, mind: Mind) -> Said:
    around = mind.world.around(entity.parent)
    text = f"It's {located(around[0], mind.world).replace('at ', 'in ', 1)}."
    if question.polar and question.entities[1:]:
        text = continued("Yes," if question.entities[1] in around else "No,", text)
    return Said(text, Act.ANSWER, named=(entity.id, around[0]))


def portrait(entity: Entity, question: Question, mind: Mind) -> Said | None:
    if not any(entity.id in each.ids for each in question.nouns):
        return None  # "the damage to the boat" is not the boat
    lines = _facts(entity, listed(_keys()["portrait"]), mind)
    lines += [line for line in untold(mind, [entity.id]) if line not in lines]
    idle = [(entity.id, "distance"), *[(entity.id, "job")] * ("details" in entity.facts)]
    distinct = [line for line in lines if not is_stale(line, mind) and line.fact not in idle]
    if not distinct:
        return None
    told = distinct[: 2 if entity.kind is Kind.PERSON else 1]
    late = opening(told[0].text) in ("I", "We") and _IS.match(told[-1].text)
    first, *others = told[::-1] if late else told
    said = stems(" ".join(each.said for each in question.nouns))
    unnamed = entity.speech[:1].isupper() and not said & stems(entity.speech)
    if unnamed and not all(each.pointer for each in question.nouns):
        first = named_first(first, mind.world)
    return recite([first, *others], mind)


def acquaintance(question: Question, mind: Mind) -> Said | None:
    """Of someone on whom the case gives him no sentence."""
    entity, world = subject_of(question, mind), mind.world
    if entity is None or entity.kind is not Kind.PERSON or entity.id == world.suspect:
        return None
    both = [Condition(Operator.EQUAL, values=(key,)) for key in (entity.id, world.suspect)]
    known = bool(entity.facts) or bool(select(both, world))
    key = "knows" if known else "knows of"
    key += " yes" * (question.polar and _knows(question))
    said = mind.stance(key, him=him(entity))
    return Said(said.text, said.act, named=(entity.id,), source=said.source)


def ask_them(person: Entity, mind: Mind) -> Said:
    """A victim may be past asking."""
    victim = mind.crime is not None and person.id in mind.crime.themes
    return mind.nothing("could be" if victim else "ask them", him=him(person))


def him(entity: Entity) -> str:
    return pronouns(gender(entity), entity.speech)["him"]


def _asks_who(question: Question, entity: Entity) -> bool:
    if question.timed or len(question.nouns) != 1 or question.part.said(Slot.QUALITY, Slot.ASKED):
        return False
    if question.intent is Intent.ASK_ABOUT:
        general = question.topic in (Topic.NONE, Topic.SELF, Topic.LOOKS)
        return general and question.sense in ("be", "know")
    bare = question.intent in _PLAIN and not question.verb and question.topic is Topic.NONE
    return bare and (question.present or question.intent is Intent.ASK_ACCOUNT)


def _asks_worth(question: Question, entity: Entity) -> bool:
    earned = question.verb in words("verbs", "earning") and not question.subject
    return question.intent is Intent.ASK_AMOUNT and entity.kind is not Kind.PERSON and not earned


def _name(entity: Entity, question: Question, mind: Mind) -> Said | None:
    if entity.id == mind.world.suspect:
        own = entity.name if entity.speech == "me" else entity.speech
        said = mind.stance("own name", name=own)
        return replace(said, text=continued("Yes,", said.text)) if question.polar else said
    if entity.speech[:1].isupper() and not question.polar:
        return Said(sentence(name(entity.id, mind.world)), Act.ANSWER, named=(entity.id,))
    return None


def _facts(entity: Entity, keys: Sequence[str], mind: Mind) -> list[Line]:
    lines = {line.fact: line for line in written(mind)}
    return [lines[entity.id, key] for key in keys if key in entity.facts]


def _by_topic(lines: Sequence[Line], question: Question, mind: Mind) -> Said | None:
    """The topic says which facts are meant, so one of them need only bear on it a little."""
    judged = [prose.Found(e, bearing(question.part.text, e.about, e.text)) for e in lines]
    found = max(judged, key=lambda each: each.bearing + 0.1 * (each is judged[0]), default=None)
    if found is None:
        return None
    if found.bearing >= prose.ON_TOPIC:
        return prose.answer_with(found.line, question, mind)
    other = prose.best(question, (), mind) if question.nouns or question.polar else None
    if other and other.bearing >= prose.CERTAIN:
        return prose.answer_with(other.line, question, mind)
    if found.bearing < prose.OFF_THE_POINT and (general := rehearsed(question, mind, CLOSER)):
        return general
    fresh = not is_stale(lines[0], mind) or found.bearing > prose.OFF_THE_POINT
    return recite([lines[0]], mind) if fresh else None


def _keys() -> dict[str, str]:
    return dict(table("nouns")["facts"])
