"""The conditions that a question's verb and nouns may stand for, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import PLACES, Referent
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.nouns import MOVING, Conditions, doer, nouns
from suspect_core.english import thesaurus
from suspect_core.english.nouns import worded
from suspect_core.english.verbs import class_of, classes, exact_classes, meanings
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import words

RELATED = 0.6
_JOURNEY = Condition(Operator.JOURNEY)
_COMPANY = Condition(Operator.EXISTS, Role.AGENT)
_OF_THE_WAY = (Intent.ASK_HOW, Intent.ASK_WHY, Intent.ASK_WHEN, Intent.ASK_COUNT)


@dataclass(frozen=True)
class Deed:
    """One way to take a question."""

    conditions: Conditions
    sense: str = ""  # of a light verb; empty where the conditions name the action
    indirect: bool = False


def deeds(question: Question, world: World) -> Iterator[Deed]:
    """Never empty."""
    verb, sense = question.verb, question.sense
    verb = "sleep" if wakes(question) else verb
    yield from _journeys(question, world)
    if named := next((each for each in question.nouns if _names_deed(each, question)), None):
        yield from _named(named, question, world)
        return
    exact, found = nouns(question.referents, question, world), False
    for actions, turned in _actions(verb, world) if verb else ():
        if not sense or verb in actions or sense in ("use", "have"):
            found, strict = True, not (turned or class_of(actions[0]).mutual)
            action = Condition(Operator.EQUAL, Role.ACTION, actions)
            yield Deed((*doer(question, world, strict, turned), action, *exact), indirect=turned)
    if sense:
        yield from _light(question, world)
    elif not found:
        action = Condition(Operator.EQUAL, Role.ACTION, (verb,))
        yield Deed((*doer(question, world, True), action, *exact))
    people = question.nouns and question.nouns == question.of_kind(Kind.PERSON, world)
    if people and question.intent is Intent.ASK_WHEN and class_of(verb).name == "talk":
        yield Deed((*doer(question, world, False), *exact), "meet")  # company is talk
    # A verb that says little leaves the question to whatever he did with what it names.
    vague = not (sense or question.polar or is_definite(verb))
    if vague and question.entities and verb not in words("verbs", "preparing"):
        yield Deed((*doer(question, world, False), *exact), indirect=True)


def wakes(question: Question) -> bool:
    """To wake is to end a sleep."""
    return question.intent is Intent.ASK_WHEN and class_of(question.verb).name == "wake"


def comes_or_goes(question: Question) -> bool:
    """Whether it asks when he got to one place, or left it, on one occasion."""
    placed = question.sense == "return" or (
        question.sense in ("arrive", "leave") and question.nouns
    )
    once = question.pick is None and not question.present
    return bool(placed) and once and question.intent is Intent.ASK_WHEN


def is_definite(verb: str) -> bool:
    """Whether the verb states a deed that his story would hold, had he done it."""
    classed = [each.name for each in exact_classes(verb)]
    if verb in words("verbs", "vague") or not words("verbs", "everyday").isdisjoint(classed):
        return False
    return bool(classed) or verb in words("verbs", "definite")


def _journeys(question: Question, world: World) -> Iterator[Deed]:
    """“The train to the coast” and “the ride back” are journeys, whatever else they name."""
    vehicles = words("verbs", "vehicles")
    rides = words("verbs", "rides") | vehicles
    ride = next((each for each in question.nouns if not rides.isdisjoint(each.words)), None)
    boards = question.sense in ("be", "happen", *MOVING) or question.verb in (
        "take",
        "catch",
        "board",
        "get on",
    )
    if ride is None or not boards or ride.slot is Slot.MEANS:
        return
    entities, lexicon = world.entities, lexicon_of(world)
    beside = (*lexicon.within(ride.said), *ride.owners)
    goals = [key for key in beside if entities[key].kind is Kind.PLACE][-1:]
    goals = goals or [world.around(world.home)[-1]] * ("back" in ride.words and bool(world.home))
    others = [each for each in question.referents if each is not ride]
    rest = nouns(others, question, world, "ride")
    to = tuple(Condition(Operator.TO, Role.PLACE, (key,)) for key in goals)
    by = [Condition(Operator.WORDS, Role.MANNER, worded(w)) for w in ride.words if w in vehicles]
    sense = question.sense if question.sense in MOVING else "go"
    yield Deed(
        (Condition(Operator.EQUAL, values=(world.suspect,)), _JOURNEY, *by, *to, *rest), sense
    )


def _names_deed(found: Referent, question: Question) -> bool:
    """In "when was the sale?" and "did you make a call?", the noun is the deed."""
    if not (found.deeds or found.events) or found.slot in (*PLACES, Slot.MEANS):
        return False
    light = question.sense in ("be", "do", "happen") or question.verb in ("have", "take", "go")
    return light and (bool(found.events) or not found.ids or question.sense != "have")


def _named(named: Referent, question: Question, world: World) -> Iterator[Deed]:
    rest = nouns([each for each in question.referents if each is not named], question, world)
    rest += tuple(Condition(Operator.EQUAL, values=(key,)) for key in named.owners[:1])
    him = (Condition(Operator.EQUAL, values=(world.suspect,)),)
    rest += him * (question.polar and named.slot is not Slot.SUBJECT)
    if question.subject and question.subject.kind(world) is Kind.PERSON:
        rest += doer(question, world, False)
    if named.events:
        yield Deed((Condition(Operator.EVENT, values=named.events), *rest), "happen")
    kinds = {each.name for deed in named.deeds for each in exact_classes(deed)}
    actions = sorted(a for a in lexicon_of(world).actions if class_of(a).name in kinds)
    if named.deeds:
        action = Condition(Operator.EQUAL, Role.ACTION, (*actions, *named.deeds))
        yield Deed((action, *rest), "happen")
    if "meet" in kinds:
        yield Deed((*him, _COMPANY, *rest), "meet")
    if named.ids:
        yield Deed((Condition(Operator.EQUAL, values=named.ids), *rest), "happen")


def _actions(verb: str, world: World) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Actions of the story that the verb may mean, and whether they tell it from the other side."""
    actions, frames = sorted(lexicon_of(world).actions), meanings(verb)
    same = {each.name for each in exact_classes(verb)}
    own = [a for a in actions if verb in (a, a.split()[0]) or class_of(a).name in same]
    groups = [(own, False), *(([a for a in actions if class_of(a) is f], False) for f in frames)]
    converses = [classes()[frame.converse] for frame in exact_classes(verb) if frame.converse]
    groups += [([a for a in actions if class_of(a) is frame], True) for frame in converses]
    if not frames:
        groups += [([a for a in actions if thesaurus.related(verb, a, "v") >= RELATED], False)]
    yield from dict.fromkeys((tuple(group), turned) for group, turned in groups if group)


