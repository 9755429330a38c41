"""One event as he says it aloud: in plain verbs, with "it" and "her" for what was asked about."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from enum import Enum

from suspect_core.case.model import Entity, Event, Gender, Kind, Role
from suspect_core.case.world import World
from suspect_core.english.inflection import gerund, past, singular, stems
from suspect_core.english.thesaurus import takes_person
from suspect_core.english.verbs import class_of
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import listed, table
from suspect_core.speech.phrases import bare, head, is_kind, located, name, towards, wordlist
from suspect_core.speech.sentences import complements, manner, reasons, subject
from suspect_core.speech.times import BRIEF

Called = Mapping[str, str]

_OBJECTS = {Gender.MALE: "him", Gender.FEMALE: "her"}
_SUBJECTS = {"him": "he", "her": "she", "it": "it", "them": "they"}
_OWNERS = {"it": "its", "him": "his", "her": "her"}


class Tense(Enum):
    PAST = "past"  # "had a pie"
    ONGOING = "ongoing"  # "was having a pie"
    GERUND = "gerund"  # "having a pie"
    BASE = "base"  # "have a pie"
    HABIT = "habit"  # "work", as in "I work every day"


def called_in(event: Event, world: World, given: Collection[str], pronouns: bool = True) -> Called:
    """What the interviewer has taken as known gets "the", or a pronoun if it has no rival."""
    tools = () if class_of(event.action).remote else event.manners
    parts = {event.subject, *event.agents, *event.themes, *tools} - {world.suspect}
    known = [world.entities[key] for key in given if key in parts and key in world.entities]
    called = {each.id: name(each.id, world, given) for each in known}
    for kind in (Kind.PERSON, Kind.THING) * pronouns:
        alike = {each.id: pronoun(each) for each in known if each.kind is kind}
        called |= alike if len(alike) == 1 and all(alike.values()) else {}
    return called


def pronoun(entity: Entity) -> str:
    """As an object. None serves for a person whose gender the writer left out."""
    if entity.gender or entity.kind is Kind.PERSON:
        return _OBJECTS[entity.gender] if entity.gender else ""
    if entity.speech.isalpha() and entity.speech.islower():
        return ""  # one plays cards, and not "them"
    noun = head(entity.speech)
    if entity.type in wordlist("animals") and bare(entity.speech)[:1].isupper():
        openings = {fact.text.partition(" ")[0].lower() for fact in entity.facts.values()}
        return next((word for word in _OBJECTS.values() if _SUBJECTS[word] in openings), "")
    return "them" if noun.endswith("s") and singular(noun) != noun else "it"


def is_rest(event: Event) -> bool:
    return class_of(event.action).name == "rest" and not (event.agents or event.themes)


def fills_time(event: Event) -> bool:
    """Whether one can be at it for hours, as one cannot with a bowl of soup."""
    return class_of(event.action).name not in _listed("soon done")


def spoken(
    event: Event,
    world: World,
    roles: Collection[Role],
    called: Called | None = None,
    tense: Tense = Tense.PAST,
) -> str:
    """Without a capital or a full stop. The time is never part of it."""
    event, called = as_his(event, world), called or {}
    seen = called.get(event.subject or "") if tense is Tense.BASE else None  # "I saw her go in"
    who = seen or doer(event, world, called)
    return f"{who} {predicate(event, world, roles, called, tense)}"


def doer(event: Event, world: World, called: Called) -> str:
    return as_subject(called.get(event.subject or "") or subject(event, world))


def as_subject(who: str) -> str:
    return _SUBJECTS.get(who, who)


def predicate(
    event: Event,
    world: World,
    roles: Collection[Role],
    called: Called | None = None,
    tense: Tense = Tense.PAST,
) -> str:
    event, called = as_his(event, world), called or {}
    if tense is Tense.ONGOING and (event.span.instant or event.action in _listed("sudden")):
        tense = Tense.PAST
    parts = set(roles) - {Role.TIME, Role.REASON}
    if is_rest(event) and tense in (Tense.PAST, Tense.ONGOING) and event.span.length > BRIEF:
        return _resting(event, world, parts)
    if event.destination:
        verb, rest = _journey(event, world, parts)
        if tense is Tense.ONGOING and verb == "take":
            return " ".join(f"was on {rest}".split())
        verb = "travel" if tense is Tense.ONGOING and verb == "go" else verb
    else:
        verb, rest = _deed(event, world, parts, called, tense)
    verb = {
        Tense.PAST: past(verb),
        Tense.ONGOING: f"was {gerund(verb)}",
        Tense.GERUND: gerund(verb),
        Tense.BASE: verb,
        Tense.HABIT: verb,
    }[tense]
    text = _in_order(verb, rest)
    if Role.REASON in roles and event.reasons:
        handled = called_in(event, world, (*event.themes, *event.agents))
        text += f" {why(event.reasons, world, handled)}"
    return text


def why(texts: Collection[str], world: World, called: Called) -> str:
    """Reasons, with a pronoun for what has just been named."""
    text = f"{reasons(texts)} "
    for key, word in called.items():
        full = name(key, world, [key])
        if word in _OWNERS:
            text = text.replace(f" {full}'s ", f" {_OWNERS[word]} ")
        if word in _SUBJECTS and text.endswith(f" {full} "):
            start, _, particle = text.removesuffix(f" {full} ").rpartition(" ")
            text = _in_order(f"{start} {particle}", word) + " "
    to, _, rest = text.strip().partition(" ")
    verb, space, rest = rest.partition(" ")
    return f"{to} {_verbs('plain').get(verb, verb) if to == 'to' and rest else verb}{space}{rest}"


def as_his(event: Event, world: World) -> Event:
    """One says "I argued with her", and not "she argued with me"."""
    frame = class_of(event.action)
    done_to = any(is_kind(key, Kind.PERSON, world) for key in event.themes)
    done_to = done_to or (not event.themes and takes_person(event.action))
    joint = not (done_to or frame.agent or event.incriminatory)
    if not (event.subject and world.suspect in event.agents and (frame.mutual or joint)):
        return event
    others = (key for key in event.agents if key != world.suspect)
    return replace(event, subject=world.suspect, agents=(event.subject, *others))


def ride(event: Event, world: World) -> str:
    """The public transport of a journey, as in "the train"."""
    said = (bare(name(key, world)) for key in event.manners)
    public = _listed("public")
    return next((f"the {each}" for each in said if head(each) in public), "")


def _verbs(key: str) -> Mapping[str, str]:
    return dict(table("verbs", "suspect_core.speech")[key])


def _listed(key: str) -> tuple[str, ...]:
    return listed(table("verbs", "suspect_core.speech")[key])


def _resting(event: Event, world: World, roles: set[Role]) -> str:
    where = located(event.place, world) if event.place and Role.PLACE in roles else ""
    if event.action == "sleep":
        return f"was asleep {where}".strip()
    if where and event.place != world.home:
        return f"was having a rest {where}"
    return f"was {where}, resting" if where else "was just resting"


def _deed(
    event: Event, world: World, roles: set[Role], called: Called, tense: Tense
) -> tuple[str, str]:
    if event.action == "enter" and not event.themes and event.place:
        return ("go into", name(event.place, world)) if Role.PLACE in roles else ("go in", "")
    if class_of(talks := event.action.removesuffix(" about")).theme.get(talks) == "about":
        event = replace(event, action=talks)
    used = (key for key in event.themes if _has_served(key, event, world))
    called = {**{key: name(key, world, [key]) for key in used}, **called}
    if Role.PLACE in roles and event.action in _listed("throwing") and event.themes and event.place:
        goal, event = world.entities[event.place], replace(event, action="throw away")
        for link, kinds in _verbs("thrown").items():
            if {head(goal.speech), goal.type} & {*listed(kinds)}:
                things = complements(event, world, roles - {Role.PLACE}, called)
                return "throw", f"{things} {link} {goal.speech}"
    rest = complements(event, world, roles, called)
    if class_of(event.action).name == "sit" and rest.startswith("on the ") and not called:
        rest = rest.replace("on the ", "on an " if rest[7] in "aeiou" else "on a ", 1)
    if class_of(event.action).name == "tell" and event.agents and not event.themes:
        return "speak", f"to {rest}" if Role.AGENT in roles else "to someone"
    if any(is_kind(key, Kind.PLACE, world) for key in event.themes):
        event = replace(event, action=_verbs("of a place").get(event.action, event.action))
    if event.action in _listed("taken") and event.themes:
        helping = not rest.startswith(("the ", "my ", *_SUBJECTS))
        return "have" if helping else event.action.replace("consume", "finish"), rest
    if not event.themes and event.action in _verbs("objectless"):
        return _verbs("objectless")[event.action], rest
    if event.themes or (event.agents and event.action not in _listed("taken")):
        return _verbs("plain").get(event.action, event.action), rest
    hanging = tense in (Tense.PAST, Tense.BASE) or not fills_time(event)
    return _verbs("alone").get(event.action, event.action) if hanging else event.action, rest


def _has_served(key: str, event: Event, world: World) -> bool:
    uses = select([Condition(Operator.EQUAL, Role.MANNER, (key,))], world)
    return any(use.span < event.span for use in uses[:1])


def _journey(event: Event, world: World, roles: set[Role]) -> tuple[str, str]:
    """Where it began goes without saying."""
    others = complements(event, world, roles & {Role.THEME, Role.AGENT})
    goal = towards(event.destination or "", world) * (Role.PLACE in roles)
    going = event.action in _listed("going")
    by = manner(event, world) if event.manners and Role.MANNER in roles else ""
    if by and going and (transport := ride(event, world)):
        return "take", f"{transport} {goal} {others}"
    if by.startswith("by ") and class_of(event.action).name == "drive":
        by = by.replace("by ", "in the ", 1)
    elif by.startswith("by ") and not stems(by).isdisjoint(class_of(event.action).by):
        by = ""
    verb = "go" if going else event.action
    return verb, f"{others} {goal} {by}" if event.themes else f"{goal} {by} {others}"


def _in_order(verb: str, rest: str) -> str:
    start, _, last = verb.rpartition(" ")
    first, _, others = rest.strip().partition(" ")
    particle = last in _listed("particles")
    swapped = start and particle and first in _SUBJECTS
    return " ".join((f"{start} {first} {last} {others}" if swapped else f"{verb} {rest}").split())
