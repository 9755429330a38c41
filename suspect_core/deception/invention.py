"""Makes up an innocent account of one stretch of time, as close to the truth as he dares."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from suspect_core.case.model import GRAVE, Event, Kind, Role
from suspect_core.case.span import Span
from suspect_core.deception.cover import PROP, Lie
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import is_crime, is_everyday, lore, time_left, verb
from suspect_core.deception.parts import EVERY_ROLE, only
from suspect_core.deception.pastimes import pass_time
from suspect_core.deception.timeline import Timeline, end_place, hull
from suspect_core.moves.record import Strategy

LOW_STAKES = 50  # below this score he does not mind who could be asked about it
LONG_JOURNEY = timedelta(minutes=45)
LONGEST_WAIT = timedelta(hours=5)
DAYTIME = (6, 23)
STROLL = "walk around"


@dataclass(frozen=True)
class Scene:
    """Secrets that overlap, with the events between which a lie must fit."""

    secrets: tuple[Event, ...]
    before: Event | None
    after: Event | None
    barred: tuple[str | None, ...] = ()  # places at which he has admitted that he was not

    @property
    def span(self) -> Span:
        return hull(event.span for event in self.secrets)

    @property
    def origin(self) -> str | None:
        """Where his story has him just before."""
        return end_place(self.before) if self.before else None

    @property
    def worst(self) -> Event:
        return max(self.secrets, key=lambda e: (e.destination is not None, e.incriminatory))


class Inventor:
    def __init__(self, dossier: Dossier) -> None:
        self._dossier = dossier
        self._travel = dossier.geography.travel
        self._home = dossier.suspect.home
        briefed = {proof.event for proof in dossier.case.briefing.establishes}
        damning = [e for e in dossier.secrets.events if is_crime(e.action) or e.id in briefed]
        self._damning = {event.id for event in damning}
        self._crime_scenes = {event.place for event in damning} - dossier.innocent_cast
        self._loot = {key for crime in dossier.crimes for key in crime.themes}
        whereabouts = dossier.whereabouts.events
        self._journeys = Timeline(event for event in whereabouts if event.destination)
        self._at_home = {self._leg(e) for e in whereabouts if e.place == self._home}

    def cover(self, scene: Scene, dice: Random) -> list[Lie]:
        """The first of his options that works. With none, the scene is left out."""
        for strategy, events in self._options(scene, dice):
            if events:
                return [
                    Lie(replace(event, id=f"lie:{event.span.begin:%y%m%d%H%M}"), strategy)
                    for event in events
                ]
        return []

    def _options(self, scene: Scene, dice: Random) -> Iterator[tuple[Strategy, list[Event]]]:
        secret = scene.worst
        if secret.destination:
            yield Strategy.ALTER, [self._outing(scene, dice)]
        precedent, span = self._dossier.precedent(secret), self._time_at(secret.place, scene)
        if precedent and span:
            yield Strategy.ALTER, [replace(only(precedent, EVERY_ROLE), span=span)]
        damning = any(event.id in self._damning for event in scene.secrets)
        # To be at the scene of the crime is itself incriminating, unless he lives there.
        if secret.place == self._home or not (damning or secret.place in self._crime_scenes):
            yield Strategy.ALTER, self._same_deed(scene, dice)
            yield Strategy.ALTER, self._stay(secret.place, scene, dice)
        refuges = self._refuges(scene, damning)
        for place in refuges:
            yield Strategy.ALIBI, self._stay(place, scene, dice)
        if span and not self._can_leave_out(scene):
            yield Strategy.ALTER, [Event("", STROLL, span, self._dossier.suspect.id, secret.place)]
        if not damning and secret.place in self._dossier.innocent_cast:
            yield Strategy.ALTER, self._linger(secret.place, scene)
        for place in refuges:
            yield Strategy.ALIBI, self._linger(place, scene)
        # If his story has just brought him to the spot, a blank would only look worse.
        arrived = scene.origin
        if arrived in self._dossier.truth.around(secret.place):
            yield Strategy.ALTER, self._stay(arrived, scene, dice) or self._linger(arrived, scene)

    def _linger(self, place: str | None, scene: Scene) -> list[Event]:
        """By day he can have been anywhere for a while without saying what for."""
        span = self._time_at(place, scene)
        if span is None or span.length > min(LONGEST_WAIT, time_left(DAYTIME, span.begin)):
            return []
        return [Event("", "stay", span, self._dossier.suspect.id, place)]

    def _outing(self, scene: Scene, dice: Random) -> Event:
        """The same journey, alone and for pleasure. The rest of his day depends on it."""
        journey = scene.worst
        homeward = self._home is not None and scene.after and scene.after.place == self._home
        why = "way_back" if homeward else outing_purpose(self._dossier, journey)
        action = journey.action if verb(journey.action) in lore().harmless else "travel"
        return replace(
            only(journey, {Role.PLACE}),
            subject=self._dossier.suspect.id,
            action=action,
            place=self._origin(scene),
            manners=tuple(filter(self._is_innocent, journey.manners)),
            reasons=(dice.choice(lore().reasons[why]),),
        )

    def _origin(self, scene: Scene) -> str | None:
        """He cannot set out from a place at which he denies having been."""
        true, told = scene.worst.place, scene.origin
        known = true in self._dossier.innocent_cast or true in self._dossier.truth.around(told)
        return told if told and not known and not self._travel(told, true) else true

    def _same_deed(self, scene: Scene, dice: Random) -> list[Event]:
        """The deed itself, if it looks innocent without its reason or with another topic."""
        secret, dossier = scene.worst, self._dossier
        span = self._time_at(secret.place, scene)
        if not span or secret.incriminatory >= GRAVE or secret.subject != dossier.suspect.id:
            return []
        bare = replace(only(secret, {Role.SUBJECT, Role.PLACE}), span=span)
        friends = secret.agents and dossier.innocent_cast.issuperset(secret.agents)
        if friends and secret.incriminatory < LOW_STAKES and secret.action in lore().sociable:
            chat = replace(bare, action="talk", agents=secret.agents)
            return [small_talk(chat, dice)]
        things = all(dossier.truth.entities[key].kind is Kind.THING for key in secret.themes)
        if secret.action in lore().harmless and things and not secret.agents:
            # With nothing to leave out, the deed itself is what he is ashamed of.
            everyday = secret.themes and all(map(self._is_innocent, secret.themes))
            if everyday or (secret.reasons and not secret.themes):
                return [replace(bare, themes=secret.themes)]
        return []

    def _is_innocent(self, key: str) -> bool:
        known = key in self._dossier.innocent_cast or is_everyday(self._dossier.truth.entities[key])
        return known and key not in self._loot

    def _refuges(self, scene: Scene, damning: bool) -> list[str]:
        """Where else he can have been: where he came from, where he went next, or at home."""
        secret, around = scene.worst, self._dossier.truth.around
        places = [scene.origin, scene.after.place if scene.after else None]
        if self._leg(secret) in self._at_home:
            places.insert(0 if damning else len(places), self._home)
        return [
            place
            for place in dict.fromkeys(places)
            if place and place != secret.place and not (damning and place in around(secret.place))
        ]

    def _stay(self, place: str | None, scene: Scene, dice: Random) -> list[Event]:
        span = self._time_at(place, scene)
        if place is None or span is None:
            return []
        return pass_time(self._dossier, place, span, dice, (scene.before, scene.after))

    def _time_at(self, place: str | None, scene: Scene) -> Span | None:
        """The time that he can have spent there, given the way there and on.

        Time that he really spent on the way to the secret is his to use too.
        """
        if place in scene.barred:
            return None
        begin, end, real = scene.span.begin, scene.span.end, scene.worst
        if scene.before:
            origin, left = end_place(scene.before), scene.before.span.end
            begin = max(begin - self._travel(origin, real.place), left)
            begin = max(begin, left + self._travel(origin, place))
        if scene.after:
            goal, due = scene.after.place, scene.after.span.begin
            end = min(end + self._travel(real.place, goal), due - self._travel(place, goal))
        span = Span(begin, end)
        return span if begin < end and span.overlaps(scene.span) else None

    def _can_leave_out(self, scene: Scene) -> bool:
        before, after = scene.before, scene.after
        if before is None or after is None:
            return True
        return after.span.begin - before.span.end >= self._travel(end_place(before), after.place)

    def _leg(self, event: Event) -> datetime | None:
        """Events with no journey between them share a leg."""
        journey = self._journeys.before(event.span.begin)
        return journey.span.begin if journey else None


def outing_purpose(dossier: Dossier, journey: Event) -> str:
    """Which of the stock reasons suit a journey."""
    if journey.destination in dossier.truth.around(dossier.suspect.home):
        return "way_back"
    return "trip" if journey.span.length >= LONG_JOURNEY else "errand"


def small_talk(meeting: Event, dice: Random) -> Event:
    return replace(
        meeting,
        themes=(PROP + dice.choice(lore().small_talk),),
        reasons=(dice.choice(lore().reasons["company"]),),
    )
