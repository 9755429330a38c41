"""A reply in the making, which keeps count of what it gives away."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from suspect_core.case.model import Event, Role
from suspect_core.case.world import World
from suspect_core.moves.move import Act, Move, Said, Told
from suspect_core.query.conditions import holders
from suspect_core.query.engine import role_of
from suspect_core.query.model import Answer
from suspect_core.speech.replies import line
from suspect_core.speech.sentences import addressees, clause

DEED = (Role.SUBJECT, Role.ACTION, Role.THEME, Role.AGENT)


class Draft:
    def __init__(self, move: Move, answer: Answer, world: World, seed: int) -> None:
        self.move, self.gist, self.answer, self.world = move, move.gist, answer, world
        self.query = answer.query
        self._seed = seed
        self._told: dict[str, set[Role]] = {}
        self._named: list[str] = []
        # To answer a question is to agree with what it says of the event.
        self._agreed = {
            role
            for condition in self.query.conditions
            if condition != answer.missed and (role := role_of(condition, world))
        }

    def line(self, key: str, *parts: str) -> str:
        return line(key, self._seed, *parts)

    def clause(self, event: Event, roles: Collection[Role], ongoing: bool = False) -> str:
        self.tell([event], {Role.SUBJECT, Role.ACTION, *roles})
        return clause(event, self.world, roles, self.gist.given, ongoing)

    def tell(self, events: Iterable[Event], roles: Collection[Role]) -> None:
        for event in events:
            self._told.setdefault(event.id, set()).update(roles, self._agreed)
            if Role.AGENT in roles:
                self.name(*addressees(event, self.world))
            for role in (Role.MANNER, Role.THEME):
                self.name(*holders(event, role, self.world) if role in roles else ())
            if Role.PLACE in roles:
                self.name(*filter(None, [event.destination or event.place]))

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
