"""Hands the interviewer's words to the language, with the story that he tells as its World."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from suspect_core.case.talk import Gesture
from suspect_core.dialogue.hear import Clause, hear
from suspect_core.dialogue.move import Move
from suspect_core.dialogue.resolve import resolve
from suspect_core.query.engine import run
from suspect_core.query.model import Query
from suspect_core.state import State
from suspect_core.talk.matcher import Matcher
from suspect_core.talk.thread import taken_up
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
        plain = move.gist.sense == "be" and not move.strange
        if story.proven.clean or plain or (move.query and run(move.query, story.world).yes):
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


def move_for(question: str, state: State) -> Move:
    """The move that a question of the game's own wording would make."""
    world, context = state.story.world, state.seat.context
    return resolve(hear(Utterance(question), world, context, lambda _: None)[0], context, world)
