"""`suspect check` on the file of a generated case, and on one with ten times the events."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

import yaml

from benchmarks.figure import Figure
from suspect_core.case.model import Case, Event, Kind
from suspect_core.tools.check.review import review
from tests.generated import generate_case

FEW, MANY = 60, 600
EVENTS_PER_SIZE = 16
CASES = 3


def checking() -> Iterator[Figure]:
    _check(CASES, FEW)  # loads the word lists
    few, many = (median(_check(seed, count) for seed in range(CASES)) for count in (FEW, MANY))
    yield Figure(f"Check: {MANY} events", "s", many, few, f"{FEW} events", at_most=15)


def _check(seed: int, count: int) -> float:
    """Seconds of processor time, from reading the file to the walkthrough."""
    case = generate_case(seed, count // EVENTS_PER_SIZE + 1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "generated.yml"
        path.write_text(yaml.safe_dump(_document(replace(case, events=case.events[:count]))))
        began = time.process_time()
        result = review(path)
    if not result.walkthrough:
        raise RuntimeError(f"The generated case was not won: {result.diagnostics[:3]}")
    return time.process_time() - began


def _document(case: Case) -> dict[str, object]:
    def section(kind: Kind) -> dict[str, dict[str, object]]:
        entities = (entity for entity in case.entities.values() if entity.kind is kind)
        return {e.id: _filled({"name": e.speech, "type": e.type, "in": e.parent}) for e in entities}

    people, (suspect,) = section(Kind.PERSON), case.suspects
    return {
        "version": 1,
        "suspects": {suspect.id: people.pop(suspect.id) | {"guilty": True, "home": suspect.home}},
        "people": people,
        "places": section(Kind.PLACE),
        "things": section(Kind.THING),
        "routes": [{"between": [r.one, r.other], "minutes": r.minutes} for r in case.routes],
        "events": [_event(event) for event in case.events],
    }


def _event(event: Event) -> dict[str, object]:
    return _filled(
        {
            "time": f"{event.span.begin:%Y-%m-%d %H:%M} to {event.span.end:%Y-%m-%d %H:%M}",
            "action": event.action,
            "place": event.place,
            "destination": event.destination,
            "agent": list(event.agents),
            "theme": list(event.themes),
            "manner": list(event.manners),
            "reason": list(event.reasons),
            "incriminatory": event.incriminatory,
        }
    )


def _filled(entry: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in entry.items() if value}
