"""The readings of a verb with its subject, from the most literal to the loosest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.events.question import JOURNEY, MOVING, Question, Reading
from suspect_core.dialogue.references import kind_of
from suspect_core.language import thesaurus
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import worded
from suspect_core.language.verbs import (
    VerbClass,
    class_of,
    classes,
    exact_classes,
    known_verbs,
    meanings,
    senses,
)
from suspect_core.query.index import select
from suspect_core.query.model import Condition, Focus, Operator

NEAR_ENOUGH = 0.6  # in the thesaurus, for a verb that no class lists
_NO_FRAME = VerbClass("")


@dataclass(frozen=True)
class Deed:
    conditions: Reading
    frame: VerbClass = _NO_FRAME
    sense: str = ""  # of a light verb, which any event can make true
    particle: str = ""  # of a phrasal verb, which is then no preposition


def deeds(question: Question) -> list[Deed]:
    found: dict[object, Deed] = {}
    for verb in question.clause.verbs or ("be",):
        particle = verb.rpartition(" ")[2] if " " in verb else ""
        for deed in _of_verb(verb, question):
            phrasal = replace(deed, particle="" if deed.sense else particle)
            found.setdefault((deed.conditions, deed.sense), phrasal)
    return list(found.values()) or [_for_the_sake_of((question.clause.verb,), _NO_FRAME, question)]


def doing(frame: VerbClass, world: World) -> Reading:
    """Names the whole class, so that the claim means the same of any other timeline."""
    if frame.name == "travel":
        return (JOURNEY,)
    own = (a for a in sorted(lexicon_of(world).actions) if class_of(a).name == frame.name)
    return (Condition(Operator.EQUAL, Role.ACTION, tuple(dict.fromkeys((*frame.same, *own)))),)


def by_vehicle(frame: VerbClass) -> Reading:
    return JOURNEY, Condition(Operator.WORDS, Role.MANNER, ("|".join(frame.by),))


def _of_verb(verb: str, question: Question) -> Iterator[Deed]:
    clause, actions = question.clause, lexicon_of(question.world).actions
    sense = _sense(verb, question)
    light = _light(verb, sense, question)
    if sense in ("be", "do", "happen") and verb not in actions and not exact_classes(verb):
        yield from light
        return
    if verb in actions and not (sense in ("go", "meet", "be") and clause.mine):
        yield from _as_written(verb, question)
    if question.focus is Focus.MANNER and verb in classes()["enter"].loose:
        for name in ("enter", "open"):
            yield from _of_class(classes()[name], question)
    # "What did you see?" and "where did you put it?" are likelier to mean a deed of their own.
    asks_object = clause.focus in (Focus.THEME, Focus.PLACE) and sense in ("use", "have")
    seeing = sense == "meet" and clause.focus is Focus.THEME
    first = clause.mine and not seeing and not (asks_object and verb not in ("use", "have"))
    yield from light if first else ()
    if sense not in MOVING or not clause.mine:
        yield from _by_class(verb, sense, question)
    yield from light[-1:] if seeing else () if clause.mine else light


def _as_written(verb: str, question: Question) -> Iterator[Deed]:
    """Where a case has both "rob" and "steal", each first means itself."""
    frame, actions = class_of(verb), lexicon_of(question.world).actions
    twins = any(other != verb and class_of(other).name == frame.name for other in actions)
    own = (Condition(Operator.EQUAL, Role.ACTION, (verb,)),)
    return _directed(own if twins else doing(frame, question.world), frame, question)


def _by_class(verb: str, sense: str, question: Question) -> Iterator[Deed]:
    world, frames = question.world, meanings(verb)
    actions = lexicon_of(world).actions
    for frame in frames:
        if frame.by and actions.isdisjoint(frame.same):
            yield from _directed(by_vehicle(frame), frame, question)
        yield from _of_class(frame, question)
    for frame in (f for f in frames if verb in f.same or not question.clause.mine):
        for other in classes().values():
            if frame.name == other.converse or frame.converse == other.name:
                yield _turned(other, question)
    for frame in (frame for frame in frames if frame.aim):
        yield _for_the_sake_of(("|".join((verb, *frame.same)),), frame, question)
    objects = [m.words for m in question.clause.strangers if not m.link]
    if question.focus is Focus.MANNER and objects:  # "How did you get the proof?"
        yield _for_the_sake_of((verb, *worded(objects[0])), _NO_FRAME, question)
    if not sense:
        for action in (*([] if frames else [verb]), *_related(verb, actions)):
            yield from _of_class(class_of(action), question)


def _for_the_sake_of(said: tuple[str, ...], frame: VerbClass, question: Question) -> Deed:
    aim = Condition(Operator.WORDS, Role.REASON, said)
    return Deed((*_party(question, Role.SUBJECT), aim), frame)


def _related(verb: str, actions: frozenset[str]) -> list[str]:
    listed = verb in known_verbs()
    unlisted = (action for action in sorted(actions) if not (listed and action in known_verbs()))
    scored = [(thesaurus.related(verb, action, "v"), action) for action in unlisted]
    return [action for score, action in sorted(scored, reverse=True) if score >= NEAR_ENOUGH]


def _light(verb: str, sense: str, question: Question) -> list[Deed]:
    if not sense:
        return []
    clause, party = question.clause, _party(question, None)
    links = {(m.pronoun if m.pronoun == "you" else "", m.link) for m in clause.mentions}
    along = not clause.mine and links - {("", "to")} == {("you", "with")}
    travels = clause.verbs[-1:] and clause.verbs[-1] in classes()["travel"].same
    if sense in MOVING and (travels or (along and _has_journey(question))):
        return [Deed((*party, JOURNEY), sense=sense)]
    if clause.mine and verb in classes()["notice"].same:
        # He knows of no event but those that he had a part in, or saw.
        witnessed = Condition(Operator.EXCEPT, Role.SUBJECT, (question.world.suspect,))
        own = [] if clause.points("something") else [Deed(party, sense=sense)]
        return [*own, Deed((witnessed,), sense="meet")]
    return [Deed(party, sense=sense)]


def _has_journey(question: Question) -> bool:
    """Whether the case lists the way to each place named, and not only the stay."""
    ways = (Condition(Operator.TO, values=m.ids) for m in question.of_kind(Kind.PLACE))
    return bool(select((JOURNEY, *ways), question.world)) or not question.of_kind(Kind.PLACE)


def _sense(verb: str, question: Question) -> str:
    """A verb is light or not by what it is said of: one hits a bar, and one hits a man."""
    clause, world, sense = question.clause, question.world, senses().get(verb, "")
    objects = [m for m in clause.mentions if not m.link and not question.is_vehicle(m)]
    kinds = {kind_of(mention, world) for mention in objects}
    if verb == "return" and any(not m.link for m in question.of_kind(Kind.THING)):
        return ""  # even a vehicle is given back
    if sense in MOVING:
        return _moving_sense(verb, kinds, question)
    if sense == "happen" and clause.mine and clause.focus is not Focus.THEME:
        return "go"  # "go down the inn"
    if sense == "be" and any(m.link == "to" for m in question.of_kind(Kind.PLACE)):
        return "go"  # "been to"
    if verb in ("take", "keep", "hold") and clause.focus is Focus.DURATION:
        return "be"
    if verb in ("take", "bring", "lead", "drag") and kinds == {Kind.PERSON} and clause.focus:
        return "meet"
    if verb in ("get", "take", "catch", "grab") and objects and not kinds - {None}:
        return "do" if all(mention.deeds for mention in objects) else ""  # "get some rest"
    of_thing = Kind.THING in kinds and not any(mention.deeds for mention in objects)
    if of_thing and ((sense == "do" and verb != "do") or (verb == "spend" and not clause.focus)):
        return ""
    if sense == "use" and verb != "use" and Kind.THING not in kinds:
        return ""
    return "" if sense == "know" else sense


def _moving_sense(verb: str, kinds: set[Kind | None], question: Question) -> str:
    subject = question.clause.subject
    if subject and subject in question.of_kind(Kind.THING) and verb != "end up":
        return senses()[verb] if subject.deeds or question.is_vehicle(subject) else ""
    if Kind.PERSON in kinds:
        return "meet" if verb in ("visit", "leave") else ""
    return "" if Kind.THING in kinds else senses()[verb]


def _party(question: Question, role: Role | None) -> Reading:
    subject = question.clause.subject
    if subject is None or subject.deeds or kind_of(subject, question.world) is not Kind.PERSON:
        return ()
    return (Condition(Operator.EQUAL, role, subject.ids),)


def _to_him(question: Question) -> bool:
    clause = question.clause
    return not clause.mine and any(mention.pronoun == "you" for mention in clause.mentions)


def _of_class(frame: VerbClass, question: Question) -> Iterator[Deed]:
    return _directed(doing(frame, question.world), frame, question)


def _turned(frame: VerbClass, question: Question) -> Deed:
    """In "did she sell it to you?", he is the subject of the buying."""
    me = Condition(Operator.EQUAL, Role.SUBJECT, (question.world.suspect,))
    buyer = (me,) if _to_him(question) else ()
    return Deed((*_party(question, Role.AGENT), *buyer, *doing(frame, question.world)), frame)


def _directed(action: Reading, frame: VerbClass, question: Question) -> Iterator[Deed]:
    """Who did it to whom."""
    if frame.mutual or frame.name == "travel":
        yield Deed((*_party(question, None), *action), frame)
        return
    not_me = Condition(Operator.EXCEPT, Role.SUBJECT, (question.world.suspect,))
    victim = (not_me,) if _to_him(question) else ()
    yield Deed((*_party(question, Role.SUBJECT), *victim, *action), frame)
    shared = frame.agent in ("", "with") and not thesaurus.takes_person(frame.same[0])
    if shared and question.clause.subject and not victim:
        yield Deed((*_party(question, None), *action), frame)
