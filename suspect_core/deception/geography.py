"""How long it takes to get from one place to another."""

from __future__ import annotations

from datetime import timedelta
from itertools import product

from suspect_core.case.model import Case
from suspect_core.case.world import World


class Geography:
    def __init__(self, case: Case, world: World) -> None:
        self._around = world.around
        self._routes: dict[frozenset[str], timedelta] = {}
        # A story without routes still shows, by its journeys, how far apart its towns are.
        for event in sorted(case.events, key=lambda e: e.span.length, reverse=True):
            if event.place and event.destination:
                towns = frozenset(self._around(p)[-1] for p in (event.place, event.destination))
                self._routes[towns] = event.span.length
        for route in case.routes:
            self._routes[frozenset((route.one, route.other))] = timedelta(minutes=route.minutes)

    def travel(self, one: str | None, other: str | None) -> timedelta:
        """The innermost route between the places or those around them; without one, no time."""
        here, there = self._around(one), self._around(other)
        apart = ([p for p in here if p not in there], [p for p in there if p not in here])
        pairs = sorted(product(*map(enumerate, apart)), key=lambda pair: pair[0][0] + pair[1][0])
        found = (self._routes.get(frozenset((a, b))) for (_, a), (_, b) in pairs)
        return next((time for time in found if time is not None), timedelta())
