"""Whether what another suspect has said can be true together with his own story."""

from __future__ import annotations

from dataclasses import dataclass, replace

from suspect_core.case.model import Event, Proof, Role
from suspect_core.case.span import Span
from suspect_core.case.world import World, as_own
from suspect_core.deception.claims import falsehood
from suspect_core.deception.ledger import Claim, Version
from suspect_core.deception.lore import head_phrase
from suspect_core.deception.parts import agrees, occasion, party
from suspect_core.deception.planner import accounts_for
from suspect_core.deception.story import Story
from suspect_core.deception.timeline import Timeline
from suspect_core.english.thesaurus import kinds
from suspect_core.query.engine import run
from suspect_core.reply.particulars import version_given
from suspect_core.state.state import State

OWN_VIEWS = (
    "relationship",
    "opinion",
    "suspicion",
    "hearsay",
    "rumour",
    "awareness",
)  # on which two may differ


@dataclass(frozen=True)
class Clash:
    theirs: Claim
    own: Claim | None = None  # None if his story is against it, but he has not yet told that part
    proofs: tuple[Proof, ...] = ()  # of the truth, if that is what the other has told
    false: tuple[Event, ...] = ()  # or else the events of his story that he must give up

    @property
    def breaks(self) -> bool:
        """Whether he is the one who has to give ground."""
        return bool(self.proofs or self.false)


def clashes(state: State, suspect: str) -> list[Clash]:
    """With every standing claim of the others, the latest first."""
    others = (c for c in state.ledger.claims[::-1] if c.suspect != suspect and not c.tacit)
    return list(filter(None, (clash(state, suspect, claim) for claim in others)))


def clash(state: State, suspect: str, theirs: Claim, own: Claim | None = None) -> Clash | None:
    """`own` keeps the test to the time or the matter of one claim of his."""
    if theirs.retracted:
        return None
    if theirs.version:
        found = _on_a_particular(state, suspect, theirs, theirs.version)
    elif theirs.fact:
        found = _on_a_fact(state, suspect, theirs)
    else:
        return _on_events(state, suspect, theirs, own)
    meant = found and (own is None or own == found.own or _tells_against(found, own, state))
    return found if meant else None


def span_of(claim: Claim) -> Span | None:
    return claim.span or (claim.telling.event.span if claim.telling else None)


def _on_a_particular(state: State, suspect: str, theirs: Claim, version: Version) -> Clash | None:
    own = version_given(state, suspect, version.occasion, version.asked)
    if own is None or own.version == version:
        return None
    told = state.story_of(suspect).whereabouts.events
    return Clash(theirs, own, false=tuple(e for e in told if occasion(e) == version.occasion))


def _on_a_fact(state: State, suspect: str, theirs: Claim) -> Clash | None:
    """Two sentences on one topic differ in their words anyway, so one must be a cover."""
    story, (key, topic) = state.story_of(suspect), theirs.fact or ("", "")
    known = story.world.entities.get(key)
    if known is None or topic not in known.facts or topic in OWN_VIEWS:
        return None
    wrong = any(falsehood(story, key, topic))
    if wrong == (theirs.lie or theirs.mistaken) or theirs.text.endswith(known.facts[topic].text):
        return None
    own = next((c for c in state.ledger.standing(suspect) if c.fact == theirs.fact), None)
    source = state.file.dossiers[theirs.suspect].truth.entities[key].facts.get(topic)
    hearsay = source is not None and source.heard_from is not None
    return Clash(theirs, own, (Proof(entity=key, topic=topic),) * (wrong and not hearsay))


def _tells_against(found: Clash, intent: Claim, state: State) -> bool:
    """Whether it is over a fact from which his intent would follow."""
    deeds = (e for e in state.case.events if (e.subject, e.intent) == intent.fact)
    return any(proof in deed.grounds for deed in deeds for proof in found.proofs)


