"""What the interviewer can prove, and what that forces a suspect to confess."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from suspect_core.case.model import Event, Evidence, Proof, Role
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.lore import is_crime
from suspect_core.deception.parts import EVERY_ROLE, cast


@dataclass(frozen=True)
class Proven:
    """Events are named by id."""

    public: Mapping[str, frozenset[Role]]  # by the briefing, or by evidence that is not about him
    reported: Mapping[str, frozenset[Role]]  # the part of that which was shown with the deed itself
    shown: Mapping[str, Collection[tuple[Role, ...]]]  # what each proof shows by itself
    pinned: Mapping[str, frozenset[Role]]  # of the secrets tied to him, what he cannot deny
    facts: frozenset[tuple[str, str]]  # entity and topic
    confessed: frozenset[str]
    exposed: bool  # he has confessed to the charges
    clean: bool  # he hides nothing any more

    def is_open(self, event: Event) -> bool:
        """Whether he tells the whole truth about a secret."""
        return self.pinned.get(event.id) == EVERY_ROLE


def proofs_of(dossier: Dossier, items: Collection[Evidence]) -> Iterator[Proof]:
    """What the items establish, with the deeds whose listed evidence they complete."""
    for item in items:
        yield from item.establishes
    ids = {item.id for item in items}
    for confession in dossier.suspect.confessions:
        if confession.evidence and ids.issuperset(confession.evidence):
            yield Proof(confession.event, tuple(Role))


def weigh(dossier: Dossier, proofs: Collection[Proof], *, candid: bool = False) -> Proven:
    briefed = dossier.case.briefing.establishes
    proofs = (*proofs, *_intents_proved(dossier, (*briefed, *proofs)))
    pinned = _tied(dossier, briefed, proofs)
    confessed = _established(dossier, pinned, wary=True)
    exposed = candid or (bool(confessed) and all(e.id in confessed for e in dossier.charges))
    if exposed:
        confessed = _established(dossier, pinned, wary=False)
    clean = candid or (exposed and all(event.id in confessed for event in dossier.crimes))
    if clean:
        confessed = set(dossier.secret_ids)
    for key in sorted(confessed):
        event = dossier.events[key]
        free = exposed or event in dossier.charges or Role.REASON in pinned.get(key, ())
        holds_back = not free and any(map(dossier.betrays, event.reasons))
        pinned[key] = EVERY_ROLE - {Role.REASON} if holds_back else EVERY_ROLE
    hearsay = (*briefed, *(proof for proof in proofs if proof.event not in pinned))
    # Only the writer knows that a cufflink in the hall and a death are parts of one event.
    reported = _added_up(proof for proof in hearsay if Role.ACTION in proof.roles)
    shown = defaultdict(list)
    for proof in (*briefed, *proofs):
        shown[proof.event or ""].append(proof.roles)
    facts = frozenset((p.entity, p.topic) for p in (*briefed, *proofs) if p.entity and p.topic)
    owned = (dossier.events[key].intent for key in confessed)
    facts |= dossier.intents & {(dossier.suspect.id, topic) for topic in owned}
    return Proven(
        _added_up(hearsay),
        reported,
        dict(shown),
        pinned,
        facts,
        frozenset(confessed),
        exposed,
        clean,
    )


def _intents_proved(dossier: Dossier, proofs: Collection[Proof]) -> list[Proof]:
    """What he knew on one occasion he knew on all, and it may follow from facts alone."""
    deeds = [event for event in dossier.secrets.events if event.intent]
    purposes = {proof.event for proof in proofs if Role.REASON in proof.roles}
    known = {
        e.intent for e in deeds if e.id in purposes or (e.grounds and {*e.grounds} <= {*proofs})
    }
    return [Proof(event.id, tuple(Role)) for event in deeds if event.intent in known]


def _established(dossier: Dossier, pinned: Mapping[str, frozenset[Role]], wary: bool) -> set[str]:
    """The deeds of which who, what and to what are proved.

    While he is wary, a deed that is harmless but for its purpose needs its purpose proved too.
    A deed that he admits always does.
    """
    found: set[str] = set()
    for key, roles in pinned.items():
        event = dossier.events[key]
        admitted = bool(event.intent and event.incriminatory)
        harmless = admitted or (wary and _harmless_in_itself(dossier, event))
        explicable = harmless and Role.REASON not in roles
        if Role.ACTION in roles and _has_target(event, roles) and not explicable:
            found.update(twin.id for twin in dossier.twins(event))
    return found


def _has_target(event: Event, roles: frozenset[Role]) -> bool:
    """A person who is both agent and theme answers "to what" in either role."""
    known = {*cast(event, roles & {Role.THEME, Role.AGENT, Role.PLACE})}
    return known.issuperset(event.themes or event.agents)


def _harmless_in_itself(dossier: Dossier, event: Event) -> bool:
    serious = event in dossier.crimes and (not event.destination or event in dossier.charges)
    criminal = is_crime(event.action) or event.id in dossier.confessions
    return bool(event.reasons) and not (serious or criminal or event.agents)


def _tied(
    dossier: Dossier, briefed: Collection[Proof], proofs: Iterable[Proof]
) -> dict[str, frozenset[Role]]:
    """To be seen where a theft took place is not yet to be the thief.

    So a briefing that leaves the culprit unknown counts against him only once the deed is his.
    """

    def ties(key: str | None, roles: Collection[Role]) -> bool:
        return key in dossier.secret_ids and dossier.own_role(dossier.events[key]) in roles

    personal = [proof for proof in briefed if ties(proof.event, proof.roles)]
    background = _added_up(briefed)
    return {
        key: roles.union(background.get(key, ()) if Role.ACTION in roles else ())
        for key, roles in _added_up((*personal, *proofs)).items()
        if ties(key, roles)
    }


def _added_up(proofs: Iterable[Proof]) -> dict[str, frozenset[Role]]:
    roles: dict[str, frozenset[Role]] = defaultdict(frozenset)
    for proof in proofs:
        if proof.event is not None:
            roles[proof.event] |= frozenset(proof.roles)
    return dict(roles)
