"""Finds the claims that the interviewer means by "that", "his alibi" or a description."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.deception.ledger import Claim
from suspect_core.dialogue.question import linked
from suspect_core.english.sentences import content
from suspect_core.english.verbs import class_of
from suspect_core.moves.reading import Part, Reading, Slot
from suspect_core.reader.meaning import likeness
from suspect_core.resources.wordlists import words
from suspect_core.state.state import State

ALIKE = 0.4  # a description and a claim, in meaning
NEAR_TIE = 0.05


def latest_claims(state: State) -> list[Claim]:
    """After a reply that claimed nothing, "that" is his account of the time under discussion."""
    last, when = state.last_turn, state.seat.context.last_time
    if when and last and not (last.narrated or any(step.claims for step in last.steps)):
        told = _during([c for c in state.ledger.standing(state.suspect) if c.telling], when)
        vital = [claim for span in state.file.crime_times for claim in _during(told, span)]
        if told:
            return (vital or told)[-1:]
    return _one_matter(list(filter(None, map(state.ledger.find, state.seat.latest_claims))))


def claims_meant(state: State, reading: Reading) -> list[Claim]:
    """Several if the words leave a choice."""
    return _described(state, reading.main, reading)


def _described(state: State, part: Part, reading: Reading) -> list[Claim]:
    standing = [claim for claim in state.ledger.standing(state.suspect) if not claim.tacit]
    world = state.story.world
    question = linked(part, state.seat.context, world, reading.times)
    names = frozenset().union(*(content(state.file.name(key)) for key in state.seats))
    own = content(state.file.name(state.suspect))
    described = part.text
    for time in part.said(Slot.TIME):
        described = described.replace(time, "")
    said = content(described) - words("grammar", "any claim") - own
    said = said if part.phrases or "alibi" in said else frozenset()
    spans = [span for each in question.period.timings for span in (*each.spans, *each.wider)]
    if "alibi" in said and not spans:
        said -= names
        during = [c for span in state.file.crime_times for c in _during(standing, span)]
        if said == {"alibi"}:
            return _one_matter(during[::-1]) or latest_claims(state)
    if not (said or spans):  # "I doubt that bus ride. Check it."
        before = (p for p in reading.parts if p.start < part.start and p.phrases)
        meant = next((_described(state, each, reading) for each in before), [])
        return meant if len(meant) == 1 else latest_claims(state)
    timely = next(filter(None, (_during(standing, span) for span in spans)), [])
    claims = (timely if spans else standing)[::-1]
    alike = likeness(described, [claim.text for claim in claims])
    scores = [
        len(said & _words_for(c)) + (like > ALIKE) * like
        for c, like in zip(claims, alike, strict=True)
    ]
    if not any(scores):
        return (
            _one_matter(claims)
            if spans
            else latest_claims(state)
            if len(standing) < 2
            else standing
        )
    best = [c for c, score in zip(claims, scores, strict=True) if score >= max(scores) - NEAR_TIE]
    return _one_matter([c for c in best if c.id in state.seat.latest_claims] or best)


def _words_for(claim: Claim) -> frozenset[str]:
    """Its own words, and other names for its deed: "the trip" for a claim to have travelled."""
    told = claim.telling
    frame = class_of(told.event.action) if told and Role.ACTION in told.roles else None
    return content(" ".join((claim.text, *((*frame.same, *frame.nouns) if frame else ()))))


def _during(claims: Sequence[Claim], span: Span) -> list[Claim]:
    return [claim for claim in claims if claim.span and claim.span.overlaps(span)]


def _one_matter(claims: list[Claim]) -> list[Claim]:
    """Claims about the same moment come to the same check, so he need not be asked which."""
    pairs = combinations(claims, 2)
    same = all(a.span and b.span and a.span.overlaps(b.span) for a, b in pairs)
    return sorted(claims, key=lambda claim: not claim.telling)[:1] if same else claims
