"""A reply in the making, which keeps count of what it gives away."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.english.verbs import class_of
from suspect_core.moves.move import Act, Move, Said, Told
from suspect_core.query.conditions import holders
from suspect_core.query.engine import role_of
from suspect_core.query.model import Answer, Operator
from suspect_core.speech import calendar
from suspect_core.speech.aloud import Tense, called_in, spoken
from suspect_core.speech.ground import Ground
from suspect_core.speech.phrases import bare, is_kind, joined
from suspect_core.speech.replies import line
from suspect_core.speech.sentences import addressees

DEED = (Role.SUBJECT, Role.ACTION, Role.THEME, Role.AGENT)
_NONE = Ground()


class Draft:
    def __init__(
        self, move: Move, answer: Answer, world: World, seed: int, ground: Ground = _NONE
    ) -> None:
        self.move, self.gist, self.answer, self.world = move, move.gist, answer, world
        self.query, self.ground = answer.query, ground
        self._seed = seed
        self._told: dict[str, set[Role]] = {}
        self._named: list[str] = []
        self._handled: tuple[str, ...] = ()  # in the deed last told, so now "it" or "him"
        # To answer a question is to agree with what it says of the event.
        self._agreed = {
            role
            for condition in self.query.conditions
            if condition != answer.missed and (role := role_of(condition, world))
        }

    def line(self, key: str, *parts: str) -> str:
        return line(key, self._seed, *parts)

    @property
    def day(self) -> date | None:
        """The one that goes without saying."""
        asked = self.gist.span
        if asked is None:
            return self.ground.day
        return asked.begin.date() if asked.length.days <= 1 else None

    @property
    def given(self) -> tuple[str, ...]:
        """What the question took as known: "the gun", and a thing with a name of its own."""
        said = (self.world.entities.get(key) for key in self.move.mentions)
        named = (
            each.id
            for each in said
            if each and each.kind is Kind.THING and bare(each.speech) == each.speech
        )
        return (*self.gist.given, *named)

    def hour(self, moment: datetime, day: date | None = None) -> str:
        """A time that he offers unasked."""
        return calendar.instant(moment, self.world, day or self.day, not self.ground.exact)

    def is_asked(self, place: str | None) -> bool:
        return any(
            each.operator is Operator.AT and each.values == (place,) and each != self.answer.missed
            for each in self.query.conditions
        )

    def is_here(self, event: Event) -> bool:
        """Whether its place goes without saying."""
        known = self.is_asked(event.place) or (event.place or "") == self.ground.here
        return known and not event.destination

    def clause(self, event: Event, roles: Collection[Role], tense: Tense = Tense.PAST) -> str:
        return self.deeds([event], roles, tense)

    def deeds(
        self, events: Sequence[Event], roles: Collection[Role], tense: Tense = Tense.PAST
    ) -> str:
        """Without a capital or a full stop. What the events have in common is said once."""
        self.tell(events, {Role.SUBJECT, Role.ACTION, *roles})
        world = self.world
        parts: dict[object, str] = {}
        for at, event in enumerate(events):
            later = (each for each in events[at + 1 :] if each.action != event.action)
            shared = any(each.reasons == event.reasons for each in later)
            brief = replace(event, reasons=()) if shared else event
            placed = not any(each.place == event.place for each in events[:at]) or event.destination
            shown = set(roles) if placed else set(roles) - {Role.PLACE}
            if at and event.manners == events[at - 1].manners and not event.destination:
                shown.discard(Role.MANNER)
            same = at > 0 and event.agents == events[at - 1].agents and event.themes
            if same and class_of(event.action).mutual:
                shown.discard(Role.AGENT)
            pronouns = not (self.gist.indirect or self.gist.choice or self.answer.missed)
            called = called_in(event, world, self.given, pronouns)
            sounds = (event.subject, event.action, event.themes, event.agents, event.destination)
            parts.setdefault(
                (*sounds, event.place if Role.PLACE in roles else None),
                spoken(
                    brief, world, shown, {**called, **called_in(event, world, self._handled)}, tense
                ),
            )
            self._handled = (event.subject or "", *event.themes, *event.agents)
        return _together(list(dict.fromkeys(parts.values())))

    def tell(self, events: Iterable[Event], roles: Collection[Role]) -> None:
        for event in events:
            self._told.setdefault(event.id, set()).update(roles, self._agreed)
            if any(key in c.values for c in self.query.conditions for key in self._firms(event)):
                self._told[event.id].add(Role.AGENT)
            if Role.AGENT in roles:
                self.name(*addressees(event, self.world))
            for role in (Role.MANNER, Role.THEME):
                self.name(*holders(event, role, self.world) if role in roles else ())
            if Role.PLACE in roles:
                self.name(*filter(None, [event.destination or event.place]))

    def _firms(self, event: Event) -> list[str]:
        """Its agents that are things, which a question's words would pass off as its theme."""
        return [key for key in event.agents if is_kind(key, Kind.THING, self.world)]

    def name(self, *keys: str) -> None:
        self._named += keys

    def said(self, text: str, act: Act = Act.ANSWER) -> Said:
        asked = self.gist.span if self.answer.events else None
        told = (
            Told(event, tuple(role for role in Role if role in roles), asked)
            for event, roles in self._told.items()
        )
        named = (key for key in dict.fromkeys(self._named) if key != self.world.suspect)
        return Said(text, act, tuple(told), named=tuple(named))


def _together(parts: Sequence[str]) -> str:
    listed = all(part.split()[2:3] in (["a"], ["the"], ["my"]) for part in parts)
    for start in (f"I {parts[0].split()[1]} " if listed else "I was ", "I "):
        if all(part.startswith(start) for part in parts):
            return start + joined([part.removeprefix(start) for part in parts])
    return joined(parts)
