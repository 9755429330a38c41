"""Fills a stay at a place with things that people do there at that hour."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import Pastime, Venue, lore, time_left, venue_of
from suspect_core.deception.parts import only
from suspect_core.speech.phrases import is_room

MOST_PASTIMES = 4  # a longer list of them sounds rehearsed
OVERRUN = timedelta(minutes=30)  # he stretches a pastime rather than begin another for so little
BRIEF = timedelta(minutes=45)


def pass_time(
    dossier: Dossier, place: str, span: Span, dice: Random, neighbours: Iterable[Event | None] = ()
) -> list[Event]:
    """Events that fill the span, or none if nobody would spend that time there."""
    venue = _venue(dossier, place)
    stay = Event("", "", span, dossier.suspect.id, place)
    carried_on = [
        replace(only(event, {Role.SUBJECT, Role.PLACE, Role.THEME, Role.REASON}), span=span)
        for event in filter(None, neighbours)
        if event.place == place and _can_go_on(dossier, event, span)
    ][:1]
    if carried_on and span.length <= BRIEF:
        return carried_on
    welcome = venue is not None and _is_welcome(dossier, venue, place)
    return (venue and welcome and _programme(dossier, venue, stay, dice)) or carried_on


def pretext(dossier: Dossier, secret: Event, dice: Random) -> Event | None:
    """Something innocent that brought him to the place of a secret, open or shut as it was."""
    place, span, stock = secret.place, secret.span, lore().pretexts
    if place is None:
        return None
    venue = _venue(dossier, place) or Venue()
    known = place in dossier.innocent_cast and place != dossier.suspect.home
    indoors = venue.room or venue is lore().venues["home"] or is_room(place, dossier.truth)
    choices = (
        (*venue.pretexts, *(stock["known"] if known and not venue.public else ())),
        stock["known"] if known and not venue.words else (),
        stock["indoors" if indoors else "outdoors"],
    )
    for pastimes in choices:
        fitting = [
            each
            for each in _suited(dossier, pastimes, span)
            if each.action != secret.action
            and time_left(each.hours, span.begin)
            and each.minutes[0] <= span.length / timedelta(minutes=1) <= each.minutes[1]
        ]
        if fitting:
            stay = Event("", "", span, dossier.suspect.id, place)
            return _spent(dossier, dice.choice(fitting), stay, dice)
    return None


def _venue(dossier: Dossier, place: str) -> Venue | None:
    """One whose home is a single room has no kitchen to clean."""
    venue = venue_of(dossier.truth.entities[place])
    whole_home = place == dossier.suspect.home and not (venue and venue.room)
    return lore().venues["home"] if whole_home else venue


def _is_welcome(dossier: Dossier, venue: Venue, place: str) -> bool:
    haunts = {dossier.suspect.home, *dossier.innocent_cast}
    if venue.regulars:
        return place in haunts
    entities = dossier.truth.entities
    house = entities[place].parent or place
    return not venue.room or any(house in (key, entities[key].parent) for key in haunts if key)


def _suited(dossier: Dossier, pastimes: Iterable[Pastime], span: Span) -> list[Pastime]:
    voice = dossier.suspect.persona.voice
    return [each for each in pastimes if each.since <= span.begin.year and voice in each.voices]


def _spent(dossier: Dossier, pastime: Pastime, stay: Event, dice: Random) -> Event:
    return replace(
        stay,
        action=pastime.action,
        themes=(dossier.thing(pastime.theme),) if pastime.theme else (),
        reasons=(dice.choice(pastime.why),) if pastime.why else (),
        details=pastime.details,
    )


def _can_go_on(dossier: Dossier, event: Event, span: Span) -> bool:
    """Whether he can stretch what he did just before or after over the span."""
    lasting = lore().lasting | (lore().leisurely if span.length <= BRIEF else frozenset())
    own = event.subject == dossier.suspect.id and event.id not in dossier.secret_ids
    touches = span.begin == event.span.end or span.end == event.span.begin
    return own and touches and event.action in lasting and not event.agents


def _programme(dossier: Dossier, venue: Venue, stay: Event, dice: Random) -> list[Event]:
    events: list[Event] = []
    suited = _suited(dossier, venue.pastimes, stay.span)
    unused = dice.sample(suited, len(suited))
    begin, end = stay.span.begin, stay.span.end
    while begin < end:
        stints = [(pastime, _stint(venue, pastime, begin, end)) for pastime in unused]
        possible = [(pastime, until) for pastime, until in stints if until is not None]
        if not possible or len(events) == MOST_PASTIMES:
            return []
        pastime, until = next((pair for pair in possible if pair[1] == end), possible[0])
        unused.remove(pastime)
        events.append(_spent(dossier, pastime, replace(stay, span=Span(begin, until)), dice))
        begin = until
    return events


def _stint(venue: Venue, pastime: Pastime, begin: datetime, end: datetime) -> datetime | None:
    """Until when he can keep a pastime up, if he can take it up at all."""
    least, most = (timedelta(minutes=minutes) for minutes in pastime.minutes)
    lasts = min(most, time_left(venue.open, begin), time_left(pastime.hours, begin), end - begin)
    if lasts < least:
        return None
    return end if end - begin - lasts < OVERRUN else begin + lasts
