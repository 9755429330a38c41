"""Plans a whole innocent timeline, and revises it by as little as will fit the evidence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random

from suspect_core.case.model import Event, Proof, Role
from suspect_core.case.span import Span
from suspect_core.deception.cover import Cover, Lie
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.excuses import excuses, other_occasion
from suspect_core.deception.invention import Inventor, Scene
from suspect_core.deception.parts import cast, fill, filling, occasion
from suspect_core.deception.proof import Proven, weigh
from suspect_core.deception.timeline import Timeline, end_place, without
from suspect_core.moves.record import Strategy
from suspect_core.query.model import Query

SHORTEST_REMNANT = timedelta(minutes=5)
LONGEST_BLANK = timedelta(minutes=15)


def first_cover(dossier: Dossier, seed: int) -> Cover:
    """The writer's cover, with improvised lies for the secrets that it leaves bare."""
    prepared = tuple(_prepared(dossier, event) for event in dossier.suspect.cover)
    return revise(dossier, Cover(prepared), (), seed)


def give_up(dossier: Dossier, cover: Cover, lies: Iterable[Lie], seed: int) -> Cover:
    """The cover without lies that were shown to be false, though nothing proves the truth."""
    return revise(dossier, _falling_back(dossier, cover, lies), (), seed)


def revise(
    dossier: Dossier, cover: Cover, proofs: Iterable[Proof], seed: int, denied: Sequence[Query] = ()
) -> Cover:
    """Keeps every lie, or part of one, that the proofs leave standing, and fills the holes.

    `denied` is what he has ruled out, and so cannot give as an excuse.
    """
    proofs = tuple(dict.fromkeys((*cover.proofs, *proofs)))
    proven = weigh(dossier, proofs)
    if proven.clean:
        return replace(cover, lies=(), proofs=proofs)
    lies, broken = _salvage(dossier, proven, cover.lies)
    if joint := [lie for lie in cover.lies if lie.event.shared and lie not in lies]:
        cover = _falling_back(dossier, cover, joint)  # two cannot agree on what is left of it
        lies, broken = _salvage(dossier, proven, cover.lies)
    lies += _retreat(dossier, proven, broken, seed, denied)
    lies += _improvise(dossier, proven, lies, Timeline(cover.dropped), seed)
    return replace(cover, lies=tuple(sorted(lies, key=lambda lie: lie.event.span)), proofs=proofs)


def accounts_for(
    dossier: Dossier, told: Timeline, secret: Event, roles: frozenset[Role]
) -> list[Event]:
    """The told events that already grant those parts of a secret; none if a part is denied."""
    nearby = told.during(secret.span) if Role.TIME in roles else told.events
    groups = [[event] for event in nearby] + [told.during(secret.span)]
    return next((group for group in groups if _grants(dossier, group, secret, roles)), [])


def _grants(dossier: Dossier, told: Sequence[Event], secret: Event, roles: frozenset[Role]) -> bool:
    if Role.PLACE in roles:
        told = [event for event in told if _goes_there(dossier, event, secret)]
    if not told or (Role.TIME in roles and not fill(secret.span, told)):
        return False
    # He may recast a part: the knife that he used becomes a knife that he merely carried.
    involved = {key for event in told for key in cast(event)}
    return involved.issuperset(cast(secret, roles - {Role.PLACE})) and all(
        any(set(filling(secret, role)) <= set(filling(event, role)) for event in told)
        for role in roles & {Role.ACTION, Role.REASON}
    )


def _goes_there(dossier: Dossier, told: Event, secret: Event) -> bool:
    around = dossier.truth.around
    if secret.destination or told.destination:
        return secret.destination in around(told.destination)
    return secret.place is None or secret.place in around(told.place)


def _falling_back(dossier: Dossier, cover: Cover, lies: Iterable[Lie]) -> Cover:
    """With the writer's second stories in place of those lies. Each is told only once."""
    gone = {occasion(lie.event) for lie in lies}
    dropped = [lie.event for lie in cover.lies if occasion(lie.event) in gone]
    kept = [lie for lie in cover.lies if lie.event not in dropped]
    used = {occasion(event) for event in (*cover.dropped, *(lie.event for lie in cover.lies))}
    second = (
        piece
        for event in dossier.suspect.fallback
        if event.id not in used and Timeline(dropped).during(event.span)
        for piece in _cut(_prepared(dossier, event), (lie.event.span for lie in kept))
    )
    return replace(cover, lies=(*kept, *second), dropped=(*cover.dropped, *dropped))


