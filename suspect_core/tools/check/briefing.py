"""Checks the briefing, which holds in the truth and in every cover."""

from __future__ import annotations

from collections.abc import Iterator

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Case, Event, Proof, Role, Suspect
from suspect_core.tools.check.fault import Fault
from suspect_core.tools.check.places import Places


def check_briefing(case: Case) -> Iterator[Fault]:
    events, places = {event.id: event for event in case.events}, Places(case)
    for proof in case.briefing.establishes:
        for suspect in case.suspects:
            if proof.event is None:
                yield from _denied_fact(case, suspect, proof)
            else:
                yield from _named_culprit(case, suspect, events[proof.event], proof)
                yield from _denied_event(places, suspect, events[proof.event], proof)


def _named_culprit(case: Case, suspect: Suspect, event: Event, proof: Proof) -> Iterator[Fault]:
    if event.intent:  # the doer admits it, and what is left to find out is what they knew
        return
    if not (suspect.guilty and event.subject == suspect.id and Role.SUBJECT in proof.roles):
        return
    if event.incriminatory == max(e.incriminatory for e in case.events if e.subject == suspect.id):
        yield Fault(
            Code.BRIEFING_NAMES_CULPRIT,
            ("case", "briefing"),
            f"The briefing shows who did '{event.id}', which leaves nothing to find out. Take "
            "'subject' out of its 'shows', and give that to an item of evidence.",
        )


def _denied_fact(case: Case, suspect: Suspect, proof: Proof) -> Iterator[Fault]:
    key = proof.entity or ""
    fact = {**case.entities[key].facts, **suspect.knows.get(key, {})}.get(proof.topic or "")
    if fact and fact.cover:
        yield Fault(
            Code.COVER_CONTRADICTS_BRIEFING,
            ("entity", key),
            f"The briefing establishes the '{proof.topic}' of '{key}', so its cover cannot be "
            "told. Remove the cover, or move the proof to an item of evidence.",
        )


def _denied_event(places: Places, suspect: Suspect, event: Event, proof: Proof) -> Iterator[Fault]:
    placed = (Role.SUBJECT in proof.roles and event.subject == suspect.id) or (
        Role.AGENT in proof.roles and suspect.id in event.agents
    )
    for lie in suspect.cover:
        # A cover is about the same thing if it hides him in it, or retells it as another's deed.
        retold = lie.subject != suspect.id and (lie.action, lie.themes) == (
            event.action,
            event.themes,
        )
        if not (retold or (placed and lie.span.overlaps(event.span))):
            continue
        if denied := [role.value for role in proof.roles if _differs(places, lie, event, role)]:
            yield Fault(
                Code.COVER_CONTRADICTS_BRIEFING,
                ("event", lie.id),
                f"This cover changes the {' and '.join(denied)} of '{event.id}', which the "
                "briefing establishes. Keep that part true, or take it out of the briefing.",
            )


def _differs(places: Places, lie: Event, event: Event, role: Role) -> bool:
    return not {
        Role.SUBJECT: event.subject in (lie.subject, *lie.agents),
        Role.ACTION: lie.action == event.action,
        Role.TIME: lie.span.overlaps(event.span),
        Role.PLACE: places.compatible(lie.place, event.place),
        Role.AGENT: set(event.agents) <= {lie.subject, *lie.agents},
        Role.THEME: set(event.themes) <= set(lie.themes),
        Role.MANNER: set(event.manners) <= set(lie.manners),
        Role.REASON: set(event.reasons) <= set(lie.reasons),
    }[role]
