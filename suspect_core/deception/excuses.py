"""Retreats: the most innocent account that grants what the evidence has established."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import chain
from random import Random

from suspect_core.case.model import Event, Excuse, Kind, Role
from suspect_core.case.span import Span
from suspect_core.deception.cover import PROP, Lie
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.invention import STROLL, outing_purpose, small_talk
from suspect_core.deception.lore import head_phrase, is_crime, lore, time_left, verb
from suspect_core.deception.parts import EVERY_ROLE, cast, filling, only
from suspect_core.deception.pastimes import pass_time, pretext
from suspect_core.deception.timeline import Timeline
from suspect_core.english.thesaurus import kinds
from suspect_core.english.verbs import class_of
from suspect_core.moves.record import Strategy
from suspect_core.query.engine import run
from suspect_core.query.model import Query

NIGHT = (23, 6)
MOST_TRIES = 4  # at an excuse that he has not ruled out
GLANCE = timedelta(minutes=10)
MERE_CONTACT = frozenset({Role.SUBJECT, Role.THEME, Role.MANNER})
CONFESSED = EVERY_ROLE - {Role.REASON}  # he tells no more lies about such a deed


def excuses(
    dossier: Dossier,
    secret: Event,
    pinned: frozenset[Role],
    dice: Random,
    occasion: Event | None,
    denied: Sequence[Query] = (),
) -> list[Lie]:
    """Lies at the secret's true time and place or, if one is given, on another occasion."""
    withheld: tuple[Role, ...] = ()
    offered = () if occasion else dossier.suspect.excuses
    scripts = (scripted(dossier, each, pinned) for each in offered if each.event == secret.id)
    admits = Role.ACTION in pinned or secret.destination

    def made_up() -> list[Event]:
        if admits:
            return [_toned_down(dossier, secret, pinned, dice)]
        return _other_deeds(dossier, secret, pinned, dice)

    options = chain(([each] for each in scripts if each), (made_up() for _ in range(MOST_TRIES)))
    events = next((each for each in options if _is_open(dossier, each, denied)), None) or made_up()
    if admits:
        withheld = tuple(r for r in Role if filling(secret, r) and not filling(events[0], r))
    elif Role.REASON in pinned:
        events = [replace(event, reasons=secret.reasons) for event in events]
    if occasion:
        end = occasion.span.end
        span = Span(max(occasion.span.begin, end - GLANCE), end)
        events = [replace(event, span=span, place=occasion.place) for event in events]
    name = f"excuse:{secret.id}:{len(pinned)}"
    return [
        Lie(
            replace(event, id=f"{name}:{number}"), Strategy.EXPLAIN_AWAY, False, secret.id, withheld
        )
        for number, event in enumerate(events)
    ]


def scripted(dossier: Dossier, excuse: Excuse, pinned: frozenset[Role]) -> Event | None:
    """The writer's excuse as an event, if it grants all that is proved of its secret."""
    secret, him = dossier.events[excuse.event], dossier.suspect.id
    admits = excuse.action in ("", secret.action)
    if admits != (Role.ACTION in pinned or secret.destination is not None):
        return None
    if pinned >= CONFESSED or (Role.REASON in pinned and excuse.reasons):
        return None
    deed = (
        only(secret, pinned | {Role.SUBJECT, Role.PLACE, dossier.own_role(secret)})
        if admits
        else Event("", excuse.action, secret.span, him, secret.place)
    )
    told = replace(
        deed,
        agents=excuse.agents or deed.agents,
        themes=excuse.themes or deed.themes,
        reasons=excuse.reasons or deed.reasons,
        details=excuse.details,
    )
    return told if set(cast(told)).issuperset(cast(secret, pinned)) else None


