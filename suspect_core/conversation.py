"""What is said to the suspect, clause by clause: questions, accusations and small talk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from suspect_core.affect.appraisal import Cause, Stimulus, accuses, feel
from suspect_core.case.talk import Gesture
from suspect_core.dialogue.hear import Clause, hear
from suspect_core.dialogue.move import Act, Form, Move, SpeechAct
from suspect_core.dialogue.resolve import resolve
from suspect_core.game.commands import Command
from suspect_core.game.exhibits import alleges_proof
from suspect_core.game.quotes import answer_quote
from suspect_core.played import Played, narrated, spoken
from suspect_core.query.engine import run
from suspect_core.query.model import Query
from suspect_core.record import Play, Step, Thought
from suspect_core.response import remembered, respond, step_of, under_pressure
from suspect_core.state import State
from suspect_core.talk.matcher import Matcher
from suspect_core.talk.replies import fallback, reply
from suspect_core.talk.thread import Thread, taken_up
from suspect_core.utterance import Encoder, Utterance


class Hearing:
    """One message as he hears it, knowing only the story that he tells."""

    def __init__(self, state: State, utterance: Utterance, encoder: Encoder | None) -> None:
        offered = taken_up(utterance.text, state.seat.thread)
        self._state, self._utterance = state, Utterance(offered) if offered else utterance
        world, pet = state.story.world, state.speaker.persona.pet_subject
        self._matcher = Matcher(world, state.case.talk, state.seat.thread, encoder, pet)
        self.node = self._matcher.node
        self.clauses = hear(self._utterance, world, state.seat.context, self._matcher.match)
        self.moves = [resolve(clause, state.seat.context, world) for clause in self.clauses]

    def move(self, number: int, state: State) -> Move:
        """A later clause may refer to his answer to an earlier one."""
        if number == 0:
            return self.moves[0]
        return resolve(self.clauses[number], state.seat.context, state.story.world)

    def meant(self, number: int, move: Move, state: State) -> Query | None:
        """He understands more than he lets on: a name that he calls strange may be a secret."""
        story = state.story
        if story.proven.clean or (move.query and run(move.query, story.world).yes):
            return move.query
        if len(self._frank_clauses) != len(self.clauses):
            return move.query
        return resolve(self._frank_clauses[number], state.seat.context, story.dossier.truth).query

    def gesture(self, move: Move) -> Gesture | None:
        return self.node(move.node).gesture if move.node else None

    @cached_property
    def _frank_clauses(self) -> Sequence[Clause]:
        state = self._state
        return hear(self._utterance, state.story.dossier.truth, state.seat.context, lambda _: None)


def converse(state: State, command: Command, encoder: Encoder | None) -> Played:
    hearing, heard = Hearing(state, command.utterance, encoder), command.words
    last = state.last_turn
    if last and last.narrated and any(_asks_again(hearing, move) for move in hearing.moves):
        return narrated(state, Play.REVIEW, last.reply)
    mood = feel(state.seat.mood, state.speaker.persona, heard, _causes(hearing))
    state, steps = state.with_seat(mood=mood), []
    for number in range(len(hearing.clauses)):
        before, move = state, hearing.move(number, state)
        if number == 0 and command.play is Play.QUOTE and move.query:
            meant = hearing.meant(number, move, state)
            state, step = answer_quote(state, move, meant, alone=len(hearing.clauses) == 1)
        else:
            state, step = _reply_to(state, hearing, number, move)
        steps.append(_described(step, move, hearing.gesture(move), before))
    return spoken(state, steps, heard)


def _reply_to(state: State, hearing: Hearing, number: int, move: Move) -> tuple[State, Step]:
    thought = Thought(state.seat.beliefs)
    if _asks_again(hearing, move) and (last := state.last_turn):
        words = " ".join(step.reply for step in last.steps if not step.narrated)
        act = Act.ANSWER if last.act is Act.CONCEDE else last.act
        return state, Step(Play.SAY, "", words, act, thought=thought)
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


def _asks_again(hearing: Hearing, move: Move) -> bool:
    return move.act is SpeechAct.REPEAT or hearing.gesture(move) is Gesture.REPEAT


def _causes(hearing: Hearing) -> Iterator[Cause]:
    for move in hearing.moves:
        if gesture := hearing.gesture(move):
            yield gesture
        elif alleges_proof(move.text):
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
        bluff=gesture is Gesture.BLUFF or (gesture is None and alleges_proof(move.text)),
        strange=move.strange,
        mentioned=tuple(key for key in move.mentions if key in known),
        named=tuple(key for key in step.named if key in known),
    )
