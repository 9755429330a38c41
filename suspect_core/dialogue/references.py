"""Binds pronouns and descriptions to entities, by type, gender and recency."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Entity, Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.move import Lack
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stems
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import category
from suspect_core.language.verbs import senses
from suspect_core.language.wordlists import labels
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator
from suspect_core.speech.sentences import addressees

EVENT = "event"  # the pronoun of a mention that stands for the events last told
_NEARBY = timedelta(hours=1)
_GENDERS = {"he": "male", "she": "female"}
_LACKS = {"he": Lack.PERSON, "she": Lack.PERSON, "person": Lack.PERSON, "there": Lack.PLACE}
_POINTING = ("he", "she", "person", "they", "it", "that", "there", "one")


class Unclear(Exception):
    """The question cannot be answered until the interviewer says more."""

    def __init__(self, lack: Lack, options: tuple[str, ...] = ()) -> None:
        self.lack, self.options = lack, options


def sense_of(clause: Clause) -> str:
    return next((senses()[verb] for verb in clause.verbs[:1] if verb in senses()), "")


def last_events(context: Context, world: World) -> tuple[Event, ...]:
    return select([Condition(Operator.EVENT, values=context.last_events)], world)


def kind_of(mention: Mention, world: World) -> Kind | None:
    return next((world.entities[key].kind for key in mention.ids if key in world.entities), None)


def bound(clause: Clause, context: Context, world: World) -> Clause:
    """Raises Unclear if a pronoun has nothing to refer to."""
    taken = {key for mention in clause.phrases if len(mention.ids) == 1 for key in mention.ids}

    topics = (m for p in clause.premises[-1:] if not p.verbs and not p.entities for m in p.phrases)
    absent = [
        m
        for m in (*topics, *clause.phrases[:1])
        if m.strange
        and (m.name or m.determiner in ("your", "the"))
        and category(m.words.lower().rpartition(" ")[2])
    ]

    def bind(mention: Mention) -> Mention:
        if mention.pronoun == "you":
            return replace(mention, ids=(world.suspect,))
        if mention.ids or mention.relative or mention.pronoun not in _POINTING:
            return replace(mention, ids=tuple(k for k in mention.ids if k in world.entities))
        fitting = [
            m
            for m in absent
            if (m.name or category(m.words.rpartition(" ")[2]) == "person")
            == (mention.pronoun in ("he", "she"))
        ]
        if (
            mention.pronoun in ("he", "she", "it", "that", "they")
            and fitting
            and mention.words in labels("grammar", "pronouns")
        ):
            return replace(fitting[0], link=mention.link)
        if mention.pronoun == "one":
            earlier = context.last_clause
            nouns = (*earlier.mentions, earlier.asked) if earlier else ()
            same = next(
                (m.ids for m in nouns if m and m.ids and not m.link), context.last_thing[:1]
            )
            return replace(mention, ids=tuple(key for key in same if key in world.entities))
        if _means_event(mention, clause, context):
            return replace(mention, pronoun=EVENT)
        ids = tuple(key for key in _candidates(mention, clause, context, world) if key not in taken)
        if ids:
            spare = lexicon_of(world).contents(ids[:1]) if mention.pronoun in ("it", "that") else ()
            return replace(mention, ids=ids, spare=spare, described=True)
        if mention.pronoun in ("it", "that") and context.last_events:
            return replace(mention, pronoun=EVENT)
        if mention.words not in labels("grammar", "pronouns") and mention.pronoun in _LACKS:
            return replace(
                mention, pronoun="somewhere" if mention.pronoun == "there" else "someone"
            )
        if (mention.words not in labels("grammar", "pronouns") and clause.entities) or (
            clause.topic and clause.entities
        ):
            return replace(mention, pronoun="something")
        raise Unclear(_LACKS.get(mention.pronoun, Lack.THING))

    subject = clause.subject and bind(clause.subject)
    return replace(clause, subject=subject, mentions=tuple(map(bind, clause.mentions)))


def _means_event(mention: Mention, clause: Clause, context: Context) -> bool:
    """ "It" is the deed in "why did you do it", and a thing in "why did you sell it"."""
    if mention.pronoun not in ("it", "that") or clause.topic or not context.last_events:
        return False
    sense = sense_of(clause)
    if clause.marks & {"start", "end"} and not clause.verbs:
        return True
    if mention.link in ("with", "about", "for") and clause.focus is not Focus.ACCOUNT:
        return False
    if mention is not clause.subject:
        return sense in ("do", "be") or not clause.verbs
    if sense == "be":
        of_thing = clause.qualities or (
            clause.present and clause.focus in (Focus.PLACE, Focus.THEME, Focus.AGENT)
        )
        named = any(
            not other.link and not other.pronoun and not other.deeds for other in clause.mentions
        )
        return not (of_thing or (named and not clause.focus)) or bool(
            clause.asked and clause.asked.link == "about"
        )
    timed = clause.focus in (Focus.DURATION, Focus.END) or bool(clause.marks & {"start", "end"})
    return sense in ("happen", "do") or timed or not clause.verbs


def _candidates(mention: Mention, clause: Clause, context: Context, world: World) -> list[str]:
    pronoun = mention.pronoun
    people, places, things = context.last_person, context.last_place, context.last_thing
    if pronoun in ("he", "she", "person"):
        pool = [key for key in people if _agrees(world.entities.get(key), pronoun)]
        pets = [
            key
            for key in things
            if key in world.entities
            and pronoun != "person"
            and _gender(world.entities[key]) == _GENDERS[pronoun]
        ]
        pool = sorted(
            [*pool, *pets],
            key=lambda key: (
                context.last_named.index(key)
                if key in context.last_named
                else len(context.last_named)
            ),
        )
        pool = pool or (
            _around(context, world, pronoun)
            if mention.words in labels("grammar", "pronouns")
            else []
        )
        pool = pool or _only(world, pronoun, mention)
    elif pronoun == "there":
        pool = [*places]
    elif pronoun == "they" and clause.topic not in ("value", "price"):
        plural = [
            key
            for key in things
            if key in world.entities and world.entities[key].speech.endswith("s")
        ]
        pool = (
            plural[:1]
            if plural and mention.words == "them"
            else sorted((*people, *things), key=lambda key: key not in context.last_named)
        )
    else:
        of_place = sense_of(clause) in ("go", "leave", "arrive") and mention is not clause.subject
        who = clause.focus is Focus.AGENT and sense_of(clause) == "be"
        where = clause.focus is Focus.PLACE and clause.present and "still" not in clause.marks
        pool = [*people] if who else [*places, *things] if of_place or where else [*things, *places]
        if (
            things
            and (sense_of(clause) in ("use", "have") or not clause.focus)
            and not of_place
            and clause.verbs != ("be",)
            and things[0] in context.last_named
        ):
            pool = [*things]
        if clause.topic in ("value", "price"):
            pool = [
                *things,
                *(k for k in places if k in world.entities and "value" in world.entities[k].facts),
            ]
            pool.sort(
                key=lambda key: (
                    key not in context.last_named or "value" not in world.entities[key].facts
                    if key in world.entities
                    else True
                )
            )
        pool += people if clause.topic == "details" else ()
    pool = [key for key in pool if key in world.entities and key != world.suspect]
    fresh = [key for key in pool if key in context.last_named]
    # The thing last spoken of outlives a mention of a place.
    kept = pool[:1] if pronoun in ("it", "that", "one") and clause.topic != "details" else []
    kept = (
        [] if clause.present and fresh and clause.focus is not None and not clause.topic else kept
    )
    # "Why did you sell it?" takes a sale for granted, and so reaches further back.
    older = (
        pool
        if clause.focus
        and clause.verbs
        and clause.verbs[0] not in ("get", "take")
        and not sense_of(clause)
        and pronoun != "there"
        else pool[:1]
    )
    return list(dict.fromkeys([*kept, *fresh, *(older if clause.focus or not fresh else ())]))


def _only(world: World, pronoun: str, mention: Mention) -> list[str]:
    """ "The woman" needs no earlier mention if the case has only one."""
    if mention.words in labels("grammar", "pronouns") or pronoun == "person":
        return []
    people = [e for e in world.entities.values() if e.kind is Kind.PERSON and e.id != world.suspect]
    fitting = [person.id for person in people if _gender(person) == _GENDERS[pronoun]]
    return fitting if len(fitting) == 1 else []


def _agrees(entity: Entity | None, pronoun: str) -> bool:
    return entity is not None and (
        pronoun == "person" or _gender(entity) in ("", _GENDERS[pronoun])
    )


def _gender(entity: Entity) -> str:
    if entity.gender:
        return entity.gender.value
    genders = labels("nouns", "gender")
    openings = [
        fact.text.lower().split()[0].partition("'")[0]
        for fact in entity.facts.values()
        if fact.text.strip()
    ]
    own = sorted(stems(entity.speech)) if entity.kind is Kind.PERSON else []
    return next((genders[word] for word in (*own, *openings) if word in genders), "")


def _around(context: Context, world: World, pronoun: str) -> list[str]:
    """Someone whom he has not named, but who belongs to the hours under discussion."""
    last = context.last_time
    if last is None:
        return []
    near = Span(last.begin - _NEARBY, last.end + _NEARBY)
    events = select([Condition(Operator.BETWEEN, span=near)], world)
    people = dict.fromkeys(person for event in events for person in addressees(event, world))
    fitting = [key for key in people if _agrees(world.entities.get(key), pronoun)]
    return fitting if len(fitting) == 1 else []
