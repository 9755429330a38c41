"""Pins what each suspect has said, so that no change to his story goes unannounced."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from suspect_core.case.model import Event, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.deception.parts import agrees, fill, is_part_of, occasion
from suspect_core.deception.timeline import Timeline, hull
from suspect_core.query.engine import run
from suspect_core.query.model import Answer, Focus, Query
from suspect_core.resources.packing import pack, unpack

MOST_VERDICTS = 60  # of each suspect
MOST_PER_EVENT = 8
MOST_RETRACTED = 40


@dataclass(frozen=True)
class Telling:
    """Some parts of one event. Answers about the same stretch of it add up to one telling."""

    event: Event  # as he told it, with its whole span
    roles: tuple[Role, ...]


@dataclass(frozen=True)
class Verdict:
    """A query with its answer, where no event bears the answer out: a denial, or a sum."""

    queries: tuple[Query, ...]  # as he took it and, if that differs, as it applies to the truth
    gist: str = ""  # empty for a denial


@dataclass(frozen=True)
class Version:
    """His answer on one particular of a shared event."""

    occasion: str
    asked: str  # the particular's first question
    answer: str  # as it was written, and so the same whoever gives it


@dataclass(frozen=True)
class Claim:
    """One of a telling, a verdict, a fact and a version."""

    suspect: str
    text: str
    span: Span | None = None  # the time that he committed himself to
    telling: Telling | None = None
    verdict: Verdict | None = None
    fact: tuple[str, str] | None = None  # an entity and a topic; `text` ends with his sentence
    lie: bool = False
    tacit: bool = False  # only implied by what he said, and so not in the notebook
    id: str = ""
    turn: int = 0
    retracted: bool = False
    version: Version | None = None
    mistaken: bool = False  # it is false, and he believes it

    def holds(self, world: World, timeline: Timeline) -> bool:
        """Whether the claim is true of a World, given with its events as a Timeline."""
        if self.telling:
            told, roles = self.telling.event, self.telling.roles
            nearby = timeline.during(self.span) if self.span else timeline.events
            alike = [event for event in nearby if agrees(event, told, roles, world)]
            return bool(alike) and (self.span is None or fill(self.span, alike))
        if self.verdict:
            answers = (run(query, world) for query in self.verdict.queries)
            return all(gist(answer) == self.verdict.gist for answer in answers)
        if self.version:
            return any(e.shared and occasion(e) == self.version.occasion for e in timeline.events)
        key, topic = self.fact or ("", "")
        fact = world.entities[key].facts.get(topic) if key in world.entities else None
        said = self.text if key == self.suspect else self.text.partition(": ")[2]
        return fact is not None and (self.text.endswith(fact.text) or is_part_of(said, fact.text))


@dataclass(frozen=True)
class Ledger:
    """Bounded by the size of the case, however many questions are asked.

    What is dropped goes by its age alone, since the notebook shows what is kept.
    """

    claims: tuple[Claim, ...] = ()
    count: int = 0  # of the claims that have had a number in the notebook
    # Suspects some of whose claims were dropped. Any change of theirs may touch one of those.
    incomplete: tuple[str, ...] = ()

    @cached_property
    def saved(self) -> str:
        saved = pack((self.claims, self.count, self.incomplete))
        _unpacked(saved)[:] = [self]
        return saved

    @staticmethod
    def restore(saved: str) -> Ledger:
        known = _unpacked(saved)
        if not known:
            known.append(Ledger(*unpack(saved, tuple[tuple[Claim, ...], int, tuple[str, ...]])))
        vars(known[0])["saved"] = saved  # so that an unchanged ledger is not packed again
        return known[0]

    def find(self, key: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.id == key and not claim.tacit), None)

    def standing(self, suspect: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.suspect == suspect and not claim.retracted]

    def earlier(self, claim: Claim, follows_up: bool = False) -> Claim | None:
        """The standing claim that a new one repeats or adds to.

        `follows_up` says that the question was about an event that he had just told of.
        """
        if claim.id:
            return self.find(claim.id)
        same = (old for old in self.standing(claim.suspect)[::-1] if _same_matter(old, claim))
        return next((old for old in same if _add_up(old, claim, follows_up)), None)

    def enter(self, claim: Claim, turn: int) -> tuple[Ledger, Claim]:
        """The ledger with the claim in it, and the claim as entered."""
        if old := self.earlier(claim):
            claim = replace(claim, id=old.id, turn=old.turn)
            if old.verdict or claim == old:
                return self, old
            return replace(self, claims=tuple(claim if c is old else c for c in self.claims)), claim
        count = self.count + (not claim.tacit)
        key = f"{turn}.{len(self.claims)}" if claim.tacit else str(count)
        claim = replace(claim, id=key, turn=turn)
        grown = replace(self, claims=(*self.claims, claim), count=count)
        return grown._pruned(claim), claim

    def retract(self, claims: Iterable[Claim]) -> Ledger:
        ids = {claim.id for claim in claims}
        marked = [replace(c, retracted=True) if c.id in ids else c for c in self.claims]
        old = {claim.id for claim in [c for c in marked if c.retracted][:-MOST_RETRACTED]}
        return replace(self, claims=tuple(claim for claim in marked if claim.id not in old))

    def _pruned(self, new: Claim) -> Ledger:
        standing = self.standing(new.suspect)
        if new.verdict:
            rivals, most, spared = [claim for claim in standing if claim.verdict], MOST_VERDICTS, 0
        else:
            # His first words on an event are his alibi, so those stay beside the latest.
            rivals = [claim for claim in standing if _same_matter(claim, new)]
            most, spared = MOST_PER_EVENT, MOST_PER_EVENT // 2
        if len(rivals) <= most:
            return self
        return Ledger(
            tuple(claim for claim in self.claims if claim is not rivals[spared]),
            self.count,
            tuple(dict.fromkeys((*self.incomplete, new.suspect))),
        )


@lru_cache(maxsize=64)
def _unpacked(saved: str) -> list[Ledger]:
    """Holds the ledger that a text stands for, since the next turn will probably ask for it."""
    return []


def gist(answer: Answer) -> str:
    """What an answer asserts beyond its events' parts."""
    if not answer.events:
        return (
            "known" if answer.confirmed or (answer.topics and not answer.query.conditions) else ""
        )
    if answer.query.focus is Focus.DURATION:
        return str(sum(event.span.length.total_seconds() for event in answer.events))
    if answer.query.pick is not None:
        return str(answer.events[0].span.begin)
    return str(len(answer.events))


