"""What he owns up to, in the words of someone who has just been shown the proof."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.model import Event, Kind, Role
from suspect_core.case.world import World
from suspect_core.english.verbs import class_of
from suspect_core.speech import calendar
from suspect_core.speech.aloud import Tense, called_in, fills_time, predicate, spoken, why
from suspect_core.speech.draft import DEED
from suspect_core.speech.ground import Ground
from suspect_core.speech.phrases import is_kind, joined, sentence
from suspect_core.speech.times import BRIEF


def confessed(events: Sequence[Event], world: World, ground: Ground) -> str:
    """The bare deeds and why he did them. Where and how can wait until he is asked."""
    bare = [e if e.destination else replace(e, place=None, manners=()) for e in events]
    return owned(bare, world, ground)


def owned(events: Sequence[Event], world: World, ground: Ground) -> str:
    """Deeds and their reasons. Each leaves out what it shares with the one before."""
    earlier = (None, *events)
    return " ".join(_owned(event, world, ground, earlier[at]) for at, event in enumerate(events))


def _owned(event: Event, world: World, ground: Ground, after: Event | None) -> str:
    same_day = event.span.begin.date() == (after.span.begin.date() if after else ground.day)
    known = event.place == (after.place if after else ground.here) and not event.destination
    roles = {*DEED, Role.MANNER, *[Role.PLACE] * (not known)}
    again = after is not None and (after.action, after.agents) == (event.action, event.agents)
    if again and event.themes:
        roles.discard(Role.AGENT)
    called = called_in(event, world, (*after.themes, *after.agents) if after else ())
    when = "" if same_day else calendar.part_of_day(event.span, world)
    purpose, cause = (
        ("", "") if after and after.reasons == event.reasons else _reasons(event, world)
    )
    lasted = event.span.length > BRIEF and fills_time(event) and not event.destination
    tense = Tense.ONGOING if lasted else Tense.PAST
    link = "" if after is None or again else "and " if after.span == event.span else "then "
    deed = f"{link}{spoken(event, world, roles, called, tense)} {when}".strip()
    return f"{sentence(deed + purpose)} {cause}".strip()


def excuse(events: Sequence[Event], world: World, tense: Tense) -> tuple[str, str]:
    """The harmless things that he did on one visit, and the sentence that says why."""
    # To have been there is to have gone in.
    deeds = [_pared(e, world) for e in events if class_of(e.action).name != "enter"] or events
    told = joined([predicate(event, world, (*DEED, Role.MANNER), tense=tense) for event in deeds])
    purpose, cause = _reasons(events[-1], world)
    cause = cause if events[-1].reasons else events[-1].details
    return told + "," * bool(purpose and deeds[-1].agents) + purpose, cause


def _pared(event: Event, world: World) -> Event:
    """One comes upon a man, and not upon him with what lay beside him."""
    people = tuple(key for key in event.themes if is_kind(key, Kind.PERSON, world))
    return replace(event, themes=people or event.themes)


def _reasons(event: Event, world: World) -> tuple[str, str]:
    """A purpose ends the sentence, and a cause is one of its own."""
    if not event.reasons:
        return "", ""
    text = why(event.reasons, world, called_in(event, world, (*event.themes, *event.agents)))
    if text.startswith("because ") and not text.startswith("because of "):
        return "", sentence(text.removeprefix("because "))
    return f" {text}", ""