def _on_events(state: State, suspect: str, theirs: Claim, own: Claim | None) -> Clash | None:
    story, span = state.story_of(suspect), span_of(theirs)
    told = story.whereabouts.during(span) if span else story.whereabouts.events
    within = own and (own.telling.event.span if own.telling else own.span)
    if own and (own.fact or (within and span and not within.overlaps(span))):
        return None
    against = [e for e in told if _excludes(state, story.whereabouts, suspect, e, theirs)]
    proof = _testimony(story, theirs)
    if not (against or proof):
        return None
    said = (c for c in state.ledger.standing(suspect) if c.telling and not c.tacit)
    spans = [event.span for event in against or told]
    own = own or next((c for c in said if any(map((span_of(c) or spans[0]).overlaps, spans))), None)
    if proof:
        return Clash(theirs, own, (proof,))
    real = story.dossier.whereabouts
    false = (
        event
        for event in against
        if any(not lie.excuses for lie in story.lies_in(event))
        # What the truth would contradict as well is no reason to give a lie up.
        and (
            event.shared
            or not any(_excludes(state, real, suspect, e, theirs) for e in real.during(event.span))
        )
    )
    return Clash(theirs, own, false=tuple(false))


def _testimony(story: Story, theirs: Claim) -> Proof | None:
    """The parts of a secret of his that the other has told, if his story does not grant them."""
    dossier = story.dossier
    real = dossier.events.get(theirs.telling.event.id) if theirs.telling else None
    if theirs.mistaken or not (theirs.telling and real and story.hides(real)):
        return None
    told = as_own(replace(theirs.telling.event, shared=real.shared), dossier.suspect.id)
    roles = {*theirs.telling.roles, *[Role.TIME] * bool(theirs.span)}
    true = agrees(real, told, roles - {Role.TIME}, dossier.truth)
    if not true or dossier.suspect.id not in party(told):
        return None
    roles.add(dossier.own_role(real))
    if accounts_for(dossier, story.whereabouts, real, frozenset(roles)):
        return None
    return Proof(real.id, tuple(role for role in Role if role in roles))


def _excludes(state: State, diary: Timeline, him: str, event: Event, theirs: Claim) -> bool:
    """Whether one event of his diary and the other's claim cannot both be true."""
    speaker, world = theirs.suspect, state.file.dossiers[theirs.suspect].truth
    if theirs.verdict:
        denied = (
            () if theirs.verdict.gist or speaker not in party(event) else theirs.verdict.queries
        )
        world = replace(world, events=(as_own(event, speaker),))
        return any(run(query, world).events for query in denied)
    span = span_of(theirs)
    if not (theirs.telling and span and span.overlaps(event.span)):
        return False
    told = theirs.telling.event
    if told.subject == him:  # to say what he did is to say where, to one who knows the place
        told = replace(told, place=state.story_of(speaker).events.get(told.id, told).place)
    if party(event) & party(told) and _are_apart(event, told, world):
        return True
    with_them = any(speaker in party(each) for each in diary.during(span))
    with_him = any(him in party(e) for e in state.story_of(speaker).whereabouts.during(span))
    if with_them:
        return speaker in party(event) and Role.AGENT in theirs.telling.roles and not with_him
    both_there = told.subject == speaker and told.place == event.place and _is_room(event, world)
    lies = theirs.lie or bool(state.story_of(him).lies_in(event))
    return {him, speaker} <= party(told) or (both_there and lies)


def _are_apart(one: Event, other: Event, world: World) -> bool:
    if not (one.place and other.place) or one.destination or other.destination:
        return False
    return one.place not in world.around(other.place) and other.place not in world.around(one.place)


def _is_room(event: Event, world: World) -> bool:
    """Two who are in one cannot miss each other."""
    place = world.entities.get(event.place or "")
    nouns = (place.type, *head_phrase(place.speech)[-1:]) if place else ()
    return any(noun == "room" or "room" in kinds(noun) for noun in nouns if noun)
