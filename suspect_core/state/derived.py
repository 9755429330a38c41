"""Evidence for a case that lists none, as no story of the original format does.

A grave deed takes several items, none of which names both the doer and the deed. A lesser secret
takes one witness, who cannot say what it was for. Only a tip is held from the start.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from suspect_core.case.model import Event, Evidence, Proof, Role
from suspect_core.case.series import once_each
from suspect_core.case.world import World
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.parts import cast, only
from suspect_core.speech import times
from suspect_core.speech.narration import as_outsider, tells
from suspect_core.speech.phrases import located, names, towards
from suspect_core.speech.sentences import clause

_SEEN = (Role.SUBJECT, Role.ACTION, Role.THEME, Role.AGENT, Role.PLACE, Role.TIME)
_REPORTED = (Role.ACTION, Role.THEME, Role.PLACE, Role.TIME)


def derive_evidence(dossiers: Iterable[Dossier]) -> tuple[Evidence, ...]:
    items = (item for dossier in dossiers for item in _against(dossier))
    return tuple(replace(item, id=f"e{number}") for number, item in enumerate(items, start=1))


def _against(dossier: Dossier) -> Iterator[Evidence]:
    name = dossier.case.entities[dossier.suspect.id].speech
    world = as_outsider(dossier.truth, name)
    # A tip would tell one variant from another before a question is asked.
    for charge in () if dossier.case.variant else dossier.charges[:1]:
        yield replace(_item("tip", name=name, day=times.day(charge.span.begin)), held=True)
    grave = {twin.id for crime in dossier.crimes for twin in dossier.twins(crime)}
    meant = [event for event in dossier.secrets.events if event.intent and event.incriminatory]
    for secret in once_each(meant):
        day, deed = times.day(secret.span.begin), clause(secret, world, set(_SEEN) - {Role.TIME})
        yield _item("intent", Proof(secret.id, tuple(Role)), name=name, deed=deed, day=day)
    for secret in (event for event in dossier.secrets.events if event not in meant):
        if secret.id not in grave:
            when = times.instant(secret.span.begin).removeprefix("on ")
            deed = clause(secret, world, _SEEN)
            yield _item("statement", Proof(secret.id, _SEEN), when=when, deed=deed)
        elif secret == max(dossier.twins(secret), key=lambda twin: len(cast(twin))):
            yield from _pieces(secret, dossier.own_role(secret), name, world, dossier.suspect.id)


def _pieces(deed: Event, own: Role, name: str, world: World, suspect: str) -> Iterator[Evidence]:
    day = times.day(deed.span.begin)
    if deed.destination:
        where = f"on the way {towards(deed.destination, world)}"
    else:
        where = located(deed.place, world) if deed.place else "out and about"
    sighting = Proof(deed.id, (own, Role.PLACE, Role.TIME))
    yield _item("sighting", sighting, name=name, where=where, when=times.instant(deed.span.begin))
    involved = [
        key for key in cast(deed, {Role.THEME, Role.AGENT}) if key not in (suspect, deed.place)
    ]
    if involved:
        link = Proof(deed.id, tuple(dict.fromkeys((own, Role.THEME, Role.AGENT))))
        yield _item("link", link, name=name, what=names(involved, world), day=day)
    what = names([*deed.themes, *filter(None, (deed.destination, deed.place))][:1], world)
    told = clause(only(deed, _REPORTED), world, _REPORTED)
    yield _item(
        "report", Proof(deed.id, _REPORTED), what=what or "the incident", deed=told, day=day
    )


def _item(kind: str, *proofs: Proof, **words: str) -> Evidence:
    return Evidence("", tells(kind, **words), tells(f"{kind} name", **words), establishes=proofs)
