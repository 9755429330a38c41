"""What he claimed, beside what really happened."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Exit, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.speech.sentences import narrate
from suspect_core.tools.debrief.remark import Remark, remark
from suspect_core.tools.debrief.sitting import Sitting

_MOST_TRUTHS = 2


@dataclass(frozen=True)
class Claim:
    id: str
    turns: tuple[int, ...]  # those in which it was made or, if it is a lie, was false
    text: str
    span: Span | None
    lie: bool
    hides: tuple[str, ...]  # ids of real events
    retracted: int | None = None  # the turn
    doubted: int | None = None  # the turn of a check of it that found evidence

    @property
    def turn(self) -> int:
        return self.turns[0]


@dataclass(frozen=True)
class Lie:
    turns: tuple[int, ...]
    name: str
    text: str
    truth: tuple[str, ...]
    caught: bool
    remark: Remark

    @property
    def turn(self) -> int:
        return self.turns[0]


@dataclass(frozen=True)
class Happening:
    """One real event, with the claims about it."""

    span: Span
    text: str
    secret: bool
    confessed: bool
    proved: bool  # it came out, whether or not he admitted it
    again: bool  # a repeated deed is one secret, however many occasions it has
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
            before = earlier.turns if earlier and earlier.lie == said.lie else ()
            found[said.id] = Claim(
                said.id,
                tuple(dict.fromkeys((*before, turn))),
                said.text,
                said.span,
                said.lie,
                said.secrets,
                doubted=checks.get(said.id),
            )
    return tuple(found.values())


def lies(
    name: str, made: Sequence[Claim], truth: World, exits: Sequence[Exit] = ()
) -> Iterator[Lie]:
    for claim in made:
        if claim.lie:
            hidden, caught = _behind(claim, truth, exits), claim.retracted is not None
            yield Lie(claim.turns, name, claim.text, hidden, caught, _fate(claim))


def _behind(lie: Claim, truth: World, exits: Sequence[Exit]) -> tuple[str, ...]:
    """What he would have said instead. A detail of a false story has only where he really was."""
    facts = [fact for entity in truth.entities.values() for fact in entity.facts.values()]
    covered = [fact.text for fact in facts if fact.cover and lie.text.endswith(fact.cover)]
    taken = [way for way in exits if lie.text.endswith(way.says) and way.about in truth.entities]
    covered += [f.text for way in taken if (f := truth.entities[way.about].facts.get(way.topic))]
    hidden = [event for event in truth.events if event.id in lie.hides]
    if lie.span and not (hidden or covered):
        hidden = [e for e in truth.events if truth.attends(e) and e.span.overlaps(lie.span)]
    # The timeline has the rest of what a long alibi hides.
    gravest = sorted(hidden, key=lambda event: -event.incriminatory)[:_MOST_TRUTHS]
    return (*(narrate(event, truth) for event in hidden if event in gravest), *covered)


def _fate(lie: Claim) -> Remark:
    if lie.retracted is not None:
        return remark("lie_caught", [lie.retracted])
    if lie.doubted is not None:
        return remark("lie_checked", [lie.doubted])
    return remark("lie_missed", [lie.turn])


def timeline(
    name: str,
    made: Sequence[Claim],
    truth: World,
    secrets: Collection[str],
    confessed: Collection[str],
    uncovered: Collection[str],
) -> Timeline:
    events = [event for event in truth.events if truth.attends(event) or event.id in secrets]
    about = {event.id: tuple(c for c in made if _concerns(c, event)) for event in events}
    told = {event.id: narrate(event, truth, set(Role) - {Role.TIME}) for event in events}
    hidden = [event for event in events if event.id in secrets]
    first = {e.series or e.id: e.id for e in reversed(hidden)}
    admitted, proved = (
        {e.series or e.id for e in hidden if e.id in ids} for ids in (confessed, uncovered)
    )
    happenings = tuple(
        Happening(
            e.span,
            told[e.id],
            secret=e.id in secrets,
            confessed=(e.series or e.id) in admitted,
            proved=(e.series or e.id) in proved,
            again=e.id in secrets and e.id not in first.values(),
            claims=about[e.id],
        )
        for e in events
    )
    placed = {claim.id for found in about.values() for claim in found}
    return Timeline(name, happenings, tuple(claim for claim in made if claim.id not in placed))


def _concerns(claim: Claim, event: Event) -> bool:
    """A lie belongs beside what it hides, whatever time it names."""
    if claim.hides:
        return event.id in claim.hides
    return claim.span is not None and claim.span.overlaps(event.span)
