"""One event as one sentence, in the first person, for any verb."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.english import thesaurus
from suspect_core.english.inflection import past, stems
from suspect_core.english.verbs import VerbClass, class_of
from suspect_core.speech import times
from suspect_core.speech.phrases import (
    bare,
    is_kind,
    joined,
    located,
    name,
    sentence,
    towards,
    wordlist,
)

ALL = tuple(Role)
DIRECT = "-"
_IN_FULL: Mapping[str, str] = {}


def narrate(
    event: Event, world: World, roles: Collection[Role] = ALL, negated: bool = False
) -> str:
    """The subject and the verb are always told; other roles only if listed."""
    verb = f"didn't {event.action}" if negated else past(event.action)
    return sentence(f"{subject(event, world)} {verb} {complements(event, world, roles)}")


def clause(event: Event, world: World, roles: Collection[Role]) -> str:
    """Like `narrate`, but without a capital or a full stop."""
    return (
        f"{subject(event, world)} {past(event.action)} {complements(event, world, roles)}".strip()
    )


def subject(event: Event, world: World) -> str:
    if event.subject is None:
        return "someone"
    return "I" if event.subject == world.suspect else name(event.subject, world)


def complements(
    event: Event, world: World, roles: Collection[Role], called: Mapping[str, str] = _IN_FULL
) -> str:
    """`called` has other words for some entities, such as "it"."""
    frame = class_of(event.action)
    parts = _objects(event, frame, world, roles, called)
    if Role.MANNER in roles and event.manners:
        parts.append(manner(event, world, called))
    if Role.PLACE in roles:
        place = _place(event, frame, world, roles)
        tool = Role.MANNER in roles and bool(event.manners) and not event.destination
        parts.insert(len(parts) - (tool and place.startswith("from ")), place)
    if Role.TIME in roles:
        parts.append(times.roughly(event.span))
    if Role.REASON in roles and event.reasons:
        parts.append(_why(event, world))
    return " ".join(filter(None, parts)).replace(" ,", ",")


def manner(event: Event, world: World, called: Mapping[str, str] = _IN_FULL) -> str:
    said = _names(event.manners, world, called)
    if event.destination:
        if not stems(said).isdisjoint(wordlist("mounts")):
            return f"on {said}" if said.startswith("my ") or said == "foot" else f"by {bare(said)}"
        if said.startswith("my ") or "'s " in said:
            return f"in {said}"
        driven = class_of(event.action).name == "drive" and " " in bare(said)
        return f"{'in the' if driven else 'by'} {bare(said)}"
    if not stems(said).isdisjoint(wordlist("screens")):
        return f"on {said}"
    along = event.agents and class_of(event.action).agent != DIRECT
    return f"{'using' if along else 'with'} {said}"


def reasons(texts: Collection[str]) -> str:
    linked = wordlist("connectives")
    return joined([t if t.partition(" ")[0].lower() in linked else f"because {t}" for t in texts])


def addressees(event: Event, world: World) -> tuple[str, ...]:
    """To call someone's number is to call them."""
    others = tuple(person for person in world.company(event) if person != event.subject)
    if not class_of(event.action).remote or others:
        return world.company(event)
    said = " ".join(name(theme, world) for theme in event.themes)
    people = (e for e in world.entities.values() if e.kind is Kind.PERSON and e.id != event.subject)
    return tuple(person.id for person in people if f"{person.speech}'s" in said)


def _why(event: Event, world: World) -> str:
    """A reason that ends with the one thing handled says "it"."""
    why = reasons(event.reasons)
    if len(event.themes) != 1 or not is_kind(event.themes[0], Kind.THING, world):
        return why
    thing = name(event.themes[0], world)
    repeated = why.endswith(f" {thing}") and not thing.endswith("s")
    return why.removesuffix(thing) + "it" if repeated else why


def _objects(
    event: Event, frame: VerbClass, world: World, roles: Collection[Role], called: Mapping[str, str]
) -> list[str]:
    things = [theme for theme in event.themes if not is_kind(theme, Kind.PERSON, world)]
    people = [theme for theme in event.themes if theme not in things]
    agents = [agent for agent in event.agents if agent not in people]
    if frame.remote and not people and not agents and (rung := addressees(event, world)):
        things, people = [], list(rung)
    topic = "" if " " in event.action else frame.theme.get(event.action, "")
    link = frame.agent or (DIRECT if _takes_person(event, frame) else "with")
    if people and not (agents and topic):
        # A person as the theme is who it was done to, and any others came along.
        first = _phrase("to" if topic == "about" and link == "to" else "", people, world, called)
        link = link if link in ("from", "to") else "with"
        parts = [first if Role.THEME in roles or Role.AGENT in roles else "someone"]
        if things and Role.THEME in roles:
            beside = "and" if event.action in wordlist("finding") else "with"
            parts.append(_phrase(topic or beside, things, world, called))
        return [*parts, _phrase(link, agents, world, called) if Role.AGENT in roles else ""]
    themes = _phrase(topic, [*things, *people], world, called) if Role.THEME in roles else ""
    if not themes and things and not topic:
        themes = "something"
    link = DIRECT if event.action in wordlist("paying") and not things else link
    if link == DIRECT and agents and (topic or not things):
        return [_phrase("", agents, world, called) if Role.AGENT in roles else "someone", themes]
    if is_kind(event.subject, Kind.THING, world):
        link = ", brought by"
    others = _phrase("with" if link == DIRECT else link, agents, world, called)
    others = others if Role.AGENT in roles else ""
    if link == ", brought by" and others:
        others += "," * (Role.PLACE in roles or Role.TIME in roles)
    return [others, themes] if topic == "about" else [themes, others]


def _takes_person(event: Event, frame: VerbClass) -> bool:
    return not event.themes and not frame.mutual and thesaurus.takes_person(event.action)


def _phrase(link: str, keys: list[str], world: World, called: Mapping[str, str] = _IN_FULL) -> str:
    return f"{link} {_names(keys, world, called)}".strip() if keys else ""


def _names(keys: Sequence[str], world: World, called: Mapping[str, str]) -> str:
    last_me = sorted(keys, key=lambda key: key == world.suspect)
    called = {k: word for k, word in called.items() if not keys[1:] or word not in ("him", "her")}
    return joined([called.get(key) or name(key, world) for key in last_me])


def _place(event: Event, frame: VerbClass, world: World, roles: Collection[Role]) -> str:
    if event.destination:
        origin = f"from {name(event.place, world)} " if event.place else ""
        return origin + towards(event.destination, world)
    if event.place is None or (event.place in event.themes and Role.THEME in roles):
        return ""
    link = "from" if event.action in wordlist("fetching") else frame.place
    if link and not event.agents and any(is_kind(t, Kind.THING, world) for t in event.themes):
        return f"{link} {name(event.place, world)}"
    if event.action.endswith(("around", "round")) and not event.themes and not event.agents:
        return name(event.place, world)
    return located(event.place, world)
