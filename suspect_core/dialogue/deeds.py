"""The readings of a verb with its subject, from the most literal to the loosest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.references import kind_of
from suspect_core.language import thesaurus
from suspect_core.language.clause import Clause
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.verbs import (
    VerbClass,
    class_of,
    classes,
    exact_classes,
    known_verbs,
    loose_classes,
    senses,
)
from suspect_core.query.model import Condition, Focus, Operator

MOVING = ("go", "leave", "arrive", "return")
NEAR_ENOUGH = 0.6  # in the thesaurus, for a verb that no class lists
JOURNEY = Condition(Operator.JOURNEY)
_NO_FRAME = VerbClass("")


@dataclass(frozen=True)
class Deed:
    conditions: tuple[Condition, ...]
    frame: VerbClass = _NO_FRAME
    particle: str = ""  # of a phrasal verb, which is then no preposition
    sense: str = ""  # of a light verb, which any event can make true


def deeds(clause: Clause, world: World) -> list[Deed]:
    found: dict[object, Deed] = {}
    for verb in clause.verbs or ("be",):
        particle = verb.rpartition(" ")[2] if " " in verb else ""
        for deed in _of_verb(verb, clause, world):
            phrasal = replace(deed, particle="" if deed.sense else particle)
            found.setdefault((deed.conditions, deed.sense), phrasal)
    return list(found.values())


def doing(frame: VerbClass, world: World) -> tuple[Condition, ...]:
    """Names the whole class, so that the claim means the same of any other timeline."""
    if frame.name == "travel":
        return (JOURNEY,)
    own = (a for a in sorted(lexicon_of(world).actions) if class_of(a).name == frame.name)
    return (Condition(Operator.EQUAL, Role.ACTION, tuple(dict.fromkeys((*frame.same, *own)))),)


def by_vehicle(frame: VerbClass) -> tuple[Condition, ...]:
    return JOURNEY, Condition(Operator.WORDS, Role.MANNER, ("|".join(frame.by),))


def _of_verb(verb: str, clause: Clause, world: World) -> Iterator[Deed]:
    actions = lexicon_of(world).actions
    mine = bool(clause.subject and clause.subject.pronoun == "you")
    sense = _sense(verb, clause, world, mine)
    light = [Deed(_party(clause, world, None), sense=sense)] if sense else []
    if sense in MOVING and (
        clause.verbs[-1] in classes()["travel"].same
        or (
            not mine
            and any(m.pronoun == "you" and m.link == "with" for m in clause.mentions)
            and len(clause.mentions) == 1
        )
    ):
        light = [Deed((*_party(clause, world, None), JOURNEY), sense=sense)]
    if (
        mine and verb in classes()["notice"].same
    ):  # he knows of no event but those he saw or had a part in
        seen = Deed((Condition(Operator.EXCEPT, Role.SUBJECT, (world.suspect,)),), sense="meet")
        light = [*light, seen]
    if sense in ("be", "do", "happen") and verb not in actions and not exact_classes(verb):
        yield from light
        return
    if verb in actions and not (sense in ("go", "meet", "be") and mine):
        own = (Condition(Operator.EQUAL, Role.ACTION, (verb,)),)
        twins = [a for a in actions if a != verb and class_of(a).name == class_of(verb).name]
        yield from _directed(
            own if twins else doing(class_of(verb), world), class_of(verb), clause, world
        )
    if clause.focus is Focus.MANNER and verb in classes()["enter"].loose:
        for frame in (classes()["enter"], classes()["open"]):
            yield from _directed(doing(frame, world), frame, clause, world)
    seeing = sense == "meet" and clause.focus is Focus.THEME
    yield from (
        light
        if mine
        and not seeing
        and not (
            sense in ("use", "have")
            and clause.focus in (Focus.THEME, Focus.PLACE)
            and verb not in ("use", "have")
        )
        else ()
    )
    frames = _frames(verb) if sense not in MOVING or not mine else []
    for frame in frames:
        if frame.by and not any(action in frame.same for action in actions):
            yield from _directed(by_vehicle(frame), frame, clause, world)
        yield from _directed(doing(frame, world), frame, clause, world)
    for frame in frames:
        others = [
            f for f in classes().values() if f.converse == frame.name or f.name == frame.converse
        ]
        for other in others if verb in frame.same or not mine else ():
            yield from _directed(doing(other, world), other, clause, world, converse=True)
    yield from light[-1:] if seeing and len(light) > 1 else light if not mine else ()
    for frame in (frame for frame in frames if frame.aim):
        aim = Condition(Operator.WORDS, Role.REASON, ("|".join((verb, *frame.same)),))
        yield Deed((*_party(clause, world, Role.SUBJECT), aim), frame)
    if not frames and not sense:
        yield from _directed(doing(class_of(verb), world), class_of(verb), clause, world)
    for action in _related(verb, actions) if not sense else ():
        yield from _directed(doing(class_of(action), world), class_of(action), clause, world)


def _frames(verb: str) -> list[VerbClass]:
    """The earlier a class lists a verb, the likelier it is what the verb means."""
    found = {frame.name: frame for frame in (*exact_classes(verb), *loose_classes(verb))}
    vague = len(found) > 3  # "take" means no class more than another

    def rank(frame: VerbClass) -> tuple[bool, bool, int]:
        listed = frame.same if verb in frame.same else frame.loose
        return frame.same[0] != verb, not vague and verb not in frame.same, listed.index(verb)

    return sorted(found.values(), key=rank)


def _related(verb: str, actions: frozenset[str]) -> list[str]:
    listed = verb in known_verbs()
    unlisted = (action for action in sorted(actions) if not (listed and action in known_verbs()))
    scored = [(thesaurus.related(verb, action, "v"), action) for action in unlisted]
    return [action for score, action in sorted(scored, reverse=True) if score >= NEAR_ENOUGH]


def _sense(verb: str, clause: Clause, world: World, mine: bool) -> str:
    sense = senses().get(verb, "")
    if sense == "happen" and mine and not clause.mentions[1:] and clause.focus is not Focus.THEME:
        return "go"
    vehicles = lexicon_of(world).vehicles
    objects = [m for m in clause.mentions if not m.link and not vehicles.intersection(m.ids)]
    kinds = {kind_of(mention, world) for mention in objects}
    inanimate = (
        clause.subject
        and kind_of(clause.subject, world) is Kind.THING
        and not clause.subject.deeds
        and not vehicles.intersection(clause.subject.ids)
    )
    if sense in MOVING and inanimate and verb != "end up":
        return ""
    if sense in MOVING and kinds & {Kind.PERSON, Kind.THING}:
        return "meet" if verb in ("visit", "leave") and Kind.PERSON in kinds else ""
    if sense == "do" and verb != "do" and Kind.THING in kinds and not any(m.deeds for m in objects):
        return ""
    if verb in ("take", "keep", "hold") and clause.focus is Focus.DURATION:
        return "be"
    if (
        not sense
        and verb in ("get", "take", "catch", "grab")
        and objects
        and all(m.deeds and not m.ids for m in objects)
    ):
        return "do"  # "get some rest"
    if (
        verb == "spend"
        and (Kind.THING in kinds or any(m.pronoun == "it" for m in objects))
        and clause.focus is None
    ):
        return ""
    if (
        verb in ("take", "bring", "lead", "drag")
        and kinds == {Kind.PERSON}
        and mine
        and clause.focus
    ):
        return "meet"
    if sense == "use" and verb != "use" and Kind.THING not in kinds:
        return ""
    return "" if sense == "know" else sense


def _party(clause: Clause, world: World, role: Role | None) -> tuple[Condition, ...]:
    subject = clause.subject
    if (
        subject is None
        or not subject.ids
        or subject.deeds
        or kind_of(subject, world) is not Kind.PERSON
    ):
        return ()
    return (Condition(Operator.EQUAL, role, subject.ids),)


def _directed(
    action: tuple[Condition, ...],
    frame: VerbClass,
    clause: Clause,
    world: World,
    converse: bool = False,
) -> Iterator[Deed]:
    """Who did it to whom. In "did James sell it to you", the buyer is the subject of the event."""
    to_me = any(mention.pronoun == "you" for mention in clause.mentions)
    me = (world.suspect,)
    if frame.mutual or frame.name == "travel" or (frame.name == "wait" and to_me):
        yield Deed((*_party(clause, world, None), *action), frame)
    elif converse:
        buyer = (Condition(Operator.EQUAL, Role.SUBJECT, me),) if to_me else ()
        yield Deed((*_party(clause, world, Role.AGENT), *buyer, *action), frame)
    else:
        victim = (
            (Condition(Operator.EXCEPT, Role.SUBJECT, me),)
            if to_me and not (clause.subject and clause.subject.pronoun == "you")
            else ()
        )
        yield Deed((*_party(clause, world, Role.SUBJECT), *victim, *action), frame)
        if (
            clause.subject
            and not to_me
            and (frame.agent in ("", "with") or frame.name == "deliver")
            and not thesaurus.takes_person(frame.same[0])
        ):
            yield Deed((*_party(clause, world, None), *action), frame)
