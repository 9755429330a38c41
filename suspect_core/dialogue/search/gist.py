"""Keeps of a question's wording what the reply and the notebook need."""

from __future__ import annotations

from suspect_core.case.model import Kind, Role
from suspect_core.case.world import World
from suspect_core.dialogue.linking.phrases import EVENT, PLACES, Referent
from suspect_core.dialogue.question import Question
from suspect_core.dialogue.search.deeds import Deed
from suspect_core.dialogue.search.scopes import Scope, is_bare
from suspect_core.english.verbs import class_of
from suspect_core.moves.context import Context
from suspect_core.moves.move import Gist
from suspect_core.moves.reading import Intent, Slot
from suspect_core.query.engine import role_of
from suspect_core.query.model import Operator, Query
from suspect_core.speech.phrases import is_home, located, name, towards, turned


def gist_of(
    question: Question, deed: Deed, scope: Scope, query: Query, context: Context, world: World
) -> Gist:
    stated = (
        c
        for c in query.conditions
        if c.operator is not Operator.EXCEPT or c.role is not Role.ACTION
    )
    roles = [role_of(each, world) for each in stated if scope.named or each.span is None]
    roles += [Role.MANNER] * (bool(question.having(Slot.MEANS)) or deed.sense in ("use", "have"))
    subject, timings = question.subject, question.period.timings
    action = next((c.values[-1] for c in deed.conditions if c.role is Role.ACTION), "be")
    named = (
        each for each in question.referents if each is not subject and each.slot is not Slot.ASKED
    )
    ordered = sorted(named, key=lambda each: each.slot is not Slot.OBJECT)  # "an email to her"
    rest = [_echo(each, question.verb, world) for each in ordered if each.slot is not Slot.EXCLUDED]
    themes = [
        name(c.values[0], world) for c in query.conditions if c.role is Role.THEME and c.values
    ]
    crime = not deed.sense and question.sense in ("do", "be") and bool(themes)
    again = question.intent is Intent.ASK_WHY and is_bare(question) and not scope.named
    return Gist(
        sense=deed.sense,
        verb=action if crime or not question.verb else question.verb,
        subject="I" if subject is None or subject.pointer == EVENT else _echo(subject, "", world),
        rest=" ".join(
            themes if crime else (*rest, *["alone"] * bool(question.part.said(Slot.ALONE)))
        ),
        span=scope.span if scope.named or (scope.span and not scope.events) else None,
        guessed=scope.named and any(timing.guessed for timing in timings),
        given=tuple(key for each in question.nouns if each.definite for key in each.ids[:1]),
        details=tuple(dict.fromkeys(role for role in roles if role)),
        asked=next((each.head for each in question.having(Slot.ASKED)), ""),
        choice=question.intent is Intent.ASK_CHOICE,
        indirect=deed.indirect,
        said=context.last_reasons if again or _repeats_reason(question, context) else (),
        onward=scope.onward,
    )


def _repeats_reason(question: Question, context: Context) -> bool:
    """“To sell it.” “Why did you want to sell it?”"""
    verb = question.verb.partition(" ")[0]
    return bool(verb) and any(verb in reason.split() for reason in context.last_reasons[-1:])


def _echo(found: Referent, verb: str, world: World) -> str:
    """A phrase as he would say it back, with its preposition."""
    key = found.ids[0] if found.ids else None
    if key and found.slot in PLACES and found.kind(world) is Kind.PLACE:
        if found.slot is Slot.SOURCE:
            return "home" if is_home(key, world) else name(key, world)
        return (towards if found.slot is Slot.GOAL else located)(key, world)
    other = class_of(verb).agent.strip("-") if class_of(verb).agent else "with"
    link = {
        Slot.PLACE: "at",
        Slot.GOAL: "to",
        Slot.SOURCE: "from",
        Slot.COMPANY: other,
        Slot.MEANS: "with",
    }
    own = key and (found.pointer or world.entities[key].speech[:1].isupper())
    said = name(key, world, (key,)) if key and own else turned(found.said)
    return said if found.pointer == "somewhere" else f"{link.get(found.slot, '')} {said}".strip()
