"""The readings of a noun phrase as conditions on an event, the likeliest first."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.events.deeds import Deed, by_vehicle, doing
from suspect_core.dialogue.events.question import JOURNEY, MOVING, Question, Reading, between, pin
from suspect_core.dialogue.references import EVENT, kind_of
from suspect_core.language.clause import Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import worded
from suspect_core.language.verbs import class_of
from suspect_core.language.wordlists import words
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator

GRAVE = 75  # an incriminatory score
_TOWARDS = ("to", "into", "for", "towards", "toward", "onto")
_SOMEONE = Condition(Operator.EXISTS, Role.AGENT)
_NO_CONDITION: Reading = ()


def readings(mention: Mention, deed: Deed, question: Question) -> list[Reading]:
    clause = question.clause
    if mention.pronoun == EVENT:
        return [(Condition(Operator.EVENT, values=question.context.last_events),)]
    if mention.pronoun == "someone":
        party = deed.sense or mention is not clause.subject
        needed = party and not deed.frame.remote and "else" not in clause.marks
        return [(_SOMEONE,) if needed else _NO_CONDITION]
    if mention.link == "besides" or mention.pronoun in ("you", "i", "something", "somewhere"):
        return [_NO_CONDITION]
    if mention.head in words("nouns", "visits") and question.of_kind(Kind.PLACE):
        return [(question.me,)]
    found = _named(mention, deed, question)
    of_topic = (
        deed.frame.topical and not mention.pronoun and mention.link in ("", "about", "for", "on")
    )
    if mention.strange or deed.frame.aim or of_topic:
        found.append((Condition(Operator.WORDS, _role(mention, deed), worded(mention.words)),))
    if mention.spare and (clause.focus or kind_of(mention, question.world) is Kind.THING):
        found += _entities(replace(mention, ids=mention.spare), deed, question)
    return [*found, _NO_CONDITION] if not found or _is_optional(mention, deed) else found


def _is_optional(mention: Mention, deed: Deed) -> bool:
    """“Did you plan it?” means the deed, and “were you paid for that?” names no part of paying."""
    if mention.pronoun == "one" or (
        mention.pronoun in ("it", "that") and deed.frame.name == "prepare"
    ):
        return True
    earned = mention.link == "for" and deed.frame.name in ("pay", "obtain")
    return earned and bool(mention.deeds or mention.pronoun)


def _named(mention: Mention, deed: Deed, question: Question) -> list[Reading]:
    """“The robbery” is an event, and may also be a thing that was planned."""
    events = _events(mention, deed, question)
    entities = _entities(mention, deed, question) if mention.ids else []
    if not deed.sense:
        return [*entities, *events]
    loosely = mention.described or question.focus is Focus.ACCOUNT
    happened = any(select(reading, question.world) for reading in events)
    return events if loosely and happened else [*events, *entities]


def _role(mention: Mention, deed: Deed) -> Role | None:
    """The part that a strange noun would have had, so that he can say what had it instead."""
    if not mention.strange or mention.link == "about":
        return None
    if deed.sense in (*MOVING, "be") and mention.link not in ("with", "by", "for", "on", "of"):
        return Role.PLACE if mention.link or deed.sense != "be" else None
    if mention.link == "by" or (deed.frame.name == "travel" and not mention.link):
        return Role.MANNER
    return Role.AGENT if mention.name and not deed.frame.topical else None


def _events(mention: Mention, deed: Deed, question: Question) -> list[Reading]:
    world = question.world
    if mention.head in words("nouns", "crime"):
        return [(_the_crime(question),)]
    found: list[Reading] = []
    if mention.events:
        found.append((Condition(Operator.EVENT, values=mention.events),))
    for frame in map(class_of, mention.deeds):
        found.append(doing(frame, world))
        if frame.by and mention.head not in class_of("travel").nouns:
            found.append(by_vehicle(frame))
        if frame.name == "meet":
            found.append((_SOMEONE,))
    found.sort(key=lambda reading: not select(reading, world))
    during = not deed.sense and mention.link in ("in", "at", "on")
    if during and found and (events := select(found[0], world)):
        found.append(between(events[0].span))
    return list(dict.fromkeys(found))


def _the_crime(question: Question) -> Condition:
    """The gravest of the events under discussion, or else of all."""
    grave = [event for event in question.told if event.incriminatory >= GRAVE]
    gravest = max(grave or question.world.events, key=lambda e: e.incriminatory, default=None)
    if gravest is None or not gravest.incriminatory:
        return pin(())
    least = min(GRAVE, gravest.incriminatory)
    at_once = select(between(gravest.span), question.world)
    return pin([event for event in at_once if event.incriminatory >= least])


def _entities(mention: Mention, deed: Deed, question: Question) -> list[Reading]:
    world, ids = question.world, mention.ids
    about = (*ids, *lexicon_of(world).about(ids))
    kind = kind_of(mention, world)
    if mention.link == "about":
        return [_having(Role.THEME, about)]
    if kind is Kind.PLACE:
        return _place(mention, about, deed, question)
    if kind is Kind.PERSON:
        return _person(mention, about, deed, question)
    return _thing(mention, about if deed.frame.topical else ids, deed, question)


def _person(
    mention: Mention, about: tuple[str, ...], deed: Deed, question: Question
) -> list[Reading]:
    """To call someone is to call their number, and to be put on to them is to be given it."""
    clause, frame, link = question.clause, deed.frame, mention.link
    if mention is clause.subject:
        return [_NO_CONDITION]
    addressed = frame.agent in ("to", "-") or frame.mutual
    of_event = deed.sense and link in ("to", "with") and question.names_deed
    spoken_of = frame.remote or link == "of" or of_event or (frame.topical and not addressed)
    found = [_having(None, about if spoken_of else mention.ids)]
    to_him = any(other.pronoun == "you" for other in clause.mentions)
    if frame.name in ("give", "obtain") and link != "from" and (to_him or link in ("with", "on")):
        found.append(_having(Role.THEME, about))
    return found


def _thing(mention: Mention, ids: tuple[str, ...], deed: Deed, question: Question) -> list[Reading]:
    clause, frame = question.clause, deed.frame
    anywhere, means = _having(None, ids), _having(Role.MANNER, mention.ids)
    if deed.sense == "use":
        return [means, anywhere] if clause.focus else [means]
    riding = deed.sense in (*MOVING, "be") and question.is_vehicle(mention)
    if riding or mention.link in ("by", "using"):
        return [means, anywhere]
    if mention.link or deed.sense or mention is clause.subject or frame.name == "travel":
        return [anywhere]
    # What one pays or pours is as often written as the means.
    either = frame.remote or frame.by or frame.name in ("deliver", "come", "pay", "bribe", "pour")
    loosely = either or clause.focus or "passive" in clause.marks
    return [_having(Role.THEME, ids), *([anywhere] if loosely else [])]


def _place(
    mention: Mention, about: tuple[str, ...], deed: Deed, question: Question
) -> list[Reading]:
    clause, ids, link = question.clause, mention.ids, mention.link
    at, anyhow = (Condition(Operator.AT, values=ids),), _having(None, ids)
    leaving = (Condition(Operator.FROM, values=ids),)
    # To watch a shop is to be at it, unless the question turns on just where he stood.
    exact = not clause.focus and (clause.clocked or clause.verb in ("stay", "remain"))
    loosely = [] if exact and link not in words("grammar", "nearby") else [anyhow]
    if (
        deed.sense == "leave"
        and clause.focus in (Focus.MANNER, Focus.REASON)
        and link not in _TOWARDS
    ):
        return [leaving, at]
    if link == "from":
        onward = clause.focus is Focus.PLACE and deed.sense == "go"
        moving = onward or (deed.sense in MOVING and not clause.focus)
        return [leaving, _straight_from(ids, question)] if moving else [leaving, at, *loosely]
    if deed.sense in MOVING and deed.sense != "leave":
        by_way = question.riding or clause.focus in (Focus.MANNER, Focus.DURATION)
        ways = _ways_to(ids, question.world) if by_way else []
        return [(JOURNEY, Condition(Operator.TO, values=ids)), *ways, at, *loosely]
    if link in _TOWARDS or _is_homeward(mention, deed, question):
        return _towards(ids, about, question.world)
    if deed.frame.name == "travel" and not link:
        return [(Condition(Operator.TO, values=ids),), *_ways_to(ids, question.world)]
    if link or deed.sense or mention.pronoun == "there" or mention.words == "home":
        return [anyhow] if clause.focus is Focus.ACCOUNT else [at, *loosely]
    return [_having(Role.THEME, about if deed.frame.topical else ids), at]


def _straight_from(places: tuple[str, ...], question: Question) -> Reading:
    """A case need not list the journey between two stays."""
    world = question.world
    stays = select((question.me, Condition(Operator.AT, values=places)), world)
    ends = (Span(stay.span.end, stay.span.end) for stay in stays)
    following = (e for end in ends for e in select((question.me, *between(end)), world))
    return (pin([event for event in following if event not in stays]),)


def _is_homeward(mention: Mention, deed: Deed, question: Question) -> bool:
    """As in "The train home", "drive home"."""
    travels = bool(deed.frame.by) or deed.frame.name in ("travel", "wait")
    carried = question.of_kind(Kind.THING) or any(m.deeds for m in question.clause.phrases)
    return mention.words == "home" and not mention.link and (travels or bool(carried))


def _towards(ids: tuple[str, ...], about: tuple[str, ...], world: World) -> list[Reading]:
    home = ids == (world.home,)
    towns = lexicon_of(world).about(world.around(world.home)[1:]) if home else ()
    found: list[Reading] = [(Condition(Operator.TO, values=(*about, *towns)),)]
    return [*found, *_ways_to(ids, world), (Condition(Operator.AT, values=ids),)]


def _ways_to(places: tuple[str, ...], world: World) -> list[Reading]:
    """The journeys to a town after which he went straight to one of its places."""
    there = select([Condition(Operator.AT, values=places)], world)
    arrivals = {event.span.begin for event in there}
    ways = [event for event in select([JOURNEY], world) if event.span.end in arrivals]
    return [(pin(ways),)] if ways else []


def _having(role: Role | None, ids: tuple[str, ...]) -> Reading:
    return (Condition(Operator.EQUAL, role, ids),)
