"""What a check of a claim would turn up."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.case.model import Event, Evidence
from suspect_core.deception.claims import secrets_behind
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.ledger import Claim
from suspect_core.deception.planner import accounts_for
from suspect_core.deception.proof import proofs_of, weigh
from suspect_core.deception.story import Story
from suspect_core.game.exits import binding
from suspect_core.state.state import State


def turned_up(state: State, claim: Claim) -> Evidence | None:
    """One item: on the gravest matter that the claim touches, the first that breaks his story."""
    story = state.story_of(claim.suspect)
    if claim.fact in story.dossier.intents:
        deeds = (e for e in state.case.events if (e.subject, e.intent) == claim.fact)
        return next((i for i in state.file.bearing_on(deeds) if is_findable(state, i)), None)
    if claim.fact:
        items = (
            i
            for i in state.case.evidence
            for p in i.establishes
            if (p.entity, p.topic) == claim.fact
        )
        return next((item for item in items if is_findable(state, item)), None)
    dossier = story.dossier
    for event in sorted(_touched(state, claim, story), key=lambda e: _urgency(dossier, e)):
        matter = dossier.twins(event) or [event]
        found = [item for item in state.file.bearing_on(matter) if is_findable(state, item)]
        if found and not _is_vouched_for(story, event) and not _settled(state, dossier, event):
            return next((item for item in found if _bites(state, story, item, matter)), found[0])
    return None


def is_findable(state: State, item: Evidence) -> bool:
    return not (item.told_by or item.slip) and item.id not in state.inquiry.held


def vouching(state: State, claim: Claim) -> tuple[str, ...]:
    """Those on whose word a claim rests, if it tells of a shared event, true or false."""
    story = state.story_of(claim.suspect)
    events = story.whereabouts.during(claim.span) if claim.span else ()
    if claim.telling and not claim.span:
        events = [e for e in story.whereabouts.events if e.id == claim.telling.event.id]
    if not events or not all(event.shared for event in events):
        return ()
    return tuple(dict.fromkeys(key for event in events for key in story.world.company(event)))


def _is_vouched_for(story: Story, event: Event) -> bool:
    told = story.whereabouts.during(event.span)
    return bool(told) and all(each.shared for each in told)


def _touched(state: State, claim: Claim, story: Story) -> list[Event]:
    """His secrets behind the claim, and the events of its time that are no other suspect's."""
    span = claim.span if claim.telling else None
    others = state.file.dossiers.keys() - {claim.suspect}
    open_events = (
        event
        for event in (state.case.events if span else ())
        if span
        and event.span.overlaps(span)
        and event.id not in story.dossier.secret_ids
        and (story.world.attends(event) or others.isdisjoint((event.subject, *event.agents)))
    )
    return [*secrets_behind(claim, story), *open_events]


def _urgency(dossier: Dossier, event: Event) -> tuple[bool, int]:
    return event not in dossier.charges, -event.incriminatory


def _settled(state: State, dossier: Dossier, event: Event) -> bool:
    """Whether the items in hand prove it already."""
    return (
        event.id in weigh(dossier, list(proofs_of(dossier, binding(state, state.held)))).confessed
    )


def _bites(state: State, story: Story, item: Evidence, matter: Sequence[Event]) -> bool:
    dossier = story.dossier
    with_it, without = (
        weigh(dossier, list(proofs_of(dossier, items)))
        for items in ([*state.held, item], state.held)
    )
    return any(
        event.id in with_it.confessed
        or (
            with_it.pinned.get(event.id) != without.pinned.get(event.id)
            and not accounts_for(dossier, story.whereabouts, event, with_it.pinned[event.id])
        )
        for event in matter
    )