def _salvage(
    dossier: Dossier, proven: Proven, lies: Sequence[Lie]
) -> tuple[list[Lie], dict[Event, Event | None]]:
    """What is left of the lies, and the secrets whose proof they did not account for.

    Each of those comes with another occasion to which he can put the proof down, if there is one.
    """
    tied = [event for event in dossier.secrets.events if event.id in proven.pinned]
    broken: dict[Event, Event | None] = {event: None for event in tied if proven.is_open(event)}
    while True:
        excused = {event.id for event in broken}
        placed = [event for event, other in broken.items() if other is None]
        usable = (lie for lie in lies if lie.excuses not in excused)
        kept = [piece for lie in usable for piece in _remnants(dossier, lie, placed)]
        told = Timeline(_standing(dossier, proven, kept))
        more = {
            event: other_occasion(dossier, event, proven.pinned[event.id], told)
            for event in tied
            if (
                event not in broken
                and not accounts_for(dossier, told, event, proven.pinned[event.id])
            )
            or broken.get(event) not in (None, *told.events)
        }
        if not more:
            return kept, broken
        broken |= more  # cutting a lie may take away what accounted for another proof


def _remnants(dossier: Dossier, lie: Lie, broken: Iterable[Event]) -> list[Lie]:
    """The lie without the times at which he must have been elsewhere, or on his way."""
    event, travel = lie.event, dossier.geography.travel
    holes = [
        Span(
            secret.span.begin - travel(end_place(event), secret.place),
            secret.span.end + travel(end_place(secret), event.place),
        )
        for secret in broken
    ]
    return _cut(lie, holes)


def _cut(lie: Lie, holes: Iterable[Span]) -> list[Lie]:
    event = lie.event
    pieces = without(event.span, holes)
    if pieces == [event.span]:
        return [lie]
    if event.destination:  # half a journey leads nowhere
        return []
    return [
        replace(lie, event=replace(event, id=f"{event.id}.{number}", span=piece))
        for number, piece in enumerate(pieces)
        if piece.length >= SHORTEST_REMNANT
    ]


def _retreat(
    dossier: Dossier,
    proven: Proven,
    broken: Mapping[Event, Event | None],
    seed: int,
    denied: Sequence[Query],
) -> list[Lie]:
    lies: list[Lie] = []
    # The best-proved secret goes first, as its excuse may do for another at the same time.
    for secret in sorted(broken, key=lambda event: -len(proven.pinned[event.id])):
        pinned, told = proven.pinned[secret.id], Timeline(lie.event for lie in lies)
        if not proven.is_open(secret) and not accounts_for(dossier, told, secret, pinned):
            lies += excuses(dossier, secret, pinned, _dice(seed, secret), broken[secret], denied)
    return lies


def _standing(dossier: Dossier, proven: Proven, lies: Sequence[Lie]) -> list[Event]:
    admitted = filter(proven.is_open, dossier.secrets.events)
    return [*dossier.innocent_parts(lies), *admitted, *(lie.event for lie in lies)]


def _bare(secrets: Iterable[Event], told: Timeline) -> Iterator[Event]:
    """The secrets, or long parts of them, for whose time he has nothing to tell."""
    for secret in secrets:
        covering = [event.span for event in told.during(secret.span)]
        if not covering:
            yield secret
        elif not secret.destination:
            parts = without(secret.span, covering)
            yield from (replace(secret, span=p) for p in parts if p.length >= LONGEST_BLANK)


def _improvise(
    dossier: Dossier, proven: Proven, lies: Sequence[Lie], dropped: Timeline, seed: int
) -> list[Lie]:
    """Goes through the bare secrets in order of time.

    Each new lie leaves him time to reach the true place of the next secret, so that one can always
    be told where it happened.
    """
    told = Timeline(_standing(dossier, proven, lies))
    bare = Timeline(_bare(dossier.secrets.events, told)).events
    ahead = Timeline((*told.events, *bare))
    inventor = Inventor(dossier)
    invented: list[Lie] = []
    for events in _simultaneous(bare):
        known = (told.before(events[0].span.begin), *(lie.event for lie in invented[-1:]))
        before = max(filter(None, known), key=lambda event: event.span.end, default=None)
        end = max(event.span.end for event in events)
        after = ahead.after(max(end, events[-1].span.begin + timedelta.resolution))
        barred = tuple(lie.place for event in events for lie in dropped.during(event.span))
        invented += inventor.cover(Scene(events, before, after, barred), _dice(seed, events[0]))
    return invented


def _simultaneous(events: Sequence[Event]) -> Iterator[tuple[Event, ...]]:
    group: list[Event] = []
    for event in events:
        if group and not any(event.span.overlaps(other.span) for other in group):
            yield tuple(group)
            group = []
        group.append(event)
    if group:
        yield tuple(group)


def _prepared(dossier: Dossier, event: Event) -> Lie:
    there = all(real.place == event.place for real in dossier.secrets.during(event.span))
    strategy = Strategy.ALTER if there else Strategy.ALIBI
    return Lie(replace(event, incriminatory=0), strategy, prepared=True)


def _dice(seed: int, event: Event) -> Random:
    """Each secret has dice of its own, so that a change to one leaves the other lies alone."""
    return Random(f"lie {seed} {event.subject} {event.span.begin}")
