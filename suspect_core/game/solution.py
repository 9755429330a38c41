"""The true story, and the right answers to how and why: the writer's, and those of the events."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.case.model import Event, Role
from suspect_core.case.world import World
from suspect_core.speech.narration import as_outsider
from suspect_core.speech.sentences import manner, narrate, reasons
from suspect_core.state.casefile import CaseFile

MOST_TOLD = 4  # events of a story that the writer has not told


def deeds(file: CaseFile) -> list[Event]:
    """What the guilty stand to be charged with, or else the briefing's unsolved deeds."""
    guilty = [dossier for dossier in file.dossiers.values() if dossier.suspect.guilty]
    charges = [twin for each in guilty for e in each.charges for twin in (e, *each.twins(e))]
    unsolved = (p for p in file.case.briefing.establishes if Role.SUBJECT not in p.roles)
    briefed = [file.events[p.event] for p in unsolved if p.event and Role.ACTION in p.roles]
    return list({event.id: event for event in charges or briefed}.values())


def true_story(file: CaseFile) -> str:
    if file.case.solution.text:
        return file.case.solution.text
    grave = (e for each in file.dossiers.values() if each.suspect.guilty for e in each.crimes)
    events = list({event.id: event for event in (*deeds(file), *grave)}.values())[:MOST_TOLD]
    in_order = sorted(events, key=lambda event: event.span.begin)
    return " ".join(narrate(replace(e, reasons=()), _world(file, e)) for e in in_order)


def means(file: CaseFile) -> tuple[str, ...]:
    """The right answers to "how?". The ending gives the first."""
    used = (manner(event, _world(file, event)) for event in deeds(file) if event.manners)
    return (*file.case.solution.how, *used)


def motives(file: CaseFile) -> tuple[str, ...]:
    """The right answers to "why?", down to the reason behind the last reason."""
    given = (reason for event in deeds(file) for reason in event.reasons)
    chains = (each for reason in given for each in _behind(reason, file))
    return (*file.case.solution.why, *(reasons([each]) for each in dict.fromkeys(chains)))


def _behind(reason: str | None, file: CaseFile) -> Iterator[str]:
    while reason is not None:
        yield reason
        reason = file.case.motives.get(reason)


def _world(file: CaseFile, event: Event) -> World:
    key = event.subject if event.subject in file.dossiers else file.case.suspects[0].id
    return as_outsider(file.dossiers[key].truth, file.name(key))
