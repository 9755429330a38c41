"""How long it takes to get from one place of a case to another."""

from __future__ import annotations

from suspect_core.case.model import Case


def around(case: Case, place: str | None) -> tuple[str, ...]:
    """A place and those that contain it, from the inside out."""
    chain = []
    while place is not None:
        chain.append(place)
        place = case.entities[place].parent
    return tuple(chain)


def compatible(case: Case, one: str | None, other: str | None) -> bool:
    """Whether someone can be in both at once: one lies inside the other, or is unknown."""
    return not (one and other) or one in around(case, other) or other in around(case, one)


def minutes_between(case: Case, one: str | None, other: str | None) -> int:
    """By the route that names the innermost places, or zero where none is stated."""
    if compatible(case, one, other):
        return 0
    here, there = around(case, one), around(case, other)
    fitting = [
        (here.index(start) + there.index(end), route.minutes)
        for route in case.routes
        for start, end in ((route.one, route.other), (route.other, route.one))
        if start in here and end in there and start not in there and end not in here
    ]
    return min(fitting, default=(0, 0))[1]
