"""A cover laid over the truth: the World from which he answers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, partial, reduce

from suspect_core.case.model import Event, Exit, Fact, Mistake, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World
from suspect_core.deception.cover import Cover, Lie
from suspect_core.deception.discretion import disclose
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.parts import cast, only, same_deed
from suspect_core.deception.proof import weigh
from suspect_core.deception.slips import slips_of
from suspect_core.deception.tact import Tact
from suspect_core.deception.timeline import Timeline
from suspect_core.resources.packing import pack, unpack


class Story:
    """Get one from `story_of`, since the language caches its work on the identity of a World."""

    def __init__(self, dossier: Dossier, saved: str) -> None:
        self.dossier, self.saved = dossier, saved
        self.cover = unpack(saved, Cover)
        self.proven = weigh(dossier, self.cover.proofs, candid=self.cover.candid)
        self.tact = Tact(dossier, self.proven, {event.id for event in self._witnessed()})
        lies = [replace(x, event=self.tact.event(x.event, x.excuses)) for x in self.cover.lies]
        self._lies = {lie.event.id: lie for lie in lies}
        self._invented = Timeline(lie.event for lie in lies)

    @cached_property
    def whereabouts(self) -> Timeline:
        """What he says he did."""
        admitted = filter(self.proven.is_open, self.dossier.secrets.events)
        true = map(self.tact.event, (*self.dossier.innocent_parts(self.cover.lies), *admitted))
        return Timeline(self._fused(Timeline((*true, *self._invented.events)).events))

    @cached_property
    def world(self) -> World:
        known = [*self.whereabouts.events, *map(self.tact.event, self._witnessed())]
        events = Timeline((*known, *self._reported({event.id for event in known}))).events
        world = disclose(self.dossier, self.proven, self.tact, events)
        return reduce(partial(_keeping_to, self.dossier.truth), self.exits.values(), world)

    @cached_property
    def exits(self) -> dict[str, Exit]:
        """Those that he has taken and still keeps to, by item."""
        items = () if self.proven.exposed else self.dossier.case.evidence
        taken = {item.id: item.exit for item in items if item.exit and item.id in self.cover.exits}
        return {
            k: way for k, way in taken.items() if (way.about, way.topic) not in self.proven.facts
        }

    @cached_property
    def mistakes(self) -> dict[str, Mistake]:
        """By event. He keeps to each until he is shown a part that he has wrong."""
        made = () if self.cover.candid else self.dossier.suspect.mistakes
        shown = self.proven.shown
        return {
            each.event.id: each
            for each in made
            if all({*each.roles}.isdisjoint(roles) for roles in shown.get(each.event.id, ()))
        }

    @cached_property
    def believed(self) -> World:
        """The truth as he has it."""
        truth, wrong = self.dossier.truth, self.mistakes
        events = Timeline(wrong[e.id].event if e.id in wrong else e for e in truth.events)
        return replace(truth, events=events.events) if wrong else truth

    @cached_property
    def timeline(self) -> Timeline:
        return Timeline(self.world.events)

    @cached_property
    def events(self) -> dict[str, Event]:
        return {event.id: event for event in self.world.events}

    def differs_from(self, other: Story) -> bool:
        """A proof that his story already grants makes no difference."""
        mine, theirs = ((each.cover.lies, each.proven.confessed) for each in (self, other))
        return self is not other and mine != theirs

    def hides(self, event: Event) -> bool:
        return event.id in self.dossier.secret_ids and not self.proven.is_open(event)

    def hidden_during(self, span: Span) -> list[Event]:
        return [event for event in self.dossier.secrets.during(span) if self.hides(event)]

    def lies_in(self, event: Event, span: Span | None = None) -> list[Lie]:
        """The lies that a told event consists of, within the span asked about."""
        if event.id in self._lies and self._lies[event.id].event == event:
            return [self._lies[event.id]]
        parts = self._invented.during(event.span)
        return [
            self._lies[part.id]
            for part in parts
            if same_deed(part, event) and (span is None or part.span.overlaps(span))
        ]

    def behind(self, event: Event, span: Span | None = None) -> list[Event]:
        """The secrets that a told event stands in for, within the span asked about."""
        lies = self.lies_in(event, span)
        hidden = (secret for lie in lies for secret in self.hidden_during(lie.event.span))
        excused = (self.dossier.events[lie.excuses] for lie in lies if lie.excuses)
        asked = (secret for secret in hidden if span is None or secret.span.overlaps(span))
        return list(dict.fromkeys((*excused, *asked)))

    def _fused(self, events: Iterable[Event]) -> Iterator[Event]:
        """A night's sleep told in three parts would show where the lie was sewn in."""
        run: Event | None = None
        seam = False
        for event in events:
            invented = event.id in self._lies
            if run and (seam or invented) and _continues(run, event):
                run = replace(run, span=Span(run.span.begin, event.span.end))
            else:
                if run:
                    yield run
                run = event
            seam = invented
        if run:
            yield run

    def _witnessed(self) -> Iterator[Event]:
        """He keeps quiet about what he saw while he was up to something, and about accomplices."""
        truth, wary = self.believed, self.dossier.suspect.guilty and not self.proven.clean
        for event in truth.events:
            risky = self.hidden_during(event.span) or (wary and event.incriminatory > 0)
            if not truth.attends(event) and not risky:
                yield event

    def _reported(self, known: set[str]) -> Iterator[Event]:
        """What he has from the interviewer: no more of an event than has been established."""
        dossier = self.dossier
        for key, roles in self.proven.reported.items():
            event = dossier.events[key]
            his = dossier.truth.attends(event) and dossier.own_role(event) in roles
            if key not in known and not his:
                span = event.span if Role.TIME in roles else dossier.period
                hidden = set(cast(event)) - set(cast(event, roles))
                meant = slips_of(dossier).names.meant
                names = tuple(name for name in event.names if hidden.isdisjoint(meant(name)))
                yield replace(only(event, roles), span=span, names=names)


def story_of(dossier: Dossier, cover: Cover | str) -> Story:
    saved = cover if isinstance(cover, str) else pack(cover)
    return _story(dossier, saved)


_story = lru_cache(maxsize=128)(Story)


def _keeping_to(truth: World, world: World, way: Exit) -> World:
    """His excuse takes the place of the fact that would have ruled it out."""
    entity = world.entities.get(way.about) or replace(truth.entities[way.about], facts={})
    entity = replace(entity, facts={**entity.facts, way.topic: Fact(way.says)})
    return replace(world, entities={**world.entities, way.about: entity})


def _continues(run: Event, event: Event) -> bool:
    return run.span.end == event.span.begin and not run.destination and same_deed(run, event)
