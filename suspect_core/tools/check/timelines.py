"""Draws what a suspect did beside what he will say that he did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest
from textwrap import wrap

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.speech.sentences import narrate

_ROLES = frozenset(Role) - {Role.TIME}
_CLOCK = len("00:00-00:00 ")
_NARROWEST = 30
_SAME, _LIE = " = ", " ! "


def side_by_side(truth: World, cover: World, width: int) -> list[str]:
    column = max(_NARROWEST, (width - len(_LIE)) // 2)
    name = truth.entities[truth.suspect].speech
    lines = [f"{'What happened':<{column}}   What {name} says (= the same, ! a lie)"]
    drawn: set[str] = set()
    for day, each in groupby(_scenes(truth, cover), key=lambda scene: scene[0].span.begin.date()):
        scenes = list(each)
        habits = {event.series if event.repeats else "" for scene in scenes for event in scene}
        if habits <= drawn:  # a day of nothing but habits is drawn once
            continue
        drawn |= habits - {""}
        lines += ["", f"{day:%A %Y-%m-%d}"]
        for scene in scenes:
            real, told = (_column(world, scene, column) for world in (truth, cover))
            mark = _SAME if real == told else _LIE
            pairs = zip_longest(real, [] if real == told else told or ["(nothing)"], fillvalue="")
            lines += [f"{left:<{column}}{mark}{right}".rstrip() for left, right in pairs]
    return lines


def _scenes(truth: World, cover: World) -> Iterator[list[Event]]:
    """Runs of overlapping events from both versions, so that a lie faces what it hides."""
    events = {e: None for world in (truth, cover) for e in world.events if world.attends(e)}
    scene: list[Event] = []
    for event in sorted(events, key=lambda event: event.span):
        if scene and not any(event.span.overlaps(other.span) for other in reversed(scene)):
            yield scene
            scene = []
        scene.append(event)
    if scene:
        yield scene


def _column(world: World, scene: Iterable[Event], width: int) -> list[str]:
    return [
        line
        for event in scene
        if event in world.events
        for line in wrap(
            _told(event, world),
            width,
            initial_indent=_clock(event.span).ljust(_CLOCK),
            subsequent_indent=" " * _CLOCK,
        )
    ]


def _told(event: Event, world: World) -> str:
    meant = world.entities[world.suspect].facts.get(event.intent)
    notes = [str(event.amount or ""), event.repeats.value if event.repeats else ""]
    note = f"({', '.join(filter(None, notes))})" if any(notes) else ""
    return " ".join(
        filter(None, (narrate(event, world, _ROLES), note, meant.text if meant else ""))
    )


def _clock(span: Span) -> str:
    return f"{span.begin:%H:%M}" + ("" if span.instant else f"-{span.end:%H:%M}")