def other_occasion(
    dossier: Dossier, secret: Event, pinned: frozenset[Role], told: Timeline
) -> Event | None:
    """An earlier visit on which he could have touched a thing, if no more than that is proved."""
    entities, around = dossier.truth.entities, dossier.truth.around
    touched = [entities[key] for key in cast(secret, pinned - {Role.SUBJECT})]
    if (
        not pinned <= MERE_CONTACT
        or secret.destination
        or {e.kind for e in touched} != {Kind.THING}
    ):
        return None
    nearby = around(secret.place)[:-1] or (secret.place,)  # the same town is not near enough
    earlier = (event for event in reversed(told.events) if event.span.end < secret.span.begin)
    visits = (e for e in earlier if e.place in nearby and not e.destination and not e.span.instant)
    return next(visits, None)


def _is_open(dossier: Dossier, excuse: Sequence[Event], denied: Sequence[Query]) -> bool:
    """A false denial rules nothing out, since that is what the proof has just broken."""
    truth = dossier.truth
    world = replace(truth, events=tuple(excuse))
    return not any(run(query, world).events and not run(query, truth).yes for query in denied)


def _toned_down(dossier: Dossier, secret: Event, pinned: frozenset[Role], dice: Random) -> Event:
    """The deed itself, with a harmless object or purpose where the true one is not proved."""
    deed = only(secret, pinned | {Role.SUBJECT, Role.PLACE, dossier.own_role(secret)})
    if secret.themes and not deed.themes:
        if class_of(secret.action).topical:
            return replace(deed, themes=(PROP + dice.choice(lore().small_talk),))
        if all(_is_solid(dossier, key) for key in secret.themes):
            return replace(deed, themes=(PROP + dice.choice(lore().odds_and_ends),))
    if deed.reasons or not secret.reasons or is_crime(deed.action) or pinned >= CONFESSED:
        return deed
    if precedent := dossier.precedent(secret):
        return replace(deed, reasons=precedent.reasons)
    why = outing_purpose(dossier, secret) if secret.destination else _purpose(secret)
    return replace(deed, reasons=(dice.choice(lore().reasons[why]),)) if why else deed


def _purpose(secret: Event) -> str | None:
    """Which of the stock reasons suit a deed. With none, he will say that he forgets."""
    if verb(secret.action) in lore().acquisitive:
        return "caught_getting"
    return "caught_with" if verb(secret.action) in lore().inquisitive else None


def _other_deeds(
    dossier: Dossier, secret: Event, pinned: frozenset[Role], dice: Random
) -> list[Event]:
    him, entities = dossier.suspect.id, dossier.truth.entities
    there = Event("", "talk", secret.span, him, secret.place)

    def excuse(action: str, why: str, key: str | None = None) -> Event:
        reason = dice.choice(lore().reasons[why])
        return replace(there, action=action, themes=(key,) if key else (), reasons=(reason,))

    involved = [key for key in cast(secret, pinned) if key not in (him, secret.place)]
    company = tuple(key for key in involved if entities[key].kind is Kind.PERSON)
    events = [small_talk(replace(there, agents=company), dice)] if company else []
    for key in (key for key in involved if key not in company):
        if key in secret.manners:
            events.append(excuse("carry", "caught_carrying", key))
        elif entities[key].kind is Kind.PLACE or _is_solid(dossier, key):
            events.append(excuse("look at", "caught_with", key))
        else:
            events.append(replace(there, action="hear about", themes=(key,)))
    if not events and secret.place and not is_crime(secret.action):
        events = pass_time(dossier, secret.place, secret.span, dice)
    if not events and (excused := pretext(dossier, secret, dice)):
        events = [excused]
    at_night = time_left(NIGHT, secret.span.begin)
    return events or [excuse(STROLL, "caught_at_night" if at_night else "caught_there")]


def _is_solid(dossier: Dossier, key: str) -> bool:
    entity = dossier.truth.entities[key]
    nouns = head_phrase(entity.speech)[-1:] if entity.kind is Kind.THING else []
    return any("physical entity" in kinds(noun) for noun in nouns)
