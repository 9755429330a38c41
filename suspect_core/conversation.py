"""What is said to the suspect, clause by clause: questions, accusations and small talk."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.affect.appraisal import Cause, Stimulus, accuses, feel
from suspect_core.case.talk import Gesture
from suspect_core.dialogue.move import Act, Form, Move, SpeechAct
from suspect_core.game.command import Command
from suspect_core.game.exhibits import claims_proof
from suspect_core.game.quotes import answer_quote
from suspect_core.hearing import Hearing
from suspect_core.played import Played, narrated, spoken
from suspect_core.query.model import Focus
from suspect_core.record import Play, Step, Thought
from suspect_core.response import remembered, respond, step_of, under_pressure
from suspect_core.state import State
from suspect_core.talk.replies import fallback, reply
from suspect_core.talk.thread import Thread
from suspect_core.utterance import Encoder


def converse(state: State, command: Command, encoder: Encoder | None) -> Played:
    hearing, heard = Hearing(state, command.utterance, encoder), command.words
    last = state.last_turn
    if last and last.narrated and any(_asks_again(hearing, move) for move in hearing.moves):
        return narrated(state, Play.REVIEW, last.reply)
    mood = feel(state.seat.mood, state.speaker.persona, heard, _causes(hearing))
    state, steps, readings = state.with_seat(mood=mood), [], []
    for number, clause in enumerate(hearing.clauses):
        before, move = state, hearing.move(number, state)
        verifies = move.query is not None and move.query.focus in (Focus.VERIFY, Focus.FACT)
        if number == 0 and command.play is Play.QUOTE and verifies:
            meant = hearing.meant(number, move, state)
            alone = len(hearing.clauses) == 1 and not command.leads_on
            state, step = answer_quote(state, move, meant, alone)
        else:
            state, step = _reply_to(state, hearing, number, move)
        steps.append(_described(step, move, hearing.gesture(move), before))
        readings.append((clause, move))
    return replace(spoken(state, steps, heard), readings=tuple(readings))


def _reply_to(state: State, hearing: Hearing, number: int, move: Move) -> tuple[State, Step]:
    thought = Thought(state.seat.beliefs)
    if _asks_again(hearing, move) and (last := state.last_turn):
        words = " ".join(_substance(step) for step in last.steps if not step.narrated)
        act = Act.ANSWER if last.act is Act.CONCEDE else last.act
        claims, lie = tuple(c for s in last.steps for c in s.claims), any(s.lie for s in last.steps)
        return state, Step(Play.SAY, "", words, act, thought=thought, claims=claims, lie=lie)
    if move.act not in (SpeechAct.TALK, SpeechAct.UNCLEAR):
        return respond(state.with_seat(thread=Thread()), move, hearing.meant(number, move, state))
    state, coerced = under_pressure(state, move, None)
    if coerced:
        return state, coerced
    world, speaker = state.story.world, state.speaker
    if move.node:
        said, thread = reply(hearing.node(move.node), move.text, world, speaker)
    else:
        said, thread = fallback(world, speaker, state.seat.thread, move.strange, move.text)
    return remembered(state.with_seat(thread=thread), move, None, said), step_of(said, thought)


def _substance(step: Step) -> str:
    """Of a concession he repeats the new story, and not the show of being caught."""
    if step.act is not Act.CONCEDE or step.admissions or not step.claims:
        return step.reply
    return " ".join(claim.text for claim in step.claims)


def _asks_again(hearing: Hearing, move: Move) -> bool:
    return move.act is SpeechAct.REPEAT or hearing.gesture(move) is Gesture.REPEAT


def _causes(hearing: Hearing) -> Iterator[Cause]:
    for move in hearing.moves:
        if gesture := hearing.gesture(move):
            yield gesture
        elif claims_proof(move.text):
            yield Gesture.BLUFF
        if move.form is Form.OPEN:
            yield Stimulus.OPEN_QUESTION


def _described(step: Step, move: Move, gesture: Gesture | None, state: State) -> Step:
    """Adds the interviewer's side to the record of a reply."""
    known = state.case.entities
    return replace(
        step,
        text=move.text,
        speech_act=move.act,
        form=move.form,
        query=move.query,
        node=move.node,
        gesture=gesture.value if gesture else None,
        accusation=accuses(move.text),
        bluff=gesture is Gesture.BLUFF or (gesture is None and claims_proof(move.text)),
        strange=move.strange,
        mentioned=tuple(key for key in move.mentions if key in known),
        named=tuple(key for key in step.named if key in known),
    )
