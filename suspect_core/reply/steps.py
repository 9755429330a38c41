"""Enters what he has said in the record of the turn, and in the ledger."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from suspect_core.deception.claims import secrets_behind
from suspect_core.deception.cover import PROP
from suspect_core.deception.ledger import Claim
from suspect_core.moves.move import Act, Move, Said
from suspect_core.moves.reading import Intent, Part
from suspect_core.moves.record import Admission, Play, Statement, Step, Strategy, Thought
from suspect_core.state.state import State
from suspect_core.talk.matching import gesture_of


def step_of(said: Said, thought: Thought) -> Step:
    complies = thought.strategy is Strategy.COMPLY
    return Step(
        Play.SAY,
        "",
        said.text,
        said.act,
        source=said.source if said.act not in (Act.SOCIAL, Act.FALLBACK) else None,
        named=said.named,
        events=tuple(dict.fromkeys(told.event for told in said.told)),
        thought=thought,
        lie=complies,
        admissions=(Admission(None, said.text, said.named),)
        * (complies and said.act is Act.CONCEDE),
    )


def described(step: Step, part: Part, move: Move) -> Step:
    """Adds the interviewer's side to the record of a reply."""
    gesture = gesture_of(part)
    return replace(
        step,
        text=part.text,
        intent=part.intent,
        confidence=part.confidence,
        speech_act=move.act,
        form=move.form,
        query=move.query,
        gesture=gesture.value if gesture else None,
        accusation=move.accusing,
        bluff=gesture is not None and part.intent is Intent.CITE_EVIDENCE,
        strange=move.strange,
        mentioned=tuple(key for key in move.mentions if not key.startswith(PROP)),
        named=tuple(key for key in step.named if not key.startswith(PROP)),
    )


def pinned(state: State, claims: Iterable[Claim], step: Step) -> tuple[State, Step]:
    ledger, entered = state.ledger, []
    for claim in claims:
        ledger, claim = ledger.enter(claim, state.game.turn)
        entered.append(claim)
    noted = [claim for claim in entered if not claim.tacit]
    state = replace(state, ledger=ledger)
    if noted:
        # A denial is what the reply was about; a correction only came with it.
        latest = noted[:1] if noted[0].verdict else noted
        state = state.with_seat(latest_claims=tuple(claim.id for claim in latest))
    statements = tuple(_statement(state, c) for c in entered if c.lie or not c.tacit)
    return state, replace(
        step, claims=statements, lie=step.lie or any(claim.lie for claim in entered)
    )


def _statement(state: State, claim: Claim) -> Statement:
    hidden = secrets_behind(claim, state.story) if claim.lie else ()
    secrets = tuple(event.id for event in hidden)
    return Statement(claim.id, claim.text, claim.span, claim.lie, secrets, claim.mistaken)
