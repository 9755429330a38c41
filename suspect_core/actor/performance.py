"""Has an actor speak the turn that the core has just decided."""

from __future__ import annotations

from dataclasses import replace

from suspect_core.actor.prompt import Actor, prompt_for
from suspect_core.english.sentences import words
from suspect_core.moves.record import Fault, Take
from suspect_core.state.state import State


def performed(state: State, actor: Actor) -> State:
    record = state.last_turn
    if record is None or any(step.narrated for step in record.steps):
        return state
    try:
        line = actor(prompt_for(record.reply))
    except Exception:
        line = None
    if not isinstance(line, str):
        return retaken(state, Take(record.reply, fault=Fault.SILENT))
    if words(line) != words(record.reply):
        return retaken(state, Take(record.reply, fault=Fault.ADDS))
    return retaken(state, Take(record.reply, line))


def retaken(state: State, take: Take | None) -> State:
    """A stored line is spoken again only where the core still means what it did then."""
    record = state.last_turn
    if record is None or take is None or take.script != record.reply:
        return state
    return replace(state, last_turn=replace(record, reply=take.line or take.script, take=take))
