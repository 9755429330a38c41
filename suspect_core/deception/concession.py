"""What he says when he is faced with proof: what he takes back, and what he now admits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from suspect_core.affect.speaker import Line, Speaker
from suspect_core.case.model import Event, Proof, Role
from suspect_core.deception.claims import worded
from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import EVERY_ROLE, cast
from suspect_core.deception.planner import accounts_for
from suspect_core.deception.story import Story
from suspect_core.dialogue.move import Act, Said, Told
from suspect_core.record import Admission
from suspect_core.speech.phrases import continued
from suspect_core.wording import Wording

MOST_TAKEN_BACK = 2  # one by one; any more go in a sentence together
MOST_ACCOUNTS = 3

says = Wording("deception/concessions.yml")
_WHEREABOUTS = frozenset({Role.SUBJECT, Role.PLACE, Role.TIME})


@dataclass(frozen=True)
class Concession:
    said: Said
    admissions: tuple[Admission, ...] = ()


def concede(before: Story, deliberation: Deliberation, speaker: Speaker, seed: int) -> Concession:
    story, proofs = deliberation.story, deliberation.proofs
    deeds = _confessed(before, story, proofs)
    admissions = tuple(_admission(story, deed) for deed in deeds)
    accounts = dict(_accounts(story, proofs, deeds))
    facts = [(p.entity, p.topic) for p in proofs if p.entity and p.topic and _knows(story, p)]
    parts = [
        *_taking_back(deliberation, speaker, seed),
        *(admission.text for admission in admissions),
        *(_account(story, event, roles) for event, roles in accounts.items()),
        *(story.world.entities[key].facts[topic].text for key, topic in facts),
    ]
    if not parts:
        return Concession(Said(speaker.line(Line.UNMOVED), Act.ANSWER))
    changed = bool(admissions or deliberation.retracted)
    if changed:
        lead = speaker.line(Line.CONFESS if _is_grave(story, deeds) else Line.CAUGHT)
        lead = lead if deliberation.retracted or _is_grave(story, deeds) else says("owning", seed)
    else:
        lead = says("fitting" if before.cover.lies != story.cover.lies else "granting", seed)
    if story.proven.clean and not before.proven.clean:
        parts.append(says("clean", seed))
    told = {**{_as_told(story, deed): EVERY_ROLE for deed in deeds}, **accounts}
    said = Said(
        " ".join((lead, *parts)),
        Act.CONCEDE if changed else Act.ANSWER,
        tuple(
            Told(event.id, tuple(r for r in Role if r in roles)) for event, roles in told.items()
        ),
        tuple(facts),
        tuple(dict.fromkeys(key for event, roles in told.items() for key in cast(event, roles))),
    )
    return Concession(said, admissions)


def _confessed(before: Story, story: Story, proofs: Sequence[Proof]) -> list[Event]:
    """The deeds that he confesses aloud. Of a deed under several verbs he tells one."""
    dossier, shown = story.dossier, {proof.event for proof in proofs}
    new = [
        event
        for event in dossier.secrets.events
        if event.id in story.proven.confessed - before.proven.confessed
        and (event.id in shown or event in dossier.crimes)
    ]
    new.sort(key=lambda event: (event.id not in dossier.confessions, event.id not in shown))
    firsts = {(event.span, event.place): event for event in reversed(new)}
    return sorted(firsts.values(), key=lambda event: event.span)


def _admission(story: Story, deed: Event) -> Admission:
    told = _as_told(story, deed)
    plain = worded(told, _filled(told), told.span, story.world)
    return Admission(deed.id, story.dossier.confessions.get(deed.id) or plain, cast(deed))


def _as_told(story: Story, deed: Event) -> Event:
    """He may have confessed to a deed and still keep its purpose back."""
    alike = (e for e in story.whereabouts.during(deed.span) if e.action == deed.action)
    return story.events.get(deed.id) or next(alike, deed)


def _is_grave(story: Story, deeds: Sequence[Event]) -> bool:
    return any(deed in story.dossier.crimes for deed in deeds)


def _accounts(
    story: Story, proofs: Sequence[Proof], confessed: Sequence[Event]
) -> Iterator[tuple[Event, frozenset[Role]]]:
    """The parts of his story, as it now stands, that answer to the proofs."""
    dossier = story.dossier
    settled = {twin.id for deed in confessed for twin in dossier.twins(deed)}
    found: list[Event] = []
    for key in dict.fromkeys(p.event for p in proofs if p.event and p.event not in settled):
        event = dossier.events[key]
        if story.hides(event) and key in story.proven.pinned:
            found += accounts_for(dossier, story.whereabouts, event, story.proven.pinned[key])
        elif key in story.events and story.world.attends(story.events[key]):
            found.append(story.events[key])
    return ((event, _filled(event)) for event in found[:MOST_ACCOUNTS])


def _filled(event: Event) -> frozenset[Role]:
    return EVERY_ROLE if event.agents else EVERY_ROLE - {Role.AGENT}


def _account(story: Story, event: Event, roles: frozenset[Role]) -> str:
    """An excuse grants the time and place, and plays down the rest."""
    world = story.world
    if not story.lies_in(event) or event.destination or event.subject != world.suspect:
        return worded(event, roles, event.span, world)
    there = worded(event, _WHEREABOUTS, event.span, world).removesuffix(".")
    deed = worded(event, roles - {Role.PLACE}, None, world).removeprefix("I ")
    return says("playing down", there=there, deed=deed)


def _knows(story: Story, proof: Proof) -> bool:
    entity = story.world.entities.get(proof.entity or "")
    return entity is not None and proof.topic in entity.facts


def _taking_back(deliberation: Deliberation, speaker: Speaker, seed: int) -> Iterator[str]:
    story, retracted = deliberation.story, deliberation.retracted
    spoken = _foremost(retracted)[:MOST_TAKEN_BACK]
    if spoken:
        claims = (continued(claim.text.partition(". ")[0], story.world) for claim in spoken)
        words = ", and that ".join(claim.removesuffix(".") for claim in claims)
        yield says("taking back", seed + speaker.temper.turn, claim=words)
    # The ledger drops old denials, so there may be some that he can no longer name.
    unnamed = sum(not claim.tacit for claim in retracted) > len(spoken)
    forgotten = story.dossier.suspect.id in deliberation.ledger.incomplete and story.cover.proofs
    if retracted and (unnamed or forgotten or not spoken):
        yield says("taking back more" if spoken else "taking back all", seed)


def _foremost(claims: Sequence[Claim]) -> list[Claim]:
    """The latest first, since that is the one that the interviewer has in mind."""
    return sorted((claim for claim in claims if not claim.tacit), key=lambda claim: -claim.turn)
