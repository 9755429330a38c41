"""What one suspect has to hide."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from suspect_core.case.model import GRAVE, Case, Event, Kind, Role, Suspect
from suspect_core.case.world import truth
from suspect_core.deception.cover import PROP, Lie
from suspect_core.deception.geography import Geography
from suspect_core.deception.lore import head_phrase, is_crime, lore, verb, words
from suspect_core.deception.parts import cast, fill
from suspect_core.deception.timeline import Timeline, hull, whole_days, without


class Dossier:
    """Everything here follows from the case alone, so one dossier serves every interview."""

    def __init__(self, case: Case, suspect: Suspect) -> None:
        self.case, self.suspect = case, suspect
        self.truth = truth(case, suspect.id)
        self.events = {event.id: event for event in (*case.events, *self.truth.events)}
        self.geography = Geography(case, self.truth)
        self.period = whole_days(hull(event.span for event in case.events))
        self.whereabouts = Timeline(filter(self.truth.attends, self.truth.events))
        self.timeline = Timeline(self.truth.events)
        self._prepared = Timeline(lie for lie in suspect.cover if not lie.intent)
        self._provable = {proof.event for item in case.evidence for proof in item.establishes}
        shameful = [event for event in self.whereabouts.events if self._shameful(event)]
        # To own up to the same deed on a harmless occasion would be to own up to the grave one.
        denied = (event for event in shameful if event.themes and not event.intent)
        grave = {(e.action, e.themes) for e in denied if e.incriminatory >= GRAVE}
        self.secrets = Timeline(
            event
            for event in self.whereabouts.events
            if self._shameful(event)
            or self._covered(event)
            or (event.action, event.themes) in grave
        )
        self.secret_ids = frozenset(event.id for event in self.secrets.events)

    @cached_property
    def charges(self) -> tuple[Event, ...]:
        """What he stands to be charged with: the briefed crime, or else his worst secret."""
        secrets = self.secrets.events
        briefed = {p.event for p in self.case.briefing.establishes if Role.ACTION in p.roles}
        named = [e for e in secrets if e.id in briefed and self.suspect.guilty] or secrets
        worst = max(map(_gravity, named), default=None)
        return tuple(event for event in named if _gravity(event) == worst)

    @cached_property
    def crimes(self) -> tuple[Event, ...]:
        """The charges and his other grave secrets. With them out, he gives up the rest."""
        grave = (event for event in self.secrets.events if event.incriminatory >= GRAVE)
        return tuple(dict.fromkeys((*self.charges, *grave)))

    @cached_property
    def confessions(self) -> dict[str, str]:
        """The writer's lines, by event."""
        return {confession.event: confession.text for confession in self.suspect.confessions}

    @cached_property
    def intents(self) -> frozenset[tuple[str, str]]:
        """The facts that tell what he knew and meant in a deed of his."""
        deeds = (event for event in self.truth.events if event.subject == self.suspect.id)
        return frozenset((self.suspect.id, event.intent) for event in deeds if event.intent)

    @cached_property
    def innocent_cast(self) -> frozenset[str]:
        """The entities that he speaks of freely."""
        innocent = (e for e in self.whereabouts.events if e.id not in self.secret_ids)
        return frozenset(key for event in (*innocent, *self.suspect.cover) for key in cast(event))

    def betrays(self, text: str) -> bool:
        """Whether a reason or a motive would point at what he stands to be charged with."""
        return not self._telltales.isdisjoint(words(text))

    @cached_property
    def _telltales(self) -> frozenset[str]:
        things = (self.truth.entities[key].speech for e in self.charges for key in e.themes)
        names = (*things, *(name for event in self.charges for name in event.names))
        nouns = {noun for name in names for noun in head_phrase(name)[-1:]}
        return lore().crimes.union(nouns, (verb(event.action) for event in self.charges))

    def thing(self, speech: str) -> str:
        """The id of a thing for a lie: one that he speaks of anyway, or else a made-up one."""
        return self._innocent_things.get(tuple(words(speech)[-1:]), PROP + speech)

    @cached_property
    def _innocent_things(self) -> dict[tuple[str, ...], str]:
        known = (self.truth.entities[key] for key in sorted(self.innocent_cast))
        return {tuple(words(e.speech)[-1:]): e.id for e in known if e.kind is Kind.THING}

    def precedent(self, secret: Event) -> Event | None:
        """The writer's cover for a deed like this one, if it only changes the reason."""
        return self._precedents.get((secret.action, secret.themes, secret.place))

    @cached_property
    def _precedents(self) -> dict[tuple[str, tuple[str, ...], str | None], Event]:
        return {(lie.action, lie.themes, lie.place): lie for lie in self.suspect.cover}

    def innocent_parts(self, lies: Iterable[Lie]) -> Iterator[Event]:
        """His innocent events, without the times that the writer's lies take from them."""
        prepared = Timeline(lie.event for lie in lies if lie.prepared and not lie.event.intent)
        for event in self.whereabouts.events:
            if event.id not in self.secret_ids:
                holes = (lie.span for lie in prepared.during(event.span))
                for number, span in enumerate(without(event.span, holes)):
                    whole = span == event.span
                    yield event if whole else replace(event, id=event.id + "+" * number, span=span)

    def own_role(self, event: Event) -> Role:
        """The role that must be established to tie him to one of his events."""
        return Role.SUBJECT if event.subject == self.suspect.id else Role.AGENT

    def twins(self, event: Event) -> list[Event]:
        """One deed under several verbs, such as robbing a shop and stealing its stock."""
        alike = self.secrets.during(event.span)
        return [e for e in alike if (e.span, e.place) == (event.span, event.place)]

    def stakes(self, secrets: Iterable[str]) -> int:
        return max((self.events[key].incriminatory for key in secrets), default=0)

    def _covered(self, event: Event) -> bool:
        """An innocent event that the writer's cover merely cuts into is no secret."""
        cover = self._prepared.during(event.span)
        return bool(cover) and (fill(event.span, cover) or event.id in self._provable)

    def _shameful(self, event: Event) -> bool:
        # The victim of another's crime, or a bystander, has nothing to hide.
        return event.incriminatory > 0 and (event.subject == self.suspect.id or self.suspect.guilty)


def _gravity(event: Event) -> tuple[int, bool]:
    return event.incriminatory, is_crime(event.action)
