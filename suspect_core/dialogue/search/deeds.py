"""The conditions that a question's verb and nouns may stand for, the likeliest first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import EVENT, PLACES, Referent
from suspect_core.dialogue.question import Question
from suspect_core.english import thesaurus
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import worded
from suspect_core.english.verbs import class_of, classes, exact_classes, meanings
from suspect_core.moves.reading import Intent, Slot, Topic
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import label, labels, words

RELATED = 0.6
MOVING = ("go", "arrive", "return", "leave")
Conditions = tuple[Condition, ...]


@dataclass(frozen=True)
class Deed:
    """One way to take a question."""

    conditions: Conditions
    sense: str = ""  # of a light verb; empty where the conditions name the action
    indirect: bool = False


def deeds(question: Question, world: World) -> Iterator[Deed]:
    """Never empty."""
    verb, sense = _verb(question), question.sense
    named = next((r for r in question.nouns if _names_deed(r, question)), None)
    others = [each for each in question.referents if each is not named]
    if named:
        yield from _named(named, others, question, world)
        return
    nouns = _nouns(others, question, world, sense if verb == question.verb else "")
    found = False
    for actions, turned in _actions(verb, world) if verb else ():
        mutual = turned or class_of(actions[0]).mutual
        action = Condition(Operator.EQUAL, Role.ACTION, actions)
        exact = _nouns(others, question, world, "")
        light = sense and verb not in actions
        if not light or (sense in ("use", "have") and question.topic is not Topic.CARRYING):
            found = True
            yield Deed((*_doer(question, world, not mutual), action, *exact), indirect=turned)
    if sense and verb == question.verb:
        yield from _light(sense, nouns, question, world)
    elif not found:
        action = Condition(Operator.EQUAL, Role.ACTION, (verb,))
        yield Deed((*_doer(question, world, True), action, *nouns))
    # "What did you make of the deal with her?": any one dealing with what is named.
    if verb and not question.polar and question.entities and not is_definite(verb) and not sense:
        yield Deed((*_doer(question, world, False), *nouns), indirect=True)


def is_definite(verb: str) -> bool:
    """Whether the verb states a deed that his story would hold, had he done it."""
    classed = [each.name for each in exact_classes(verb)]
    if verb in words("verbs", "vague") or not words("verbs", "everyday").isdisjoint(classed):
        return False
    return bool(classed) or verb in words("verbs", "definite")


def _verb(question: Question) -> str:
    states = stems(" ".join(question.part.said(Slot.QUALITY, Slot.PLACE)))
    implied = next(
        (labels("verbs", "states")[s] for s in sorted(states & {*labels("verbs", "states")})), ""
    )
    return question.verb or implied


def _names_deed(found: Referent, question: Question) -> bool:
    """In "when was the sale?" and "did you make a call?", the noun is the deed."""
    if not (found.deeds or found.events) or found.slot in (*PLACES, Slot.MEANS):
        return False
    light = question.sense in ("be", "do", "happen") or question.verb in ("have", "take", "go")
    return light and (bool(found.events) or not found.ids or question.sense != "have")


def _named(
    named: Referent, others: Sequence[Referent], question: Question, world: World
) -> Iterator[Deed]:
    rest = _nouns(others, question, world, "")
    rest += tuple(Condition(Operator.EQUAL, values=(key,)) for key in named.owners[:1])
    his = _doer(question, world, False) if question.polar and named.slot is not Slot.SUBJECT else ()
    if named.events:
        yield Deed((*his, Condition(Operator.EVENT, values=named.events), *rest), "happen")
    kinds = {each.name for deed in named.deeds for each in exact_classes(deed)}
    actions = sorted(a for a in lexicon_of(world).actions if class_of(a).name in kinds)
    action = Condition(Operator.EQUAL, Role.ACTION, (*actions, *named.deeds))
    if named.deeds:
        yield Deed((*his, action, *rest), "happen")
    if "travel" in kinds:
        yield Deed((*his, Condition(Operator.JOURNEY), *rest), "happen")
    if "meet" in kinds:
        yield Deed(
            (*_doer(question, world, False), Condition(Operator.EXISTS, Role.AGENT), *rest), "meet"
        )
    if named.ids:
        yield Deed((*his, Condition(Operator.EQUAL, values=named.ids), *rest), "happen")


def _actions(verb: str, world: World) -> Iterator[tuple[tuple[str, ...], bool]]:
    """Actions of the story that the verb may mean, and whether they tell it from the other side."""
    actions = sorted(lexicon_of(world).actions)
    frames = meanings(verb)
    same = {each.name for each in exact_classes(verb)}
    groups = [
        ([a for a in actions if verb in (a, a.split()[0]) or class_of(a).name in same], False)
    ]
    groups += [([a for a in actions if class_of(a) is frame], False) for frame in frames]
    converses = [classes()[frame.converse] for frame in exact_classes(verb) if frame.converse]
    groups += [([a for a in actions if class_of(a) is frame], True) for frame in converses]
    if not frames:
        groups += [([a for a in actions if thesaurus.related(verb, a, "v") >= RELATED], False)]
    yield from dict.fromkeys((tuple(group), turned) for group, turned in groups if group)


def _light(sense: str, nouns: Conditions, question: Question, world: World) -> Iterator[Deed]:
    doer = _doer(question, world, False)
    places = next((c.values for c in nouns if c.operator is Operator.AT), ())
    rest = tuple(each for each in nouns if each.operator is not Operator.AT)
    if sense in MOVING and places:
        way = Condition(Operator.FROM if sense == "leave" else Operator.TO, Role.PLACE, places)
        journey = Deed((*doer, Condition(Operator.JOURNEY), way, *rest), sense)
        stay = Deed((*doer, *nouns), sense)
        timed = question.intent in (Intent.ASK_UNTIL, Intent.ASK_DURATION) and sense != "arrive"
        yield from (
            (stay, journey) if timed or question.intent is Intent.ASK_WHO else (journey, stay)
        )
        return
    anyone = any(each.pointer == "someone" for each in question.referents)
    if sense == "meet" and not question.nouns and not anyone and question.polar:
        nouns += (Condition(Operator.EXISTS, Role.AGENT),)
    if sense == "meet" and question.intent is Intent.ASK_WHO:
        yield Deed((*doer, Condition(Operator.EXISTS, Role.AGENT), *nouns), sense)
    if sense in ("use", "have") and not question.nouns:
        nouns += (Condition(Operator.EXISTS, Role.MANNER),)
    yield Deed((*doer, *nouns), sense)


def _doer(question: Question, world: World, strict: bool) -> Conditions:
    """Who must be in the event. With `strict`, as its subject."""
    subject, role = question.subject, Role.SUBJECT if strict else None
    him = Condition(Operator.EQUAL, role, (world.suspect,))
    if question.intent is Intent.ASK_DOER:
        return () if question.verb else (him,)
    if subject is None:
        return (him,)
    if subject.kind(world) is Kind.PERSON:
        return (Condition(Operator.EQUAL, role, subject.ids),)
    if subject.pointer == "someone" and question.sense in ("be", "meet", "go"):
        return (Condition(Operator.EQUAL, None, (world.suspect,)),)
    return ()


def _nouns(
    referents: Sequence[Referent], question: Question, world: World, sense: str
) -> Conditions:
    found = [c for each in referents if (c := _noun(each, question, world, sense))]
    if question.part.said(Slot.ALONE):
        found.append(Condition(Operator.ALONE))
    if question.intent in (Intent.VERIFY, Intent.ASSERT, Intent.QUOTE):
        reasons = question.part.said(Slot.REASON)
        found += [Condition(Operator.WORDS, Role.REASON, _content(text)) for text in reasons]
        if minutes := question.period.minutes:
            found.append(Condition(Operator.LASTS, values=(str(minutes),)))
    return tuple(dict.fromkeys(found))


def _noun(found: Referent, question: Question, world: World, sense: str) -> Condition | None:
    kind, pointer = found.kind(world), found.pointer
    if found.slot is Slot.EXCLUDED:
        role = {Kind.PERSON: Role.AGENT, Kind.PLACE: Role.PLACE}.get(kind or Kind.THING, Role.THEME)
        return Condition(Operator.EXCEPT, role, found.ids) if found.ids else None
    if pointer == "someone":
        anyone = found.slot is not Slot.SUBJECT or question.sense in ("be", "meet", "go")
        return Condition(Operator.EXISTS, Role.AGENT) if anyone and question.polar else None
    if found.slot is Slot.ASKED:
        general = label("role nouns", found.head) or not found.ids
        return None if general else Condition(Operator.EQUAL, values=found.ids)
    if pointer in (EVENT, "you", "i", "something", "somewhere") or (pointer and not found.ids):
        return None
    if found is question.subject and kind is Kind.PERSON:
        return None
    if not found.ids:
        return Condition(Operator.WORDS, values=worded(" ".join(found.words)))
    if kind is Kind.PLACE and (found.slot is Slot.PLACE or sense in ("be", *MOVING)):
        leaving = found.slot is Slot.SOURCE and sense != "leave"
        goal = found.slot is Slot.GOAL and sense == "leave"
        operator = Operator.FROM if leaving else Operator.TO if goal else Operator.AT
        return Condition(operator, Role.PLACE, found.ids)
    return Condition(Operator.EQUAL, values=(*found.ids, *_named_after(found, world)))


def _named_after(found: Referent, world: World) -> tuple[str, ...]:
    """A ticket to a town, or someone's number, stands for them in "did you call her?"."""
    speech = world.entities[found.ids[0]].speech
    if not speech[:1].isupper():
        return ()
    holders = lexicon_of(world).holding(sorted(stems(speech)))
    return tuple(key for key in holders if world.entities[key].kind is Kind.THING)


def _content(text: str) -> tuple[str, ...]:
    empty = words("grammar", "prepositions") | words("grammar", "determiners") | {"because"}
    said = (word for word in sorted(stems(text)) if word not in empty)
    return tuple(w for w in said if not label("pronouns", w) and not label("auxiliaries", w))
