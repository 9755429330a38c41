"""Checks that everyone can be where the case says, in the truth and in a prepared cover."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Event, Kind, Suspect
from suspect_core.case.span import Span
from suspect_core.deception.timeline import Timeline, end_place, hull
from suspect_core.tools.check.fault import Fault
from suspect_core.tools.check.places import Places

_MINUTE = timedelta(minutes=1)
_UNREMARKABLE = timedelta(minutes=30)  # a gap this short, beyond the journey, passes for a pause


def check_whereabouts(case: Case) -> Iterator[Fault]:
    diaries, places = _diaries(case), Places(case)
    for person, diary in diaries.items():
        yield from _clashes(places, person, diary)
    for suspect in case.suspects:
        yield from _gaps(places, suspect.id, diaries[suspect.id], case.key_times)
        if suspect.cover:
            yield from _clashes(places, suspect.id, _prepared(suspect, diaries[suspect.id]))
            yield from _idle_covers(suspect, diaries[suspect.id])
    for event in (*case.events, *(event for s in case.suspects for event in s.cover)):
        yield from _faults_of_its_own(case, places, event)


def _diaries(case: Case) -> dict[str, list[Event]]:
    diaries = defaultdict(list)
    for event in case.events:
        for key in filter(None, (event.subject, *event.agents)):
            if case.entities[key].kind is Kind.PERSON:
                diaries[key].append(event)
    return diaries


def _prepared(suspect: Suspect, diary: Sequence[Event]) -> list[Event]:
    """The author's lies among the innocent events. The planner fits the rest round them."""
    lies = Timeline(suspect.cover)
    kept = [event for event in diary if not event.incriminatory and not lies.during(event.span)]
    return sorted((*suspect.cover, *kept), key=lambda event: event.span)


def _clashes(places: Places, person: str, diary: Sequence[Event]) -> Iterator[Fault]:
    latest: list[Event] = []  # those still under way, or else the last to end
    for event in (event for event in diary if event.place):
        running = [earlier for earlier in latest if earlier.span.overlaps(event.span)]
        if rival := next((e for e in running if not _together(places, e, event)), None):
            yield Fault(
                Code.TWO_PLACES,
                ("event", event.id),
                f"'{person}' is at '{event.place}' here, but {_at(rival)} from "
                f"{_clock(rival.span.begin)}. Change a time, or put one place 'in' the other.",
            )
        elif latest and not running:
            yield from _too_far(places, person, max(latest, key=lambda e: e.span.end), event)
        # One event a place is enough, and keeps a crowded hour from being compared pair by pair.
        by_end = sorted((*running, event), key=lambda e: e.span.end)
        latest = list({(e.place, e.destination): e for e in by_end}.values())


def _together(places: Places, one: Event, other: Event) -> bool:
    # What is done on the way is at neither end of a journey, and may be set anywhere.
    if bool(one.destination) != bool(other.destination):
        journey, stay = (one, other) if one.destination else (other, one)
        if journey.span.begin <= stay.span.begin and stay.span.end <= journey.span.end:
            return True
    return places.compatible(one.place, other.place)


def _too_far(places: Places, person: str, before: Event, event: Event) -> Iterator[Fault]:
    origin = end_place(before)
    needed = places.minutes(origin, event.place)
    allowed = (event.span.begin - before.span.end) // _MINUTE
    if needed > allowed:
        yield Fault(
            Code.IMPOSSIBLE_JOURNEY,
            ("event", event.id),
            f"'{person}' has {allowed} minutes to get from '{origin}' to '{event.place}', which "
            f"takes {needed}. Leave more time, or shorten the route.",
        )


def _faults_of_its_own(case: Case, places: Places, event: Event) -> Iterator[Fault]:
    needed = places.minutes(event.place, event.destination)
    if needed > (allowed := event.span.length // _MINUTE):
        yield Fault(
            Code.IMPOSSIBLE_JOURNEY,
            ("event", event.id),
            f"This journey has {allowed} minutes, and its route takes {needed}. Lengthen it, or "
            "shorten the route.",
        )
    if event.span.end > case.interview:
        yield Fault(
            Code.AFTER_INTERVIEW,
            ("event", event.id),
            f"This ends at {_clock(event.span.end)}, after the interview at "
            f"{_clock(case.interview)}. Correct its time, or hold the interview later.",
        )


def _gaps(
    places: Places, suspect: str, diary: Sequence[Event], key_times: Sequence[Span]
) -> Iterator[Fault]:
    if not diary:
        message = f"'{suspect}' is in no event and has nothing to tell. Give them some."
        yield Fault(Code.GAP, ("entity", suspect), message)
        return
    known = Timeline(diary)
    for stretch in key_times or [hull(event.span for event in diary)]:
        for gap in stretch.without(event.span for event in known.during(stretch)):
            last, event = known.before(gap.end), known.after(gap.end)
            journey = places.minutes(end_place(last), event.place) if last and event else 0
            if gap.length > journey * _MINUTE + _UNREMARKABLE:
                long = gap.length.days and not key_times
                yield Fault(
                    Code.GAP,
                    ("event", event.id) if event else ("entity", suspect),
                    f"'{suspect}' cannot account for {_clock(gap.begin)} to {_clock(gap.end)}. "
                    f"Add an event {'before this one' if event else 'for it'}, or lengthen one."
                    + " In a long case, list only the 'key_times'."
                    * bool(long),
                )


def _idle_covers(suspect: Suspect, diary: Sequence[Event]) -> Iterator[Fault]:
    real = Timeline(diary)
    for lie in suspect.cover:
        if not real.during(lie.span):
            yield Fault(
                Code.IDLE_COVER,
                ("event", lie.id),
                f"This cover hides nothing: '{suspect.id}' has no real event at "
                f"{_clock(lie.span.begin)}. Give it the time of the event that it hides.",
            )


def _at(event: Event) -> str:
    return f"on the way to '{event.destination}'" if event.destination else f"at '{event.place}'"


def _clock(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"
