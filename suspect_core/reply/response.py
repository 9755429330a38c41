"""His response to one part of a message: linked, deliberated, answered and pinned."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from suspect_core.affect.speaker import Line
from suspect_core.deception.claims import tellings, verdict
from suspect_core.dialogue.answer import answer as find_answer
from suspect_core.dialogue.follow_ups import completed
from suspect_core.dialogue.mind import Mind
from suspect_core.dialogue.plain.form import plain
from suspect_core.dialogue.question import Question, linked
from suspect_core.dialogue.remember import briefed, noted, remember
from suspect_core.dialogue.search.moves import move_of
from suspect_core.moves.move import Act, Move, Said, Source
from suspect_core.moves.reading import FoundTime, Intent, Part, Slot, Topic
from suspect_core.moves.record import Goal, Step, Strategy, Thought
from suspect_core.query.engine import run
from suspect_core.query.model import Focus, Query
from suspect_core.reply.minds import mind_of
from suspect_core.reply.small_talk import graph_of
from suspect_core.reply.steps import described, pinned, step_of
from suspect_core.reply.yielding import give_way, think, under_pressure, with_story
from suspect_core.state.state import State
from suspect_core.talk.matching import idle_question
from suspect_core.talk.replies import reply
from suspect_core.talk.thread import Thread

_EVASIONS = {
    Strategy.REFUSE: (Line.REFUSE, Act.REFUSE),
    Strategy.FORGET: (Line.FORGET, Act.UNKNOWN),
}


@dataclass(frozen=True)
class Asked:
    """A part as he understands it, knowing only the story that he tells."""

    part: Part  # as it was said
    question: Question
    move: Move
    mind: Mind
    times: Sequence[FoundTime]


@dataclass(frozen=True)
class Response:
    state: State
    step: Step
    said: Said


def understood(state: State, part: Part, times: Sequence[FoundTime]) -> Asked:
    mind, crime_times = mind_of(state), state.file.crime_times
    if mind.context.last_time is None and part.said(Slot.TIME) and crime_times:
        # Until another is named, "that night" and "at eleven" are about the day of the crime.
        mind = replace(mind, context=replace(mind.context, last_time=crime_times[0]))
    world, context = mind.world, briefed(mind.context, mind.heard, mind.world)
    question = linked(completed(plain(part), context, world), context, world, times)
    return Asked(part, question, move_of(question, mind.crime, context, world), mind, times)


def respond(state: State, asked: Asked, in_full: bool = False) -> Response:
    """`in_full` where a bare no would not say what it denies."""
    part, question, move = asked.part, asked.question, asked.move
    mind, meant = replace(asked.mind, in_full=in_full), _meant(state, question, move, asked.times)
    deliberation, state = think(state, move, meant), state.with_seat(thread=Thread())
    thought, found = deliberation.thought, deliberation.answer
    if deliberation.retracted or deliberation.story.differs_from(state.story):
        state, step = give_way(state, deliberation)
        return Response(state, described(step, part, move), Said(step.reply, step.act))
    state, coerced = under_pressure(with_story(state, deliberation), move, found)
    evaded = _evasion(state, thought, question)
    said, thought = coerced or (evaded or find_answer(question, move, found, mind), thought)
    node = None
    if said.source is Source.NOTHING and not question.entities:
        node = idle_question(part, graph_of(state), mind.world)
    if node:
        said, thread = reply(node, part.text, mind.world, state.speaker)
        state = state.with_seat(thread=thread)
    query = move.query if said.source is Source.STORY else None
    claims = [verdict(said, move, found, meant, state.story)]
    claims += tellings(said, query, state.story, state.ledger)
    state, step = pinned(state, filter(None, claims), step_of(said, thought))
    if said.facts and step.lie:
        step = replace(
            step, thought=replace(thought, goal=Goal.KEEP_SECRET, strategy=Strategy.ALTER)
        )
    state = state.with_seat(context=remember(mind.context, question, move, said, mind.world))
    return Response(
        state, replace(described(step, part, move), node=node.id if node else None), said
    )


def passed(state: State, asked: Asked) -> Response:
    """He lets it go by. Nothing is pinned, but what follows may refer to it."""
    world, query, silence = state.story.world, asked.move.query, Said("", Act.SOCIAL)
    events = run(query, world).events if query else ()
    state = state.with_seat(context=noted(state.seat.context, asked.question, events, world))
    step = described(step_of(silence, Thought(state.seat.beliefs)), asked.part, asked.move)
    return Response(state, step, silence)


def _evasion(state: State, thought: Thought, question: Question) -> Said | None:
    """A part that he withholds is no reason to dodge a question on something else."""
    direct = question.topic is Topic.NONE and question.intent is not Intent.DOUBT
    if thought.strategy not in _EVASIONS or not (direct or thought.goal is Goal.END_INTERVIEW):
        return None
    line, act = _EVASIONS[thought.strategy]
    return Said(state.speaker.line(line), act, source=Source.STANCE)


def _meant(
    state: State, question: Question, move: Move, times: Sequence[FoundTime]
) -> Query | None:
    """The query as it applies to the truth: a name that he calls strange may be a secret."""
    story, context = state.story, state.seat.context
    simple = move.gist.sense == "be" and not move.strange and not move.accusing
    if story.proven.clean or simple or (move.query and run(move.query, story.world).yes):
        return move.query
    truth = story.dossier.truth
    frank = linked(question.part, context, truth, times)
    if (
        question.strangers
        and frank.entities
        and (question.sense == "know" or question.intent is Intent.ASK_ABOUT)
    ):
        return Query(Focus.FACT, about=frank.entities[0])
    return move_of(frank, next(iter(story.dossier.charges), None), context, truth).query
