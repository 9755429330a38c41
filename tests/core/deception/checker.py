"""Judges a generated case's suspect by his words and its plain data. It uses no planner's code."""

from datetime import timedelta
from itertools import pairwise


class Map:
    def __init__(self, case):
        self.places = {key: e for key, e in case.entities.items() if e.kind.value == "place"}
        self.routes = {frozenset((route.one, route.other)): route.minutes for route in case.routes}

    def town(self, place):
        return self.places[place].parent or place

    def distance(self, one, other):
        ends = ((one, other), (self.town(one), self.town(other)))
        minutes = max(self.routes.get(frozenset(pair), 0) for pair in ends)
        return timedelta(minutes=minutes)

    def named(self, text):
        """The first place in a reply, or None for a journey, a whole town or a blank."""
        if " from " in text:
            return None
        names = {key: place.speech for key, place in self.places.items()} | {"home": "home"}
        found = [(text.index(name), key) for key, name in names.items() if name in text]
        return min(found)[1] if found and self.places[min(found)[1]].parent else None


def impossible_sightings(case, sightings):
    """Pairs of (moment, place) that leave no time to get from one to the other."""
    area = Map(case)
    ordered = sorted(sightings)
    return [
        (first, second)
        for first, second in pairwise(ordered)
        if second[0] - first[0] < area.distance(first[1], second[1])
        or (second[0] == first[0] and second[1] != first[1])
    ]


def impossible_events(case, events):
    """Pairs of his events that are in two places at once, or too far apart."""
    area, faults = Map(case), []
    for index, first in enumerate(events):
        for second in events[index + 1 :]:
            gap = second.span.begin - first.span.end
            if gap < timedelta():
                if (first.place, first.destination) != (second.place, second.destination):
                    faults.append((first, second))
            elif gap < area.distance(first.destination or first.place, second.place) and (
                second is events[index + 1]
            ):
                faults.append((first, second))
    return faults


def proved(items):
    """The roles of each event that the items establish together."""
    roles = {}
    for item in items:
        for proof in item.establishes:
            roles.setdefault(proof.event, set()).update(role.value for role in proof.roles)
    return roles