def _light(question: Question, world: World) -> Iterator[Deed]:
    sense, who = question.sense, doer(question, world, False)
    found = nouns(question.referents, question, world, sense)
    places = next((c.values for c in found if c.operator is Operator.AT), ())
    if sense in MOVING and (places or question.having(Slot.GOAL, Slot.SOURCE)):
        yield from _moving(question, who, found, places, world)
        return
    if sense in ("return", "arrive") and not question.nouns and world.home:
        homeward = Condition(Operator.TO, Role.PLACE, world.around(world.home))
        yield Deed((*who, _JOURNEY, *([homeward] * (sense == "return")), *found), sense)
        if comes_or_goes(question):
            yield Deed((*who, Condition(Operator.AT, Role.PLACE, (world.home,))), sense)
            return
    if sense == "meet" and (question.intent is Intent.ASK_WHO or not question.nouns):
        yield Deed((*who, _COMPANY, *found), sense)
        if question.polar:
            return
    if sense in ("use", "have") and not question.nouns:
        found += (Condition(Operator.EXISTS, Role.MANNER),)
    yield Deed((*who, *found), sense)
    if places and sense == "be":  # to watch a shop from outside is to be at it, loosely
        rest = (each for each in found if each.operator is not Operator.AT)
        yield Deed((*who, Condition(Operator.EQUAL, Role.THEME, places), *rest), indirect=True)


def _moving(
    question: Question, who: Conditions, found: Conditions, places: Sequence[str], world: World
) -> Iterator[Deed]:
    """To go to a place is a journey there if the story has one, and else to have been there."""
    sense, rest = question.sense, tuple(c for c in found if c.operator is not Operator.AT)
    if sense == "leave" and question.polar and places:
        yield Deed((*who, Condition(Operator.EXCEPT, Role.PLACE, (*places,)), *rest), sense)
        return
    way = Operator.FROM if sense == "leave" else Operator.TO
    ways = (Condition(way, Role.PLACE, (*places,)),) if places else ()
    journey, stay = Deed((*who, _JOURNEY, *ways, *rest), sense), Deed((*who, *found), sense)
    ends = {e.place if sense == "leave" else e.destination for e in world.events if e.destination}
    if not places or (not ends.isdisjoint(places) and question.intent in _OF_THE_WAY):
        yield from (journey, stay) if not places else (journey,)
    elif question.intent in (Intent.ASK_UNTIL, Intent.ASK_DURATION, Intent.ASK_WHO):
        yield from (stay, journey)
    else:
        yield from (journey, stay)
    if places and not question.polar:  # he got there, though no journey says from where
        yield Deed((*who, *(c for c in found if c.operator is not Operator.FROM)), sense)
