"""A question about events, with what it needs of the context."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from suspect_core.case.model import Event, Kind
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.dialogue.context import Context
from suspect_core.dialogue.follow_ups import PINNED
from suspect_core.dialogue.references import kind_of, last_events
from suspect_core.language.clause import Clause, Mention
from suspect_core.language.lexicon import lexicon_of
from suspect_core.language.nouns import category
from suspect_core.language.verbs import class_of
from suspect_core.query.model import Condition, Focus, Operator, Query

Reading = tuple[Condition, ...]
CROSSING = ("leave", "arrive", "return")  # the senses that name one end of a stay
MOVING = ("go", *CROSSING)
STAYING = ("be", "go", "meet")
JOURNEY = Condition(Operator.JOURNEY)
_UNNAMED = ("you", "someone", "something", "somewhere")


@dataclass(frozen=True)
class Inquiry:
    """A query, with how it was arrived at."""

    clause: Clause  # whose words the reply may deny
    query: Query
    sense: str = ""
    events: tuple[Event, ...] = ()
    span: Span | None = None
    guessed: bool = False
    deeper: bool = False
    indirect: bool = False


@dataclass(frozen=True)
class Question:
    clause: Clause
    context: Context
    world: World
    focus: Focus
    anchor: tuple[Event, ...] = ()  # the events that "before" or "after" counts from

    @cached_property
    def told(self) -> tuple[Event, ...]:
        return last_events(self.context, self.world)

    @cached_property
    def sense(self) -> str:
        """One returns to a place, but one also returns a book, and that is no light verb."""
        things = (
            kind_of(m, self.world) is Kind.THING or (m.strange and category(m.head) == "thing")
            for m in self.clause.mentions
            if not m.link and not self.is_vehicle(m)
        )
        return "" if self.clause.sense in MOVING and any(things) else self.clause.sense

    @property
    def me(self) -> Condition:
        return Condition(Operator.EQUAL, None, (self.world.suspect,))

    @property
    def verifies(self) -> bool:
        return self.focus is Focus.VERIFY

    @property
    def has_verb(self) -> bool:
        return bool(self.clause.verbs) and not self.sense

    @property
    def names_deed(self) -> bool:
        named = any(mention.deeds or mention.events for mention in self.clause.phrases)
        return named or (self.has_verb and not self.clause.ongoing)

    @property
    def specific(self) -> bool:
        """Whether it picks out some events without help from the context."""
        clause = self.clause
        named = any(mention.pronoun not in _UNNAMED for mention in clause.phrases)
        asked = clause.asked is not None and bool(clause.asked.words) and not clause.asked.pronoun
        return named or asked or self.has_verb or clause.purpose is not None

    @property
    def riding(self) -> bool:
        return any(map(self.is_vehicle, self.clause.phrases))

    def is_vehicle(self, mention: Mention) -> bool:
        return not lexicon_of(self.world).vehicles.isdisjoint(mention.ids)

    def of_kind(self, kind: Kind) -> list[Mention]:
        return [m for m in self.clause.others if kind_of(m, self.world) is kind]

    def reworded(self, clause: Clause) -> Question:
        return replace(self, clause=clause)


def pin(events: Sequence[Event]) -> Condition:
    return Condition(Operator.EVENT, values=tuple(event.id for event in events))


def between(span: Span | None) -> Reading:
    return (Condition(Operator.BETWEEN, span=span),) if span else ()


def is_pinned(conditions: Reading) -> bool:
    return any(condition.operator is Operator.EVENT for condition in conditions)


def focus_of(clause: Clause) -> Focus:
    """The question word says only so much: "what" may ask for a deed, a tool or a reason."""
    focus, link, pinned = clause.focus, clause.asked_link, PINNED in clause.marks
    if focus is Focus.THEME:
        return _focus_of_what(clause)
    if focus is Focus.TIME and ("end" in clause.marks or link == "until"):
        return Focus.END
    if focus is Focus.MANNER and clause.asked_noun and not (clause.sense or link or pinned):
        return Focus.THEME  # "what weapon did you buy?"
    if (
        focus is Focus.AGENT
        and clause.sense in ("do", "")
        and not (clause.subject or link or pinned)
    ):
        return Focus.SUBJECT
    return focus or Focus.VERIFY


def _focus_of_what(clause: Clause) -> Focus:
    sense, link, pinned = clause.sense, clause.asked_link, PINNED in clause.marks
    frame = class_of(clause.verbs[-1] if clause.verbs else "")
    if sense == "be" and link in ("with", "in", "at") and clause.mine and not pinned:
        return Focus.ACTION
    if not link and (sense in ("do", "happen") or (clause.link and clause.verb == "come")):
        return Focus.ACCOUNT if sense == "happen" and not clause.link else Focus.ACTION
    if sense == "use" or (link in ("with", "by", "using") and frame.name != "come"):
        return Focus.MANNER
    if link == "for" and not frame.theme and (sense or pinned):
        return Focus.REASON
    return Focus.THEME
