"""Has an actor speak the turn that the core has just decided."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from suspect_core.actor.check import fault_in
from suspect_core.actor.cue import Cue, cue_for, is_of_the_past
from suspect_core.actor.form import tidied
from suspect_core.actor.prompt import LONGEST_RECALLED, Actor, prompt_for, shortened
from suspect_core.moves.move import Act, Source
from suspect_core.moves.record import Fault, Take, TurnRecord
from suspect_core.state.acting import Exchange
from suspect_core.state.state import State

MOST_RECENT = 2  # exchanges


def performed(before: State, state: State, actor: Actor) -> State:
    cue = cue_for(before, state)
    return _remembered(retaken(state, _take(cue, actor) if cue else None))


def retaken(state: State, take: Take | None) -> State:
    """A stored line is spoken again only where the core still means what it did then."""
    record = state.last_turn
    if record is None or take is None or take.script != record.reply:
        return state
    record = replace(record, reply=take.line or take.script, take=take)
    return _pinned(state, record) if take.improvised else replace(state, last_turn=record)


def _take(cue: Cue, actor: Actor) -> Take:
    messages, offered = prompt_for(cue), None
    with suppress(Exception):  # and not logged, since a client's error may quote its key
        offered = actor(messages)
    if not isinstance(offered, str) or not offered.strip():
        return Take(cue.script, fault=Fault.SILENT)
    line = tidied(offered, cue)
    fault = fault_in(line, replace(cue, improvise=False))
    if fault is None:
        return Take(cue.script, line)
    if cue.improvise and (fault := fault_in(line, cue)) is None:
        return Take(cue.script, line, improvised=True)
    return Take(cue.script, fault=fault)


def _pinned(state: State, record: TurnRecord) -> State:
    """The line becomes a made-up detail, and the matter in hand."""
    if record.given.reading is None:
        return state
    part, acting, context = record.given.reading.main, state.seat.acting, state.seat.context
    when = context.last_time if is_of_the_past(part) else None
    pin = Exchange(shortened(part.text, LONGEST_RECALLED), record.reply, when)
    steps = tuple(
        replace(step, reply=pin.said, act=Act.ANSWER, source=Source.MADE_UP) if step.reply else step
        for step in record.steps
    )
    state = state.with_seat(
        acting=replace(acting, improvised=(*acting.improvised, pin)),
        context=replace(context, last_lines=(pin.said,), last_denied=False),
    )
    return replace(state, last_turn=replace(record, steps=steps, act=Act.ANSWER))


def _remembered(state: State) -> State:
    record, acting = state.last_turn, state.seat.acting
    if record is None or record.narrated:
        return state
    asked = record.given.reading.text if record.given.reading else ""
    latest = Exchange(shortened(asked, LONGEST_RECALLED), shortened(record.reply, LONGEST_RECALLED))
    return state.with_seat(acting=replace(acting, recent=(*acting.recent, latest)[-MOST_RECENT:]))
