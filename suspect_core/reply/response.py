"""His response to one move on the story, or to one item: deliberated, worded and pinned."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from suspect_core.affect.compliance import comply
from suspect_core.affect.speaker import Line
from suspect_core.case.model import Proof
from suspect_core.deception.claims import secrets_behind, tellings, verdict
from suspect_core.deception.concession import concede
from suspect_core.deception.cover import PROP
from suspect_core.deception.deliberation import Deliberation, deliberate
from suspect_core.deception.layers import LAYERS
from suspect_core.deception.ledger import Claim
from suspect_core.dialogue.answer import answer as find_answer
from suspect_core.dialogue.follow_ups import completed
from suspect_core.dialogue.plain import plain
from suspect_core.dialogue.question import Question, linked
from suspect_core.dialogue.remember import after, remember
from suspect_core.dialogue.search.moves import move_of
from suspect_core.english.sentences import sentences
from suspect_core.moves.move import Act, Move, Said, Source
from suspect_core.moves.reading import FoundTime, Intent, Part, Slot, Topic
from suspect_core.moves.record import Admission, Goal, Play, Statement, Step, Strategy, Thought
from suspect_core.moves.settings import Mode
from suspect_core.query.engine import run
from suspect_core.query.model import Answer, Focus, Query
from suspect_core.reply.minds import mind_of
from suspect_core.state.state import State
from suspect_core.talk.graph import Graph, graph_for
from suspect_core.talk.matching import gesture_of, idle_question
from suspect_core.talk.replies import reply
from suspect_core.talk.thread import Thread

_EVASIONS = {
    Strategy.REFUSE: (Line.REFUSE, Act.REFUSE),
    Strategy.FORGET: (Line.FORGET, Act.UNKNOWN),
}


@dataclass(frozen=True)
class Response:
    state: State
    step: Step
    question: Question
    move: Move
    said: Said


def think(
    state: State, move: Move | None, meant: Query | None = None, proofs: Iterable[Proof] = ()
) -> Deliberation:
    thought = Thought(state.seat.beliefs)
    start = Deliberation(
        state.story, state.ledger, state.speaker, state.settings, thought, move, meant, (*proofs,)
    )
    return deliberate(start, LAYERS[state.settings.mode])


def respond(
    state: State, part: Part, times: Sequence[FoundTime] = (), in_full: bool = False
) -> Response:
    """To one part of a message. `in_full` where a bare no would not say what it denies."""
    mind = replace(mind_of(state), in_full=in_full)
    if mind.context.last_time is None and part.said(Slot.TIME) and state.file.crime_times:
        # Until another is named, "that night" and "at eleven" are about the day of the crime.
        mind = replace(mind, context=replace(mind.context, last_time=state.file.crime_times[0]))
    world, context = mind.world, mind.context
    question = linked(completed(plain(part), context, world), context, world, times)
    move = move_of(question, mind.crime, context, world)
    meant = _meant(state, question, move, times)
    deliberation, state = think(state, move, meant), state.with_seat(thread=Thread())
    thought, found = deliberation.thought, deliberation.answer
    if deliberation.retracted or deliberation.story.differs_from(state.story):
        state, step = give_way(state, deliberation)
        return Response(
            state, _described(step, part, move), question, move, Said(step.reply, step.act)
        )
    state, coerced = under_pressure(_with_story(state, deliberation), move, found)
    withheld = thought.goal is Goal.END_INTERVIEW or question.topic is Topic.NONE
    if thought.strategy in _EVASIONS and withheld and part.intent is not Intent.DOUBT:
        line, act = _EVASIONS[thought.strategy]
        said = Said(state.speaker.line(line), act, source=Source.STANCE)
    elif coerced:
        said, thought = coerced
    else:
        said = find_answer(question, move, found, mind)
    node = None
    if said.source is Source.NOTHING and not question.entities:
        node = idle_question(part, graph_of(state), world)
    if node:
        said, thread = reply(node, part.text, world, state.speaker)
        state = state.with_seat(thread=thread)
    query = move.query if said.source is Source.STORY else None
    claims = [
        verdict(said, move, found, meant, state.story),
        *tellings(said, query, state.story, state.ledger),
    ]
    state, step = _pinned(state, filter(None, claims), step_of(said, thought))
    if said.facts and step.lie:
        step = replace(
            step, thought=replace(thought, goal=Goal.KEEP_SECRET, strategy=Strategy.ALTER)
        )
    state = state.with_seat(context=remember(context, question, move, said, world))
    step = replace(_described(step, part, move), node=node and node.id)
    return Response(state, step, question, move, said)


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


def graph_of(state: State) -> Graph:
    return graph_for(state.case.talk, state.suspect, state.speaker.persona.pet_subject)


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
        last_reasons=tuple(reason for reason in event.reasons if reason in said.text),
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


def _described(step: Step, part: Part, move: Move) -> Step:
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
    return state, replace(
        step, claims=statements, lie=step.lie or any(claim.lie for claim in entered)
    )


def _statement(state: State, claim: Claim) -> Statement:
    hidden = secrets_behind(claim, state.story) if claim.lie else ()
    return Statement(claim.id, claim.text, claim.span, claim.lie, tuple(e.id for e in hidden))