def joined(old: Claim, new: Claim) -> tuple[tuple[Role, ...], Span | None]:
    """The roles and the time of two tellings of one event, taken together."""
    roles = {role for claim in (old, new) if claim.telling for role in claim.telling.roles}
    spans = [claim.span for claim in (old, new) if claim.span]
    return tuple(role for role in Role if role in roles), hull(spans) if spans else None


def _same_matter(old: Claim, new: Claim) -> bool:
    if old.telling and new.telling:
        one, other = old.telling.event, new.telling.event
        # A revised cover may have cut the event in two since he first told of it.
        within = old.span is None or fill(old.span, [other])
        return (one.id, one.action) == (other.id, other.action) and within
    if old.verdict and new.verdict:
        return old.verdict == new.verdict
    if old.version and new.version:
        return old.version == new.version
    return old.fact is not None and old.fact == new.fact


def _add_up(old: Claim, new: Claim, follows_up: bool) -> bool:
    """Whether one claim can stand for both, and give no part to a time for which he did not."""
    if old.telling is None or new.telling is None or old.span == new.span:
        return True
    if _includes(old, new) or _includes(new, old):
        return True
    if old.span is None or new.span is None:
        return follows_up
    touching = old.span.begin <= new.span.end and new.span.begin <= old.span.end
    return touching and old.telling.roles == new.telling.roles


def _includes(whole: Claim, part: Claim) -> bool:
    if not (whole.telling and part.telling and {*part.telling.roles} <= {*whole.telling.roles}):
        return False
    return part.span is None or (
        whole.span is not None and hull((whole.span, part.span)) == whole.span
    )
