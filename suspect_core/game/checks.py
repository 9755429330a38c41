"""Gains evidence: by having a claim checked, or from what a suspect tells of another."""

from __future__ import annotations

from collections.abc import Sequence

from suspect_core.deception.ledger import Claim
from suspect_core.game.leads import turned_up, vouching
from suspect_core.game.notes import claims_meant
from suspect_core.game.review import note_line
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act
from suspect_core.moves.record import Play, Step
from suspect_core.moves.view import Finding
from suspect_core.reply.played import Played, narrated
from suspect_core.speech.narration import counted, described, listed, tells
from suspect_core.speech.phrases import joined
from suspect_core.state.state import State

MOST_OFFERED = 12  # claims to choose from


def check(state: State, command: Command) -> Played:
    """Only a check that is carried out is spent."""
    if command.target is not None:
        claims = list(filter(None, [state.ledger.find(command.target.strip())]))
    else:
        claims = claims_meant(state, command.reading)
    if not state.inquiry.checks_left:
        return narrated(state, Play.CHECK, tells("no checks"), Act.REFUSE)
    if not claims:
        key = "no such claim" if state.ledger.count else "no claims"
        return narrated(state, Play.CHECK, tells(key), Act.UNKNOWN)
    if len(claims) > 1:
        lines = (note_line(state, claim) for claim in claims[-MOST_OFFERED:])
        return narrated(state, Play.CHECK, listed(tells("which claim"), lines), Act.CLARIFY)
    return _carry_out(state, claims[0])


def statements_gained(state: State, steps: Sequence[Step]) -> Played | None:
    """A suspect's statement becomes evidence once he has told of something in it."""
    events = (state.story.events.get(key) for step in steps for key in step.events)
    # What he has only from the briefing names nobody, and is no statement of his.
    told = {e.id for e in events if e and e.subject and e.id not in state.story.mistakes}
    gained = [
        item
        for item in state.file.statements
        if item.told_by == state.suspect
        and item.id not in state.inquiry.held
        and any(proof.event in told for proof in item.establishes)
    ]
    if not gained:
        return None
    found = tuple(item.id for item in gained)
    text = " ".join(tells("gained", item=described(item)) for item in gained)
    return narrated(
        state.with_inquiry(held=state.inquiry.held + found), Play.SAY, text, found=found
    )


def _carry_out(state: State, claim: Claim) -> Played:
    inquiry = state.inquiry
    if claim.retracted:
        return narrated(state, Play.CHECK, tells("withdrawn", id=claim.id), Act.REFUSE)
    if others := vouching(state, claim):
        names = joined([state.case.entities[key].speech for key in others])
        return narrated(state, Play.CHECK, tells("vouched", id=claim.id, names=names), Act.REFUSE)
    item, before = turned_up(state, claim), inquiry.findings.get(claim.id)
    if item is None and before is Finding.NOTHING:
        return narrated(state, Play.CHECK, tells("checked before", id=claim.id), Act.REFUSE)
    found = (item.id,) if item else ()
    finding = Finding.EVIDENCE if item else before or Finding.NOTHING
    state = state.with_inquiry(
        held=inquiry.held + found,
        checks_left=inquiry.checks_left - 1,
        findings={**inquiry.findings, claim.id: finding},
    )
    words = {
        "id": claim.id,
        "claim": claim.text.removesuffix("."),
        "checks": counted(inquiry.checks_left - 1, "check"),
    }
    text = (
        tells("found", item=described(item), **words) if item else tells("nothing found", **words)
    )
    return narrated(state, Play.CHECK, text, Act.ANSWER, checked=claim.id, found=found)
