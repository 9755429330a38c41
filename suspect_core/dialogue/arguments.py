"""The readings of a noun phrase as conditions on an event, the likeliest first."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.deeds import JOURNEY, MOVING, Deed, by_vehicle, doing
from suspect_core.dialogue.references import EVENT, kind_of, last_events
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.inflection import singular
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import synonyms
from suspect_core.language.verbs import class_of
from suspect_core.language.wordlists import words
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator

Reading = tuple[Condition, ...]
GRAVE = 75  # an incriminatory score
_TOWARDS = ("to", "into", "for", "towards", "toward", "onto")
_INDEFINITE = {"someone": Role.AGENT, "something": Role.THEME, "somewhere": Role.PLACE}


def readings(
    mention: Mention, deed: Deed, clause: Clause, context: Context, world: World
) -> list[Reading]:
    if mention.pronoun == EVENT:
        return [(Condition(Operator.EVENT, values=context.last_events),)]
    if mention.link == "besides" or mention.pronoun in ("you", "i"):
        return [()]
    if mention.pronoun in _INDEFINITE and deed.frame.remote:
        return [()]
    if mention.pronoun in _INDEFINITE:
        needed = (mention.pronoun == "someone" and mention is not clause.subject) or (
            mention.pronoun == "someone" and deed.sense
        )
        return [
            (Condition(Operator.EXISTS, Role.AGENT),)
            if needed and "else" not in clause.marks
            else ()
        ]
    if singular(mention.words) in ("visit", "stay", "stop", "attendance") and any(
        kind_of(m, world) is Kind.PLACE for m in clause.phrases
    ):
        return [(Condition(Operator.EQUAL, None, (world.suspect,)),)]
    events = _events(mention, deed, context, world)
    entities = _entities(mention, deed, clause, world) if mention.ids else []
    if (
        deed.sense
        and (mention.described or clause.focus is Focus.ACCOUNT)
        and mention.deeds
        and any(select(e, world) for e in events)
    ):
        entities = []
    found = [*events, *entities] if deed.sense else [*entities, *events]
    if (
        mention.strange
        or deed.frame.aim
        or (
            deed.frame.topical
            and not mention.pronoun
            and mention.link in ("", "about", "for", "on")
        )
    ):
        found.append(
            (Condition(Operator.WORDS, _strange_role(mention, deed), worded(mention.words)),)
        )
    if mention.spare and (clause.focus or kind_of(mention, world) is Kind.THING):
        found += _entities(replace(mention, ids=mention.spare), deed, clause, world)
    # "Did you plan it?" means the deed, and "were you paid for the fire?" names no part of the paying.
    vague = mention.pronoun in ("it", "that") and deed.frame.name == "prepare"
    vague = vague or (
        mention.link == "for"
        and deed.frame.name in ("pay", "obtain")
        and bool(mention.deeds or mention.pronoun)
    )
    return [*found, ()] if mention.pronoun == "one" or vague or not found else found


def worded(text: str) -> tuple[str, ...]:
    """Each word that matters, with its synonyms."""
    skipped = (
        words("grammar", "plain") | words("grammar", "titles") | words("grammar", "determiners")
    )
    said = [singular(w) for w in text.lower().replace("'s", "").split() if w not in skipped]
    return tuple("|".join(dict.fromkeys((word, *synonyms(word)))) for word in said) or (text,)


def _strange_role(mention: Mention, deed: Deed) -> Role | None:
    if not mention.strange or mention.link == "about":
        return None
    if deed.sense in (*MOVING, "be") and mention.link not in ("with", "by", "for", "on", "of"):
        return Role.PLACE if mention.link or deed.sense != "be" else None
    if mention.link == "by" or (deed.frame.name == "travel" and not mention.link):
        return Role.MANNER
    return Role.AGENT if mention.name and not deed.frame.topical else None


def _events(mention: Mention, deed: Deed, context: Context, world: World) -> list[Reading]:
    """ "The sale" is an event, and "during the sale" its time."""
    found: list[Reading] = [(Condition(Operator.EVENT, values=mention.events),)] * bool(
        mention.events
    )
    for frame in map(class_of, mention.deeds):
        found.append(doing(frame, world))
        found += [by_vehicle(frame)] * bool(
            frame.by and mention.words not in class_of("travel").nouns
        )
        found += [(Condition(Operator.EXISTS, Role.AGENT),)] * (frame.name == "meet")
    if mention.words.lower() in words("nouns", "crime") and world.events:
        # The gravest of the events under discussion, or else of all.
        grave = [event for event in last_events(context, world) if event.incriminatory >= GRAVE]
        gravest = max(grave or world.events, key=lambda event: event.incriminatory)
        ids = tuple(
            e.id
            for e in select([Condition(Operator.BETWEEN, span=gravest.span)], world)
            if e.incriminatory >= min(GRAVE, gravest.incriminatory) > 0
        )
        return [(Condition(Operator.EVENT, values=ids),)]
    found.sort(key=lambda reading: not select(reading, world))
    if (
        found
        and not deed.sense
        and mention.link in ("in", "at", "on")
        and (told := select(found[0], world))
    ):
        found.append((Condition(Operator.BETWEEN, span=told[0].span),))
    return list(dict.fromkeys(found))


def _entities(mention: Mention, deed: Deed, clause: Clause, world: World) -> list[Reading]:
    if mention is clause.subject and kind_of(mention, world) is Kind.PERSON:
        return [()]
    if (
        kind_of(mention, world) is Kind.PERSON
        and mention.link in ("to", "with")
        and deed.sense
        and any(m.deeds for m in clause.phrases)
    ):
        return [
            (
                Condition(
                    Operator.EQUAL, None, (*mention.ids, *lexicon_of(world).about(mention.ids))
                ),
            )
        ]
    return _group(mention.ids, mention, deed, clause, world)


def _group(
    ids: tuple[str, ...], mention: Mention, deed: Deed, clause: Clause, world: World
) -> list[Reading]:
    kind, link, frame = world.entities[ids[0]].kind, mention.link, deed.frame
    about = (*ids, *lexicon_of(world).about(ids))
    if link == "about":
        return [(Condition(Operator.EQUAL, Role.THEME, about),)]
    if kind is Kind.PLACE:
        return _place(ids, about, mention, deed, clause, world)
    if kind is Kind.PERSON:
        spoken_of = (
            frame.remote
            or link == "of"
            or (frame.topical and frame.agent not in ("to", "-") and not frame.mutual)
        )
        exact = (Condition(Operator.EQUAL, None, about if spoken_of else ids),)
        introduced = (
            frame.name in ("give", "obtain")
            and link != "from"
            and bool(clause.focus or link)
            and (link != "to" or any(m.pronoun == "you" for m in clause.mentions))
        )
        return [exact, *[(Condition(Operator.EQUAL, Role.THEME, about),)] * introduced]
    anywhere = (Condition(Operator.EQUAL, None, about if frame.topical else ids),)
    means = (Condition(Operator.EQUAL, Role.MANNER, ids),)
    if deed.sense == "use":
        return [means, anywhere] if clause.focus else [means]
    riding = deed.sense in (*MOVING, "be") and lexicon_of(world).vehicles.intersection(ids)
    if riding or link in ("by", "using"):
        return [means, anywhere]
    if link or deed.sense or mention is clause.subject or frame.name == "travel":
        return [anywhere]
    return [
        (Condition(Operator.EQUAL, Role.THEME, about if frame.topical else ids),),
        *[anywhere]
        * bool(
            clause.focus
            or frame.remote
            or frame.by
            or "passive" in clause.marks
            or frame.name in ("deliver", "come", "pay", "bribe", "pour")
        ),
    ]


def _place(
    ids: tuple[str, ...],
    about: tuple[str, ...],
    mention: Mention,
    deed: Deed,
    clause: Clause,
    world: World,
) -> list[Reading]:
    link = mention.link
    at, anyhow = (Condition(Operator.AT, values=ids),), (Condition(Operator.EQUAL, None, ids),)
    to = Condition(Operator.TO, values=ids)
    exact = clause.focus is None and any(point.clock is not None for _, point in clause.times)
    exact = exact or (clause.focus is None and clause.verbs[:1] in (("stay",), ("remain",)))
    loosely = [] if exact and link not in words("grammar", "nearby") else [anyhow]
    if (
        deed.sense == "leave"
        and clause.focus in (Focus.MANNER, Focus.REASON)
        and link not in _TOWARDS
    ):
        return [(Condition(Operator.FROM, values=ids),), at]
    if link == "from" and deed.sense in MOVING and not clause.focus:
        return [(Condition(Operator.FROM, values=ids),)]
    if link == "from":
        return [(Condition(Operator.FROM, values=ids),), at, *loosely]
    if deed.sense in MOVING and deed.sense != "leave":
        by_way = _ways_to(ids, world)
        rides = clause.focus is Focus.MANNER or any(
            lexicon_of(world).vehicles.intersection(m.ids) for m in clause.phrases
        )
        return [
            (JOURNEY, to),
            *(by_way if rides or clause.focus is Focus.DURATION else ()),
            at,
            *loosely,
        ]
    if link in _TOWARDS or (
        mention.words == "home"
        and not link
        and (
            deed.frame.by
            or deed.frame.name in ("travel", "wait")
            or any(m.deeds or kind_of(m, world) is Kind.THING for m in clause.phrases)
        )
    ):
        towns = (
            lexicon_of(world).about(world.around(world.home)[1:]) if ids == (world.home,) else ()
        )
        towards = [(Condition(Operator.TO, values=(*about, *towns)),), at]
        return towards + _ways_to(ids, world) * (ids == (world.home,))
    if link or deed.sense or mention.pronoun == "there" or mention.words == "home":
        return [at, *loosely] if clause.focus is not Focus.ACCOUNT else [anyhow]
    theme = Condition(Operator.EQUAL, Role.THEME, about if deed.frame.topical else ids)
    return [(theme,), at]


def _ways_to(places: tuple[str, ...], world: World) -> list[Reading]:
    """The journeys to a town after which he went straight to one of its places."""
    arrivals = {
        event.span.begin for event in select([Condition(Operator.AT, values=places)], world)
    }
    ways = tuple(event.id for event in select([JOURNEY], world) if event.span.end in arrivals)
    return [(Condition(Operator.EVENT, values=ways),)] if ways else []
