"""Tests "You said that..." against the ledger."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.deception.claims import without_yes_or_no
from suspect_core.deception.concession import says
from suspect_core.deception.ledger import Claim
from suspect_core.deception.parts import asked_span
from suspect_core.dialogue.move import Act, Move
from suspect_core.game.phrasing import pattern
from suspect_core.query.engine import matches, run
from suspect_core.query.model import Condition, Query
from suspect_core.record import Play, Step
from suspect_core.response import respond
from suspect_core.state import State

WHOLE_DEED = 3  # conditions


def answer_quote(state: State, move: Move, meant: Query | None, alone: bool) -> tuple[State, Step]:
    """A fair quote that only leads up to a question needs no reply of its own."""
    query, denial = move.query, bool(pattern("negation").search(move.text))
    his = [claim for claim in state.ledger.claims if claim.suspect == state.suspect]
    made = [c for c in his for each in {query, meant} if each and _says_so(c, each, denial, state)]
    standing = [claim for claim in made if not claim.retracted]
    holds = query is not None and run(query, state.story.world).yes != denial
    answered, step = respond(state, move, meant)
    step = replace(step, play=Play.QUOTE)
    if step.act not in (Act.ANSWER, Act.UNKNOWN):
        return answered, step
    if holds and (standing or not alone):
        # He adds nothing, so nothing is pinned; but the next question may refer to the matter.
        text = f"{says('stands', state.wording_seed)} {standing[-1].text}" if alone else ""
        latest = tuple(claim.id for claim in standing[-1:] if not claim.tacit)
        state = state.with_seat(context=answered.seat.context, latest_claims=latest)
        lie = any(claim.lie for claim in standing[-1:])
        return state, replace(step, reply=text, act=Act.ANSWER, claims=(), events=(), lie=lie)
    key = (
        "true but unsaid" if holds else "taken back" if len(made) > len(standing) else "never said"
    )
    text = f"{says(key, state.wording_seed)} {without_yes_or_no(step.reply)}"
    return answered, replace(step, reply=text, act=Act.ANSWER)


def _says_so(claim: Claim, query: Query, denial: bool, state: State) -> bool:
    if claim.fact:
        return claim.fact[0] == query.about and claim.fact[1] in query.topics
    if claim.verdict:
        asked = (each for each in claim.verdict.queries if each.about == query.about)
        alike = any(_same_denial({*each.conditions}, {*query.conditions}) for each in asked)
        return denial and not claim.verdict.gist and alike
    if denial or claim.telling is None or query.about:
        return False
    if asked_span(query) and claim.span is None:
        return False
    told = replace(claim.telling.event, span=claim.span or claim.telling.event.span)
    return all(matches(told, condition, state.story.world) for condition in query.conditions)


def _same_denial(made: set[Condition], quoted: set[Condition]) -> bool:
    """He does not quibble when a quote leaves out a detail, if who, what and to what remain."""
    return made <= quoted or (quoted <= made and len(quoted) >= WHOLE_DEED)
