"""What he claimed, beside what really happened."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.debrief.remark import Remark, remark
from suspect_core.debrief.sitting import Sitting
from suspect_core.speech.sentences import narrate


@dataclass(frozen=True)
class Claim:
    id: str
    turn: int  # when it was first made or, if it is a lie, first false
    text: str
    span: Span | None
    lie: bool
    hides: tuple[str, ...]  # ids of real events
    retracted: int | None = None  # the turn
    doubted: int | None = None  # the turn of a check of it that found evidence


@dataclass(frozen=True)
class Lie:
    turn: int
    name: str
    text: str
    truth: tuple[str, ...]
    caught: bool
    remark: Remark


@dataclass(frozen=True)
class Happening:
    """One real event, with the claims about it."""

    span: Span
    text: str
    secret: bool
    confessed: bool
    claims: tuple[Claim, ...]


@dataclass(frozen=True)
class Timeline:
    name: str
    happenings: tuple[Happening, ...]
    loose: tuple[Claim, ...]  # claims about no time, or a time when nothing is on record


def claims(sitting: Sitting, checks: dict[str, int]) -> tuple[Claim, ...]:
    """Each in its last wording. `checks` maps a claim to the turn of its fruitful check."""
    found: dict[str, Claim] = {}
    for turn, step in sitting.steps():
        for key in found.keys() & step.retracted:
            found[key] = replace(found[key], retracted=found[key].retracted or turn)
        for said in step.claims:
            earlier = found.get(said.id)
            if earlier and (earlier.retracted or earlier.lie > said.lie):
                continue
            since = earlier.turn if earlier and earlier.lie == said.lie else turn
            found[said.id] = Claim(
                said.id,
                since,
                said.text,
                said.span,
                said.lie,
                said.secrets,
                doubted=checks.get(said.id),
            )
    return tuple(found.values())


def lies(name: str, made: Sequence[Claim], truth: World) -> Iterator[Lie]:
    for claim in made:
        if claim.lie:
            hidden = tuple(narrate(e, truth) for e in truth.events if e.id in claim.hides)
            caught = claim.retracted is not None
            yield Lie(claim.turn, name, claim.text, hidden, caught, _fate(claim, name))


def _fate(lie: Claim, name: str) -> Remark:
    if lie.retracted is not None:
        return remark("lie_caught", [lie.retracted], name=name)
    if lie.doubted is not None:
        return remark("lie_checked", [lie.doubted])
    return remark("lie_missed", [lie.turn])


def timeline(
    name: str,
    made: Sequence[Claim],
    truth: World,
    secrets: Collection[str],
    confessed: Collection[str],
) -> Timeline:
    events = [event for event in truth.events if truth.attends(event) or event.id in secrets]
    about = {event.id: tuple(c for c in made if _concerns(c, event)) for event in events}
    happenings = tuple(
        Happening(e.span, narrate(e, truth), e.id in secrets, e.id in confessed, about[e.id])
        for e in events
    )
    placed = {claim.id for found in about.values() for claim in found}
    return Timeline(name, happenings, tuple(claim for claim in made if claim.id not in placed))


def _concerns(claim: Claim, event: Event) -> bool:
    """A lie belongs beside what it hides, whatever time it names."""
    if claim.hides:
        return event.id in claim.hides
    return claim.span is not None and claim.span.overlaps(event.span)
