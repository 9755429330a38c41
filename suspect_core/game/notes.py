"""Finds the claims that the interviewer means by "that", "his alibi" or a description."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from suspect_core.case.model import Role
from suspect_core.case.span import Span
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import asked_span
from suspect_core.game.phrasing import content, pattern
from suspect_core.hearing import move_for
from suspect_core.language.verbs import class_of
from suspect_core.state import State


def claims_meant(state: State, words: str) -> list[Claim]:
    """Several if the words leave a choice."""
    standing = [claim for claim in state.ledger.standing(state.suspect) if not claim.tacit]
    latest = list(filter(None, map(state.ledger.find, state.seat.latest_claims)))
    if not words:
        return _one_matter(latest)
    if pattern("alibi").fullmatch(words):
        during = [c for span in state.file.crime_times for c in _during(standing, span)]
        return _one_matter(during[::-1] or latest)
    span = _time_in(words, state)
    claims = _during(standing, span) if span else standing
    scores = [len(content(words) & _words_for(claim)) for claim in claims]
    if not span and not any(scores):
        return standing if len(standing) > 1 else []
    return _one_matter([c for c, score in zip(claims, scores, strict=True) if score == max(scores)])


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
    return claims[:1] if same else claims


def _time_in(words: str, state: State) -> Span | None:
    time = pattern("when").search(words)
    return asked_span(move_for(f"Where were you {time[0]}?", state).query) if time else None
