"""A case made ready to play. One file serves all the interviews of that version of the case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

from suspect_core.case.model import Case, Event, Evidence, Role
from suspect_core.case.span import Span
from suspect_core.deception.dossier import Dossier
from suspect_core.moves.settings import Difficulty
from suspect_core.resources.packing import pack, unpack
from suspect_core.state.derived import derive_evidence

SPARE_CHECKS = 3
MOST_OPEN = 32  # cases, or versions of a case


class CaseFile:
    def __init__(self, saved: str) -> None:
        self.saved = saved
        self.case = unpack(saved, Case)
        self.dossiers = {each.id: Dossier(self.case, each) for each in self.case.suspects}
        self.items = {item.id: item for item in self.case.evidence}
        self.statements = [item for item in self.case.evidence if item.told_by]
        self.events = {event.id: event for event in self.case.events}

    @cached_property
    def crime_times(self) -> list[Span]:
        """When the crime took place, if the briefing says so."""
        proofs = self.case.briefing.establishes
        return [self.events[p.event].span for p in proofs if p.event and Role.TIME in p.roles]

    def name(self, suspect: str) -> str:
        return self.case.entities[suspect].speech

    def bearing_on(self, events: Iterable[Event]) -> list[Evidence]:
        """The items that help to prove any of the events, in the writer's order."""
        keys = {key for event in events for key in self._bearing.get(event.id, ())}
        return [item for item in self.case.evidence if item.id in keys]

    def checks(self, difficulty: Difficulty) -> int:
        """Enough to find all that there is on the grave deeds, unless the writer allows fewer."""
        needed = self.case.checks_needed or self.checks_needed
        normal = needed + SPARE_CHECKS if self.case.checks is None else self.case.checks
        return {
            Difficulty.EASY: 2 * normal,
            Difficulty.NORMAL: normal,
            Difficulty.HARD: min(normal, needed),
        }[difficulty]

    @cached_property
    def checks_needed(self) -> int:
        items = self.bearing_on(crime for each in self.dossiers.values() for crime in each.crimes)
        return sum(item.takes_a_check for item in items)

    @cached_property
    def _bearing(self) -> dict[str | None, set[str]]:
        found: dict[str | None, set[str]] = defaultdict(set)
        for item in self.case.evidence:
            for proof in item.establishes:
                found[proof.event].add(item.id)
        for confession in (each for s in self.case.suspects for each in s.confessions):
            found[confession.event].update(confession.evidence)
        for deed in (event for event in self.case.events if event.grounds):
            items = (i for i in self.case.evidence if not {*i.establishes}.isdisjoint(deed.grounds))
            found[deed.id].update(item.id for item in items)
        return found


def open_file(case: Case) -> CaseFile:
    return reopen(_with_evidence(pack(case)))


reopen = lru_cache(MOST_OPEN)(CaseFile)


@lru_cache(MOST_OPEN)
def _with_evidence(saved: str) -> str:
    """Derived evidence is stored with the case, so that no later release can change it."""
    case = unpack(saved, Case)
    if case.evidence:
        return saved
    dossiers = (Dossier(case, suspect) for suspect in case.suspects)
    return pack(replace(case, evidence=derive_evidence(dossiers)))
