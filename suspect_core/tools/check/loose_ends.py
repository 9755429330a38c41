"""Finds what a writer wrote that no interview can reach."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.diagnostics import Code, suggestion
from suspect_core.case.model import Case, Event, Evidence, Role, Suspect
from suspect_core.deception.parts import cast
from suspect_core.deception.timeline import Timeline
from suspect_core.talk.graph import flattened, shipped_nodes
from suspect_core.tools.check.fault import Fault


def check_loose_ends(case: Case) -> Iterator[Fault]:
    events = (
        *case.events,
        *(event for suspect in case.suspects for event in (*suspect.cover, *suspect.fallback)),
    )
    yield from _entities(case, events)
    yield from _motives(case, events)
    yield from _unknown_events(case)
    yield from _orphans(case)
    real = {event.id: event for event in case.events}
    for suspect in case.suspects:
        yield from _confessions(suspect, real)
    listed = {key for s in case.suspects for c in s.confessions for key in c.evidence}
    for item in case.evidence:
        yield from _unfindable(item, real, item.id in listed)
        yield from _empty_parts(item, real)


def _entities(case: Case, events: tuple[Event, ...]) -> Iterator[Fault]:
    used = {entity.parent for entity in case.entities.values()}
    for suspect in case.suspects:
        used.update((suspect.id, suspect.home, *suspect.knows))
        facts = (fact for known in suspect.knows.values() for fact in known.values())
        used.update(fact.heard_from for fact in facts)
        used.update(key for each in suspect.mistakes for key in cast(each.event))
        used.update(key for each in suspect.excuses for key in (*each.agents, *each.themes))
    for e in events:
        used.update((e.subject, e.place, e.destination, *e.agents, *e.themes, *e.manners))
    for key, entity in case.entities.items():
        if key not in used and not entity.facts:
            message = f"'{key}' is in no event and has no facts. Use it, or remove it."
            yield Fault(Code.UNUSED, ("entity", key), message)


def _motives(case: Case, events: tuple[Event, ...]) -> Iterator[Fault]:
    reasons = {reason for event in events for reason in event.reasons}.union(case.motives.values())
    reasons.update(why for s in case.suspects for each in s.excuses for why in each.reasons)
    for reason in case.motives:
        if reason not in reasons:
            fix = suggestion(reason, reasons, "Write it exactly as an event's 'reason' has it.")
            yield Fault(
                Code.UNUSED, ("motive", reason), f"No event has the reason '{reason}'. {fix}"
            )


def _unknown_events(case: Case) -> Iterator[Fault]:
    suspects = {suspect.id for suspect in case.suspects}
    proofs = (*case.briefing.establishes, *(p for item in case.evidence for p in item.establishes))
    proved = {proof.event for proof in proofs}
    for event in case.events:
        if event.id not in proved and suspects.isdisjoint(_knowers(event)):
            message = "No suspect knows of this event. Add one to its 'witnesses', or remove it."
            yield Fault(Code.UNUSED, ("event", event.id), message)


def _knowers(event: Event) -> set[str | None]:
    return {event.subject, *event.agents, *event.witnesses}


def _orphans(case: Case) -> Iterator[Fault]:
    nodes = list(flattened(case.talk))
    ids = {node.id for node in nodes}.union(shipped_nodes() if nodes else ())
    for node in nodes:
        if node.after and node.after not in ids:
            fix = suggestion(node.after, ids, "Give that exchange this 'id'.")
            message = f"No exchange has the id '{node.after}', so this never follows. {fix}"
            yield Fault(Code.UNUSED, ("talk", node.id), message)


def _confessions(suspect: Suspect, real: dict[str, Event]) -> Iterator[Fault]:
    for event in (real[confession.event] for confession in suspect.confessions):
        if suspect.id not in (event.subject, *event.agents):
            fault = f"takes no part in '{event.id}'. Move the confession to its subject."
        elif not (event.incriminatory or Timeline(suspect.cover).during(event.span)):
            fault = f"tells of '{event.id}' freely. Give it an 'incriminatory' score."
        else:
            continue
        message = f"A confession is never heard: '{suspect.id}' {fault}"
        yield Fault(Code.UNUSED, ("entity", suspect.id), message)


def _unfindable(item: Evidence, real: dict[str, Event], listed: bool) -> Iterator[Fault]:
    if not item.establishes and not item.held:
        use = " though a confession needs it" if listed else ""
        message = (
            f"No check can find '{item.id}'{use}. Say what it 'establishes', or make it 'held'."
        )
        yield Fault(Code.UNUSED, ("evidence", item.id), message)
    events = [real[proof.event] for proof in item.establishes if proof.event]
    knowers = {key for event in events for key in _knowers(event)}
    if item.told_by and len(events) == len(item.establishes) > 0 and item.told_by not in knowers:
        yield Fault(
            Code.UNUSED,
            ("evidence", item.id),
            f"'{item.told_by}' cannot tell of '{events[0].id}' without knowing of it. Add them to "
            "that event's 'witnesses'.",
        )


def _empty_parts(item: Evidence, real: dict[str, Event]) -> Iterator[Fault]:
    # To show an intent is to show the whole deed, whatever parts it has.
    for proof in (p for p in item.establishes if p.event and p.roles != tuple(Role)):
        event = real[proof.event or ""]
        parts = {
            Role.AGENT: event.agents,
            Role.THEME: event.themes,
            Role.MANNER: event.manners,
            Role.REASON: event.reasons,
        }
        for role in (role for role in proof.roles if not parts.get(role, True)):
            message = (
                f"'{event.id}' has no {role.value} to show. Add one, or take it out of 'shows'."
            )
            yield Fault(Code.UNUSED, ("evidence", item.id), message)
