"""The conditions that a question's nouns put on an event."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.lexicon import lexicon_of
from suspect_core.dialogue.linking.phrases import Referent
from suspect_core.dialogue.question import Question
from suspect_core.english.inflection import stems
from suspect_core.english.nouns import category, worded
from suspect_core.english.sentences import content
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.model import Condition, Operator
from suspect_core.resources.wordlists import label

MOVING = ("go", "arrive", "return", "leave")
Conditions = tuple[Condition, ...]
_WITH_HIM = ("be", "meet", "go")  # "Was anyone there?" asks for his company


def doer(question: Question, world: World, strict: bool, turned: bool = False) -> Conditions:
    """Who must be in the event. With `strict`, as its subject; with `turned`, on its other side."""
    subject, role = question.subject, Role.AGENT if turned else Role.SUBJECT if strict else None
    role = None if question.passive else role
    if question.intent is Intent.ASK_DOER:
        return ()
    if subject is None or (subject.pointer == "someone" and question.sense in _WITH_HIM):
        return (Condition(Operator.EQUAL, role, (world.suspect,)),)
    if subject.kind(world) is Kind.PERSON:
        return (Condition(Operator.EQUAL, role, subject.ids),)
    return ()


def nouns(
    referents: Sequence[Referent], question: Question, world: World, sense: str = ""
) -> Conditions:
    found = [c for each in referents if (c := _noun(each, question, world, sense))]
    if question.part.said(Slot.ALONE):
        found.append(Condition(Operator.ALONE))
    if question.polar:
        reasons = (content(text) - {"because"} for text in question.part.said(Slot.REASON))
        found += [Condition(Operator.WORDS, Role.REASON, tuple(sorted(each))) for each in reasons]
        if minutes := question.period.minutes:
            found.append(Condition(Operator.LASTS, values=(str(minutes),)))
    return tuple(dict.fromkeys(found))


def _noun(found: Referent, question: Question, world: World, sense: str) -> Condition | None:
    kind, pointer = found.kind(world), found.pointer
    if found.slot is Slot.EXCLUDED:
        role = {Kind.PERSON: Role.AGENT, Kind.PLACE: Role.PLACE}.get(kind or Kind.THING, Role.THEME)
        return Condition(Operator.EXCEPT, role, found.ids) if found.ids else None
    if pointer == "someone":
        beside = question.sense in (*_WITH_HIM, *MOVING) or "you" in stems(question.part.text)
        anyone = found.slot is not Slot.SUBJECT or beside
        return Condition(Operator.EXISTS, Role.AGENT) if anyone and question.polar else None
    if pointer == "you":
        return None if found.slot is Slot.SUBJECT else Condition(Operator.EQUAL, values=found.ids)
    if found.slot is Slot.ASKED and (label("role nouns", found.head) or not category(found.head)):
        return None
    if found.slot is Slot.ASKED and not found.ids and category(found.head) == "place":
        return Condition(Operator.WORDS, Role.PLACE, worded(found.head))
    if (pointer and not found.ids) or (found is question.subject and kind is Kind.PERSON):
        return None
    if (
        not found.ids
        and found.slot is Slot.PLACE
        and not (category(found.head) or found.name or question.polar)
    ):
        return None  # "at work", "in the first place"
    if not found.ids:
        return Condition(Operator.WORDS, values=worded(" ".join(found.words)))
    if (
        kind is Kind.PLACE
        and found.slot is Slot.SOURCE
        and sense in ("go", "arrive", "return", "ride")
    ):
        return Condition(Operator.FROM, Role.PLACE, found.ids)
    if kind is Kind.PLACE and found.slot is Slot.GOAL and sense in ("leave", "ride"):
        return Condition(Operator.TO, Role.PLACE, found.ids)
    if kind is Kind.PLACE and (found.slot is Slot.PLACE or sense in ("be", *MOVING)):
        return Condition(Operator.AT, Role.PLACE, found.ids)
    return Condition(Operator.EQUAL, values=(*found.ids, *_named_after(found, world, sense)))


def _named_after(found: Referent, world: World, sense: str) -> tuple[str, ...]:
    """A ticket to a town, or someone's number, stands for them in "did you call her?"."""
    speech = world.entities[found.ids[0]].speech
    if sense or not speech[:1].isupper():
        return ()
    holders = lexicon_of(world).holding(sorted(stems(speech)))
    return tuple(key for key in holders if world.entities[key].kind is Kind.THING)
