"""How he gives way: to proof, or, if he is innocent and suggestible, to pressure."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from suspect_core.affect.compliance import comply
from suspect_core.case.model import Proof
from suspect_core.deception.claims import tellings
from suspect_core.deception.concession import concede
from suspect_core.deception.deliberation import Deliberation, deliberate
from suspect_core.deception.layers import LAYERS
from suspect_core.dialogue.remember import after, reasons_in
from suspect_core.english.sentences import sentences
from suspect_core.moves.move import Move, Said
from suspect_core.moves.record import Goal, Step, Strategy, Thought
from suspect_core.moves.settings import Mode
from suspect_core.query.model import Answer, Focus, Query
from suspect_core.reply.ground import ground_of
from suspect_core.reply.steps import pinned, step_of
from suspect_core.state.state import State


def think(
    state: State, move: Move | None, meant: Query | None = None, proofs: Iterable[Proof] = ()
) -> Deliberation:
    thought = Thought(state.seat.beliefs)
    start = Deliberation(
        state.story, state.ledger, state.speaker, state.settings, thought, move, meant, (*proofs,)
    )
    return deliberate(start, LAYERS[state.settings.mode])


def give_way(state: State, deliberation: Deliberation) -> tuple[State, Step]:
    """He takes back what the proofs have broken, and gives the story that fits them."""
    concession = concede(
        state.story, deliberation, state.speaker, state.wording_seed, ground_of(state)
    )
    said, retracted = concession.said, deliberation.retracted
    state = replace(with_story(state, deliberation), ledger=state.ledger.retract(retracted))
    step = replace(
        step_of(said, thought=deliberation.thought),
        retracted=tuple(claim.id for claim in retracted if claim.lie or not claim.tacit),
        admissions=concession.admissions,
    )
    state, step = pinned(state, tellings(said, None, state.story, state.ledger), step)
    return _dwelling_on(state, said), step


def _dwelling_on(state: State, said: Said) -> State:
    """A "Why?" or a "Check that" that follows is about the gravest thing that he has just told."""
    story = state.story
    context = after(
        state.seat.context,
        replace(said, recited=tuple(sentences(" ".join(said.recited)))),
        story.world,
    )
    told = [story.events[each.event] for each in said.told if each.event in story.events]
    if not told:
        return state.with_seat(context=context)
    event = max(
        told, key=lambda e: (story.dossier.stakes(s.id for s in story.behind(e)), e.incriminatory)
    )
    claims = filter(None, map(state.ledger.find, state.seat.latest_claims))
    latest = tuple(c.id for c in claims if c.telling and c.telling.event.id == event.id)
    context = replace(
        context,
        last_events=tuple(each.id for each in told if each.span.overlaps(event.span)),
        last_time=event.span,
        last_reasons=reasons_in(said.text, event.reasons),
        last_query=Query(Focus.ACTION),
        last_denied=False,
        last_stranger="",
    )
    return state.with_seat(latest_claims=latest, context=context)


def under_pressure(
    state: State, move: Move, answer: Answer | None
) -> tuple[State, tuple[Said, Thought] | None]:
    """The reply of an innocent who has been pushed into agreeing, if that is what he gives."""
    story = state.story
    if story.dossier.suspect.guilty or state.settings.mode is Mode.HONEST:
        return state, None
    compliance = comply(move, answer, story.world, state.speaker)
    state, said = state.with_seat(mood=compliance.temper), compliance.said
    if said is None:
        return state, None
    if compliance.recanted:
        return state, (said, Thought(state.seat.beliefs, Goal.COOPERATE, Strategy.CONCEDE))
    return state, (said, Thought(state.seat.beliefs, Goal.END_INTERVIEW, Strategy.COMPLY))


def with_story(state: State, deliberation: Deliberation) -> State:
    covers = {**state.covers, state.suspect: deliberation.story.saved}
    return replace(state, covers=covers).with_seat(beliefs=deliberation.thought.beliefs)
