"""Sorts a stretch of his day into the steps of an account, and leaves out the trivia."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.english.verbs import class_of
from suspect_core.query.index import hull
from suspect_core.resources.wordlists import words
from suspect_core.speech.aloud import as_his, fills_time, is_rest
from suspect_core.speech.times import BRIEF

MOST_DEEDS = 3  # in one sentence
LONG = timedelta(hours=2)  # a stay of which he says when it ended
LONG_WAIT = timedelta(hours=3)
MOMENT = timedelta(minutes=5)


@dataclass(frozen=True)
class Beat:
    """One journey, or what he did in one place without a break."""

    events: tuple[Event, ...]
    span: Span
    place: str | None  # where it leaves him; None for what others did without him
    moved: bool  # he was elsewhere before it
    back: bool  # he had been there earlier
    ends: bool = False  # he says until when

    @property
    def deeds(self) -> tuple[Event, ...]:
        return tuple(event for event in self.events if not is_rest(event))

    @property
    def long(self) -> bool:
        """Whether it is one long stretch of the same thing, in one place."""
        first = self.events[0]
        same = all(event.action == first.action for event in self.events)
        return same and self.span.length >= LONG and fills_time(first) and not first.destination


def beats_of(events: Sequence[Event], world: World, start: str | None = None) -> Iterator[Beat]:
    """`start` is where he was before."""
    runs: list[list[Event]] = []
    for event in [each for each in events if not is_trivial(each, events, world)] or events:
        if runs and _goes_with(event, runs[-1], world):
            runs[-1].append(event)
        else:
            runs.append([event])
    been = [start] if start else []
    for run in runs:
        first = run[0]
        place = (first.destination or first.place) if world.attends(first) else None
        towns = {key for each in been for key in world.around(each)} if first.destination else ()
        back = place != world.home and (place in been or place in towns)
        moved = bool(been) and place not in world.around(been[-1])[: 1 if first.destination else 2]
        yield Beat(tuple(run), hull(run), place, moved, back)
        been += filter(None, [first.place, place] * bool(place))


def needs_details(event: Event) -> bool:
    """“She told me” needs its what."""
    return not event.themes and (class_of(event.action).topical or bool(event.agents))


def is_trivial(event: Event, events: Sequence[Event], world: World) -> bool:
    """Buying the ticket and waiting for the train are part of the journey."""
    if is_rest(event):
        at = events.index(event)
        stays = at > 0 and events[at - 1].place == event.place and not events[at - 1].destination
        busy = sum((each.span.length for each in events if not is_rest(each)), timedelta())
        return stays and (is_rest(events[at - 1]) or not busy < LONG <= event.span.length)
    ticket = any("ticket" in world.entities[key].speech for key in event.themes)
    waiting = class_of(event.action).name in words("verbs", "trivial")
    if ticket or (waiting and event.span.length < LONG_WAIT and event is not events[0]):
        return any(each.destination for each in events)
    empty = not (event.themes or event.agents or event.details or event.destination)
    return empty and event.span.length <= MOMENT and not event.incriminatory


def _goes_with(event: Event, run: Sequence[Event], world: World) -> bool:
    last = run[-1]
    his = all(as_his(each, world).subject == world.suspect for each in (event, last))
    settled = not (event.destination or last.destination) and event.place == last.place
    follows = event.span.begin - last.span.end < BRIEF
    brief = max(event.span.length, last.span.length) < LONG or event.action == last.action
    apart = is_rest(event) != is_rest(last) or bool(last.details and needs_details(last))
    return his and settled and follows and brief and not apart and len(run) < MOST_DEEDS
