"""What a case states about how its places lie."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from suspect_core.case.model import Case
from suspect_core.case.world import truth
from suspect_core.deception.geography import Geography


class Places:
    def __init__(self, case: Case) -> None:
        self._world = truth(case, case.suspects[0].id)
        # A liar also guesses distances from journeys, but a writer is held only to the routes.
        self._geography = Geography(replace(case, events=()), self._world)

    def compatible(self, one: str | None, other: str | None) -> bool:
        """Whether someone can be in both at once: one lies inside the other, or is unknown."""
        around = self._world.around
        return not (one and other) or one in around(other) or other in around(one)

    def minutes(self, one: str | None, other: str | None) -> int:
        return self._geography.travel(one, other) // timedelta(minutes=1)
