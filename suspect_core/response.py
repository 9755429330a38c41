"""His response to one move on the story, or to one item: deliberated, worded and pinned."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from suspect_core.affect.compliance import comply
from suspect_core.affect.speaker import Line
from suspect_core.case.model import Proof
from suspect_core.deception.claims import secrets_behind, tellings, verdict
from suspect_core.deception.concession import concede
from suspect_core.deception.deliberation import Deliberation, deliberate
from suspect_core.deception.layers import LAYERS
from suspect_core.deception.ledger import Claim
from suspect_core.dialogue.move import Act, Move, Said
from suspect_core.dialogue.remember import remember
from suspect_core.game.settings import Mode
from suspect_core.hearing import move_for
from suspect_core.query.model import Answer, Query
from suspect_core.record import Admission, Goal, Play, Statement, Step, Strategy, Thought
from suspect_core.speech import times
from suspect_core.speech.express import express
from suspect_core.state import State

_EVASIONS = {
    Strategy.REFUSE: (Line.REFUSE, Act.REFUSE),
    Strategy.FORGET: (Line.FORGET, Act.UNKNOWN),
}


def think(
    state: State, move: Move | None, meant: Query | None = None, proofs: Iterable[Proof] = ()
) -> Deliberation:
    thought = Thought(state.seat.beliefs)
    start = Deliberation(
        state.story, state.ledger, state.speaker, state.settings, thought, move, meant, (*proofs,)
    )
    return deliberate(start, LAYERS[state.settings.mode])


def respond(state: State, move: Move, meant: Query | None) -> tuple[State, Step]:
    """`meant` is the move's query as it applies to the truth."""
    deliberation = think(state, move, meant)
    thought, answer = deliberation.thought, deliberation.answer
    if deliberation.retracted or deliberation.story.differs_from(state.story):
        return give_way(state, deliberation)
    state = _with_story(state, deliberation)
    if thought.strategy in _EVASIONS:
        line, act = _EVASIONS[thought.strategy]
        said = Said(state.speaker.line(line), act)
        return remembered(state, move, answer, said), step_of(said, thought=thought)
    state, coerced = under_pressure(state, move, answer)
    if coerced:
        return state, coerced
    said = express(move, answer, state.story.world, state.wording_seed)
    claims = [verdict(said, move, answer, meant, state.story)]
    claims += tellings(said, move.query, state.story, state.ledger)
    state, step = _pinned(state, filter(None, claims), step_of(said, thought=thought))
    return remembered(state, move, answer, said), step


def give_way(state: State, deliberation: Deliberation) -> tuple[State, Step]:
    """He takes back what the proofs have broken, and gives the story that fits them."""
    concession = concede(state.story, deliberation, state.speaker, state.wording_seed)
    said, retracted = concession.said, deliberation.retracted
    state = replace(_with_story(state, deliberation), ledger=state.ledger.retract(retracted))
    step = replace(
        step_of(said, thought=deliberation.thought),
        retracted=tuple(claim.id for claim in retracted if claim.lie or not claim.tacit),
        admissions=concession.admissions,
    )
    state, step = _pinned(state, tellings(said, None, state.story, state.ledger), step)
    return _dwelling_on(state, said), step


def _dwelling_on(state: State, said: Said) -> State:
    """A "Why?" or a "Check that" that follows is about the gravest thing that he has just told."""
    story = state.story
    told = [story.events[each.event] for each in said.told if each.event in story.events]
    if not told:
        return state
    event = max(
        told, key=lambda e: (story.dossier.stakes(s.id for s in story.behind(e)), e.incriminatory)
    )
    claims = filter(None, map(state.ledger.find, state.seat.latest_claims))
    latest = tuple(c.id for c in claims if c.telling and c.telling.event.id == event.id)
    move = move_for(f"What did you do {times.instant(event.span.begin)}?", state)
    answer = Answer(move.query, (event,)) if move.query else None
    return remembered(state.with_seat(latest_claims=latest), move, answer, said)


def under_pressure(state: State, move: Move, answer: Answer | None) -> tuple[State, Step | None]:
    """The reply of an innocent who has been pushed into agreeing, if that is what he gives."""
    story = state.story
    if story.dossier.suspect.guilty or state.settings.mode is Mode.HONEST:
        return state, None
    compliance = comply(move, answer, story.world, state.speaker)
    state, said = state.with_seat(mood=compliance.temper), compliance.said
    if said is None:
        return state, None
    thought = Thought(state.seat.beliefs, Goal.END_INTERVIEW, Strategy.COMPLY)
    if compliance.recanted:
        thought = replace(thought, goal=Goal.COOPERATE, strategy=Strategy.CONCEDE)
    admissions = (Admission(None, said.text, said.named),) * compliance.confessed
    step = replace(step_of(said, thought), lie=not compliance.recanted, admissions=admissions)
    return remembered(state, move, answer, said), step


def remembered(state: State, move: Move, answer: Answer | None, said: Said) -> State:
    context = remember(state.seat.context, move, answer, said, state.story.world)
    return state.with_seat(context=context)


def step_of(said: Said, thought: Thought) -> Step:
    events = tuple(dict.fromkeys(told.event for told in said.told))
    return Step(Play.SAY, "", said.text, said.act, named=said.named, events=events, thought=thought)


def _with_story(state: State, deliberation: Deliberation) -> State:
    covers = {**state.covers, state.suspect: deliberation.story.saved}
    return replace(state, covers=covers).with_seat(beliefs=deliberation.thought.beliefs)


def _pinned(state: State, claims: Iterable[Claim], step: Step) -> tuple[State, Step]:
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
    return state, replace(step, claims=statements, lie=any(claim.lie for claim in entered))


def _statement(state: State, claim: Claim) -> Statement:
    hidden = secrets_behind(claim, state.story) if claim.lie else ()
    return Statement(claim.id, claim.text, claim.span, claim.lie, tuple(e.id for e in hidden))
