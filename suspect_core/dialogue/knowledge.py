"""Questions about who, what or where something is, and not about an event."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Entity, Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.arguments import worded
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.guesswork import is_concrete
from suspect_core.dialogue.move import Lack
from suspect_core.dialogue.references import Unclear, kind_of, sense_of
from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import stem, stems
from suspect_core.language.nouns import synonyms
from suspect_core.language.verbs import class_of
from suspect_core.language.wordlists import listed, table, words
from suspect_core.query.conditions import says
from suspect_core.query.engine import run
from suspect_core.query.model import LOCATION, NAME, Condition, Focus, Operator, Query

_WHO = ("details", "relationship", "job")
_PORTRAIT = (*_WHO, "residence", "value", LOCATION)
_OF_THINGS = ("value", "price", "details", "distance")


def knowledge(clause: Clause, context: Context, world: World) -> Query | None:
    """None for a question about events."""
    if clause.topic:
        return _on_topic(clause, context, world)
    meant = [m for m in clause.phrases if m.pronoun != "you"]
    main = next(
        (m for m in meant if not m.strange or is_concrete(m) or clause.focus is not Focus.ACCOUNT),
        clause.subject,
    )
    if main is None or not main.ids or clause.times or clause.link or clause.purpose:
        return None
    others = [m for m in clause.phrases if m is not main and m.pronoun not in ("you", "i")]
    sense, focus = sense_of(clause), clause.focus
    others = [m for m in others if not m.strange or is_concrete(m)]
    if sense == "know" and not (clause.subject and clause.subject.pronoun == "you"):
        return None
    if sense == "know" or (
        sense == "have" and kind_of(main, world) is Kind.PERSON and not main.link and not focus
    ):
        return _told(
            _one(main, context, world),
            ("relationship", "details"),
            Focus.FACT if focus else Focus.VERIFY,
        ) or Query(Focus.VERIFY, about=main.ids[0], topics=(NAME,))
    if focus is Focus.ACCOUNT and not (main.deeds or main.events or others or sense):
        entity = _one(main, context, world)
        own = (NAME, "job", "residence", "details") if entity.id == world.suspect else _PORTRAIT
        query = _told(entity, own)
        return query if query and (query.topics != (LOCATION,)) else None
    inside = (
        clause.focus is Focus.THEME
        and clause.verbs == ("be",)
        and not clause.subject
        and not others
        and main.link
    )
    if (
        inside
        and kind_of(main, world) is Kind.THING
        and (told := _told(world.entities[main.ids[0]], ("details",)))
    ):
        return told
    if clause.subject is None or main.events or (main.deeds and not clause.present):
        return None
    subject = clause.subject
    if (
        sense == "be"
        and clause.verbs == ("be",)
        and subject.ids
        and not clause.marks & {"alone", "together", "then"}
    ):
        return _copula(clause, subject, context, world)
    if (
        clause.present
        and subject.pronoun == "you"
        and clause.verbs[-1:] in (("work",), ("stay",))
        and focus
    ):
        topic = "job" if clause.verbs[-1] == "work" else "residence"
        return Query(
            Focus.FACT, about=world.suspect, topics=_known(world.entities[world.suspect], topic)
        )
    if (
        clause.present
        and kind_of(subject, world) is Kind.THING
        and focus is Focus.THEME
        and not clause.mentions
    ):
        return _told(_one(subject, context, world), ("details",))  # "What does the letter say?"
    if (
        clause.present
        and subject.pronoun != "you"
        and subject.ids
        and kind_of(subject, world) is Kind.PERSON
    ):
        entity = _one(subject, context, world)
        wanted = _wanted(clause.mentions, [*clause.qualities, *clause.verbs[-1:]], world)
        said = run(
            Query(
                Focus.VERIFY, _wanted((), clause.verbs[-1:], world), entity.id, tuple(entity.facts)
            ),
            world,
        )
        if said.confirmed:
            return Query(
                Focus.FACT if focus else Focus.VERIFY,
                () if focus else wanted,
                entity.id,
                said.topics,
            )
        if focus is Focus.PLACE or clause.verbs[-1:] == ("work",):
            return Query(
                Focus.FACT,
                about=entity.id,
                topics=_known(entity, "job" if clause.verbs[-1] == "work" else "residence"),
            )
    return None


def _copula(clause: Clause, subject: Mention, context: Context, world: World) -> Query | None:
    focus, kind = clause.focus, kind_of(subject, world)
    said = [
        mention
        for mention in clause.mentions
        if mention.pronoun not in ("you", "there") or not clause.present
    ]
    linked = bool(clause.asked and clause.asked.link)
    linked = linked and not (
        clause.asked
        and clause.asked.link == "in"
        and "details" in world.entities[subject.ids[0]].facts
    )
    if focus in (Focus.AGENT, Focus.THEME) and not linked and not (said and not clause.present):
        if subject.pronoun == "you":
            return (
                Query(Focus.FACT, about=world.suspect, topics=(NAME,)) if clause.present else None
            )
        entity = _one(subject, context, world)
        topics = _WHO[:2] if kind is Kind.PERSON else ("details", "value")
        fallback = (LOCATION,) if kind is Kind.PLACE and entity.parent else (NAME,)
        return (
            _told(entity, topics)
            or _told(entity, _WHO)
            or (
                Query(Focus.FACT, about=entity.id, topics=fallback)
                if subject.described or kind is not Kind.PERSON
                else None
            )
        )
    if focus is Focus.PLACE and not said and subject.pronoun != "you":
        entity = _one(subject, context, world) if kind is not Kind.THING else None
        if entity and kind is Kind.PLACE:
            return Query(
                Focus.FACT,
                about=entity.id,
                topics=(LOCATION,) if entity.parent else ("details", "distance"),
            )
        if entity and clause.present:
            return Query(Focus.FACT, about=entity.id, topics=("residence",))
    if focus is not None or not (said or clause.qualities):
        return None
    entity = _one(subject, context, world)
    places = [m for m in said if m.link and kind_of(m, world) is Kind.PLACE]
    meant = [key for m in said[:1] if not m.link for key in m.ids if key in subject.ids]
    entity = world.entities[meant[0]] if meant else entity
    if places and kind is Kind.PLACE:
        inside = Condition(Operator.EQUAL, Role.PLACE, places[0].ids)
        return Query(Focus.VERIFY, (inside,), entity.id, (LOCATION,))
    places = places or [m for m in said if m.determiner == "a" and kind_of(m, world) is Kind.PLACE]
    if places and kind is Kind.PERSON and clause.present:
        return Query(Focus.VERIFY, _wanted(places, (), world), entity.id, ("residence",))
    if any(m.link or m.pronoun or kind_of(m, world) is Kind.PLACE != kind for m in said[:1]):
        return None
    if subject.pronoun == "you" and not clause.present:
        return None
    return _description(entity, said[:1], clause.qualities, world)


def _description(
    entity: Entity, said: Sequence[Mention], qualities: Sequence[str], world: World
) -> Query | None:
    """ "Is he your friend?" is checked against what he knows of the man."""
    named = [m for m in said if (m.ids and not m.described) or m.name]
    if named and kind_of(named[0], world) is not Kind.THING:
        wanted = () if entity.id in named[0].ids else _wanted(named, (), world)
        return Query(Focus.VERIFY, wanted, entity.id, (NAME,))
    relation = any(stems(m.words) & words("nouns", "relations") for m in said)
    topics = tuple(dict.fromkeys((*("relationship",) * relation, "details", *entity.facts, NAME)))
    wanted = _wanted(said, qualities, world)
    query = Query(Focus.VERIFY, wanted, entity.id, topics)
    if run(query, world).confirmed:
        return query
    if any(entity.id in mention.ids for mention in said):
        return Query(Focus.VERIFY, (), entity.id, _known(entity, "details")[:1] or (NAME,))
    # What he has not said of someone may be true all the same.
    contrary = entity.id != world.suspect and (
        relation or any(m.ids for m in said) or (said and entity.kind is Kind.PERSON)
    )
    return query if contrary else Query(Focus.FACT, about=entity.id)


def _on_topic(clause: Clause, context: Context, world: World) -> Query | None:
    topic, focus = clause.topic, clause.focus
    phrases = [m for m in clause.phrases if m.pronoun != "i"]
    owners = [m for m in phrases if _may_own(m, topic, clause, world)]
    owner = next((m for m in owners if m.pronoun != "you"), next(iter(owners), None))
    if (
        topic == NAME
        and clause.subject
        and clause.subject.pronoun == "you"
        and clause.verbs not in ((), ("be",), ("have",))
    ):
        return None
    if topic == "family" and owner and owner.pronoun != "you" and owner.ids:
        return Query(Focus.VERIFY, _wanted((), ["married"], world), owner.ids[0], ("relationship",))
    if topic in ("residence", "debts") and clause.subject in owners:
        owner = clause.subject
    said = [m for m in phrases if m is not owner and m.pronoun not in ("you", "there")]
    if owner is not None and not owner.ids:
        return Query(Focus.FACT, about=world.suspect)
    if owner is None and focus is Focus.AGENT and said:
        wanted = _wanted(said, (), world)
        people = (e.id for e in world.entities.values() if e.id != world.suspect)
        asked = sorted(people, key=lambda key: key not in context.last_named)
        found = (k for k in asked if run(Query(Focus.VERIFY, wanted, k, (topic,)), world).confirmed)
        return Query(Focus.FACT, about=next(found, world.suspect), topics=(topic,))
    entity = _one(owner, context, world, topic) if owner else _implied(topic, context, world)
    if (
        topic == NAME
        and not entity.speech[:1].isupper()
        and "details" in entity.facts
        and stems(entity.facts["details"].text) & {"call", "name"}
    ):
        return Query(Focus.FACT if focus else Focus.VERIFY, about=entity.id, topics=("details",))
    topics = _known(
        entity, "details" if topic == "residence" and entity.kind is Kind.THING else topic
    )
    if topic == "price" and not topics and "value" in entity.facts:
        topics = ("value",) * bool(
            clause.present or stems(entity.facts["value"].text) & words("nouns", "payment")
        )
    if topic == "relationship" and not topics:
        return None
    wanted = _wanted(said, clause.qualities, world) if focus is None else ()
    closed = (
        focus is None
        and bool(
            ("tag" in clause.marks and clause.phrases[1:]) or wanted or clause.aux or clause.subject
        )
        and topic != NAME
    )
    return Query(Focus.VERIFY if closed else Focus.FACT, wanted, entity.id, topics)


def _may_own(mention: Mention, topic: str, clause: Clause, world: World) -> bool:
    kind = kind_of(mention, world)
    if topic in ("value", "price"):
        valued = kind in (Kind.THING, Kind.PLACE) and mention.link not in ("at", "in")
        return valued or (mention.strange and not mention.link and is_concrete(mention))
    if topic == "distance" and len(clause.phrases) > 1:
        return any("distance" in world.entities[key].facts for key in mention.ids)
    if topic in _OF_THINGS:
        return mention.pronoun != "you" or topic == "details"
    if topic == "residence" and mention is clause.subject and kind is Kind.THING:
        return True
    first = mention is clause.phrases[0] or mention.link in ("of", "with")
    return kind is Kind.PERSON or (
        first and (topic == NAME or mention.strange) and mention.link not in ("in", "at")
    )


def _implied(topic: str, context: Context, world: World) -> Entity:
    """Whose "name?" or "price?" is meant."""
    named = [world.entities[key] for key in context.last_named if key in world.entities]
    if topic in _OF_THINGS:
        recent = (world.entities[key] for key in context.last_thing if key in world.entities)
        pool = [
            *(e for e in named if e.kind is Kind.THING),
            *named * (topic not in ("value", "price")),
            *recent,
        ]
        pool = [
            *(
                entity
                for entity in named
                if topic in entity.facts and entity.kind is Kind.PLACE and topic == "value"
            ),
            *pool,
        ]
        if not pool and topic != "price":
            raise Unclear(Lack.THING)
        return pool[0] if pool else world.entities[world.suspect]
    asking = None if topic == "relationship" else context.last_query
    if (
        asking
        and asking.about in world.entities
        and world.entities[asking.about].kind is Kind.PERSON
    ):
        return world.entities[asking.about]
    people = [entity for entity in named if entity.kind is Kind.PERSON]
    named_one = asking and asking.focus in (Focus.AGENT, Focus.SUBJECT)
    return (
        people[0]
        if people and (named_one or topic == "relationship")
        else world.entities[world.suspect]
    )


def _one(mention: Mention, context: Context, world: World, topic: str = "") -> Entity:
    ids = mention.ids
    if topic and mention.pronoun:
        same = [key for key in ids if world.entities[key].kind is world.entities[ids[0]].kind]
        ids = (
            tuple(
                key
                for key in same
                if topic in world.entities[key].facts and world.entities[key].kind is Kind.THING
            )
            or ids
        )
    if len(ids) == 1 or mention.pronoun:
        return world.entities[ids[0]]
    recent = [
        k for k in (*context.last_person, *context.last_place, *context.last_thing) if k in ids
    ]
    if not recent and len(ids) <= 3 and not mention.words.endswith("s"):
        raise Unclear(Lack.WHICH, ids)
    return world.entities[(recent or ids)[0]]


def _known(entity: Entity, topic: str) -> tuple[str, ...]:
    if topic in entity.facts or topic == NAME:
        return (topic,)
    return tuple(t for t in listed(table("nouns")["instead"].get(topic, "")) if t in entity.facts)


def _told(entity: Entity, topics: Sequence[str], focus: Focus = Focus.FACT) -> Query | None:
    known = tuple(
        t for t in topics if t in entity.facts or t == NAME or (t == LOCATION and entity.parent)
    )
    return Query(focus, about=entity.id, topics=known) if known else None


def _wanted(
    said: Sequence[Mention], qualities: Sequence[str], world: World
) -> tuple[Condition, ...]:
    values = [
        word
        for quality in qualities
        for word in worded(quality)
        if word.split("|")[0] not in words("nouns", "currency")
    ]
    for mention in said:
        if kind_of(mention, world) is Kind.PLACE:
            values.append("|".join(world.entities[key].speech for key in mention.ids))
        elif not mention.pronoun:
            values += worded(mention.words)
    return (Condition(Operator.WORDS, values=tuple(values)),) if values else ()


def recalled(clause: Clause, world: World) -> Query | None:
    """A fact that holds all the question's words: "who owns it?" and "He's the owner of the inn"."""
    said = [worded(m.words)[-1] for m in clause.phrases if m.strange] + [
        w for q in clause.qualities for w in worded(q)
    ]
    verb = clause.verbs[-1] if clause.verbs else ""
    if verb and verb not in ("be", "do", "have", "know", "go", "get") and not clause.times:
        said.append(
            "|".join(
                (
                    verb,
                    verb.removesuffix("e") + "er",
                    verb + "or",
                    *class_of(verb).same[:1],
                    *class_of(verb).doer,
                )
            )
        )
    if verb == "work" and any(m.link == "for" for m in clause.mentions):
        said = ["work|boss|employer|employ"]
    if clause.topic and clause.topic != NAME:
        said.append("|".join(listed(table("nouns")["topics"].get(clause.topic, clause.topic))))
    named = [m for m in clause.phrases if m.ids and m.pronoun != "you"]
    deed = (
        clause.subject
        and clause.subject.pronoun == "you"
        and not clause.present
        and verb not in ("", "be", "work")
        and not clause.topic
    )
    if (
        not said
        or deed
        or clause.times
        or clause.link
        or clause.focus in (Focus.TIME, Focus.END, Focus.REASON, Focus.DURATION)
    ):
        return None
    for entity in world.entities.values():
        for topic, fact in entity.facts.items():
            found = stems(fact.text)
            others = (m for m in named if entity.id not in m.ids)
            heads = ["|".join(world.entities[k].speech.split()[-1] for k in m.ids) for m in others]
            if (
                entity.kind is Kind.THING
                and clause.focus is Focus.AGENT
                and not any(entity.id in m.ids for m in named)
            ):
                continue
            asks_person = (
                clause.focus is Focus.AGENT and entity.kind is not Kind.PERSON and not named
            )
            if says(found, [*said, *heads]) and not asks_person and (named or clause.focus):
                focus = Focus.FACT if clause.focus else Focus.VERIFY
                return Query(focus, about=entity.id, topics=(topic,))
    return None


