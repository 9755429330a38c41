"""Ways out of an item: open until he has ruled them out, and closed again by proof."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from suspect_core.case.model import Evidence, Proof
from suspect_core.deception.claims import tellings
from suspect_core.moves.move import Act, Said, Source
from suspect_core.moves.record import Goal, Step, Strategy, Thought
from suspect_core.reply.steps import pinned, step_of
from suspect_core.resources.packing import pack
from suspect_core.state.state import State


def binding(state: State, items: Iterable[Evidence]) -> list[Evidence]:
    """Those that leave no way out."""
    return [item for item in items if not is_open(state, item)]


def is_open(state: State, item: Evidence) -> bool:
    if item.exit is None:
        return False
    story, fact = state.story_of(item.exit.by), (item.exit.about, item.exit.topic)
    if item.id in story.cover.exits:
        return item.id in story.exits
    ruled_out = any(claim.fact == fact for claim in state.ledger.standing(item.exit.by))
    return not (ruled_out or story.proven.exposed or fact in story.proven.facts)


def take_exit(state: State, item: Evidence) -> tuple[State, Step] | None:
    """His excuse becomes part of his story, and so a claim."""
    way, cover = item.exit, state.story.cover
    if way is None or way.by != state.suspect or not is_open(state, item):
        return None
    cover = replace(cover, exits=(*cover.exits, item.id))
    state = replace(state, covers={**state.covers, state.suspect: pack(cover)})
    said = Said(way.says, Act.ANSWER, facts=((way.about, way.topic),), source=Source.PROSE)
    thought = Thought(state.seat.beliefs, Goal.LIMIT_DAMAGE, Strategy.EXPLAIN_AWAY)
    return pinned(state, tellings(said, None, state.story, state.ledger), step_of(said, thought))


def refuted(state: State, proofs: Collection[Proof]) -> list[Evidence]:
    """The items that count after all, because the proofs break his way out of them."""
    facts = {(proof.entity, proof.topic) for proof in proofs}
    taken = state.story.exits.items()
    return [state.file.items[key] for key, way in taken if (way.about, way.topic) in facts]
