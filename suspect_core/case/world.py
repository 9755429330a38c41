"""One suspect's version of events: the truth, or his cover.

Language, queries and speech see a World and never a Case, so they cannot leak what it leaves out.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from suspect_core.case.model import Case, Entity, Event, Kind


@dataclass(frozen=True, eq=False)
class World:
    """Compared by identity, so that indexes can be cached on it: build one once and reuse it."""

    suspect: str
    home: str | None
    now: datetime
    entities: Mapping[str, Entity]  # he says each Fact's text, whatever its cover
    events: tuple[Event, ...]  # in order of time
    motives: Mapping[str, str] = field(default_factory=dict)

    def around(self, place: str | None) -> tuple[str, ...]:
        """A place and those that contain it, from the inside out."""
        chain = []
        while place is not None and place in self.entities:
            chain.append(place)
            place = self.entities[place].parent
        return tuple(chain)

    def attends(self, event: Event) -> bool:
        """Whether the event is part of his own whereabouts."""
        return self.suspect == event.subject or self.suspect in event.agents

    def company(self, event: Event) -> tuple[str, ...]:
        """The other people in an event, whatever their part."""
        parts = dict.fromkeys((event.subject, *event.agents, *event.themes))
        people = (self.entities.get(key or "") for key in parts if key != self.suspect)
        return tuple(person.id for person in people if person and person.kind is Kind.PERSON)


def as_own(event: Event, suspect: str) -> Event:
    """A shared event as one of its agents tells it. Any other stays as it is."""
    if not (event.shared and event.subject and suspect in event.agents):
        return event
    others = tuple(event.subject if key == suspect else key for key in event.agents)
    return replace(event, subject=suspect, agents=others)


def truth(case: Case, suspect_id: str) -> World:
    """All that one suspect really knows, in his own words."""
    suspect = next(s for s in case.suspects if s.id == suspect_id)
    # What another suspect says of themselves, and why they act, is not his to know.
    others = {s.id for s in case.suspects} - {suspect_id}
    entities = {
        key: replace(
            entity,
            speech=suspect.calls.get(key, entity.speech),
            facts={**({} if key in others else entity.facts), **suspect.knows.get(key, {})},
        )
        for key, entity in case.entities.items()
    }
    known = (e for e in case.events if suspect_id in (e.subject, *e.agents, *e.witnesses))
    events = tuple(
        replace(event, reasons=(), details="") if event.subject in others else event
        for event in (as_own(each, suspect_id) for each in known)
    )
    return World(suspect_id, suspect.home, case.interview, entities, events, case.motives)