def portrait(clause: Clause, world: World) -> tuple[Query, bool] | None:
    """All he knows of the one thing asked about, and whether that answers the question."""
    named = [m for m in clause.phrases if m.ids and m.pronoun != "you"]
    if (
        len(named) != 1
        or clause.times
        or clause.link
        or clause.focus in (Focus.TIME, Focus.REASON, Focus.END, Focus.DURATION)
    ):
        return None
    mine = clause.subject is not None and clause.subject.pronoun == "you"
    if not (
        clause.present or clause.topic or (clause.verbs in ((), ("be",), ("have",)) and not mine)
    ):
        return None
    entity = world.entities[named[0].ids[0]]
    query = _told(entity, ("value",) if clause.topic == "price" else (*_WHO, "value"))
    asked = [clause.asked] if clause.asked and clause.asked.words else []
    strange = [m for m in (*clause.phrases, *asked) if m.strange or m.pronoun == "one"]
    if query is None or any(m.name for m in strange):
        return None
    said = [*(m.words.lower().rpartition(" ")[2] for m in strange), *clause.qualities]
    told = {word for topic in query.topics for word in stems(entity.facts[topic].text)} | stems(
        entity.speech
    )
    known = {
        name for word in told for name in (word, *synonyms(word), *thesaurus.kinds(word, 4, 2))
    }
    return query, all(
        stem(word) in known or word in words("nouns", "any fact") for word in said
    ) and bool(said)
