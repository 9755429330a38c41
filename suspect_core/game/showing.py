"""Shows the suspect an item."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from suspect_core.affect.appraisal import Stimulus, feel
from suspect_core.case.document import slug
from suspect_core.case.model import Evidence
from suspect_core.deception.concession import says
from suspect_core.deception.deliberation import Deliberation
from suspect_core.deception.parts import cast
from suspect_core.deception.proof import proofs_of
from suspect_core.game.exits import binding, refuted, take_exit
from suspect_core.game.review import evidence_list
from suspect_core.moves.command import Command
from suspect_core.moves.move import Act
from suspect_core.moves.record import Play, Showing, Step, Thought, Timing
from suspect_core.reply.played import Played, narrated, spoken
from suspect_core.reply.yielding import give_way, think
from suspect_core.speech.narration import tells
from suspect_core.state.state import State
from suspect_core.talk.thread import Thread


def present(state: State, command: Command) -> Played:
    """An item that is still to be found is as unknown as one that does not exist."""
    if command.target is None:
        text = tells("which item", held=evidence_list(state))
        return narrated(state, Play.PRESENT, text, Act.CLARIFY)
    item = next((each for each in state.held if slug(each.id) == slug(command.target)), None)
    if item is None:
        text = tells("not held", held=evidence_list(state))
        return narrated(state, Play.PRESENT, text, Act.UNKNOWN)
    state = state.with_seat(thread=Thread())
    if item.id in state.shown_to(state.suspect):
        return _again(state, item)
    return _first_time(state, item)


def _first_time(state: State, item: Evidence) -> Played:
    before, shown = state.story, (*state.shown_to(state.suspect), item.id)
    if escape := take_exit(state, item):
        state = _feeling(escape[0], Stimulus.EVIDENCE)
        state = state.with_inquiry(shown={**state.inquiry.shown, state.suspect: shown})
        showing = Showing(item.id, Timing.EARLY, adapted=True, escaped=True)
        return spoken(state, [replace(escape[1], play=Play.PRESENT, showing=showing)], "")
    earlier = binding(state, [state.file.items[key] for key in shown[:-1]])
    known = proofs_of(before.dossier, earlier)
    every = proofs_of(before.dossier, [*earlier, item, *refuted(state, item.establishes)])
    completed = set(every) - set(known) - set(item.establishes)
    deliberation = think(state, None, proofs=(*item.establishes, *sorted(completed, key=str)))
    adapted = deliberation.story.cover.lies != before.cover.lies
    showing = Showing(item.id, _timing(state, item, deliberation), adapted)
    state = _feeling(state, *_stimuli(state, deliberation))
    state = state.with_inquiry(shown={**state.inquiry.shown, state.suspect: shown})
    state, step = give_way(state, deliberation)
    events = ((state.file.events[p.event], p.roles) for p in item.establishes if p.event)
    step = replace(
        step,
        play=Play.PRESENT,
        showing=showing,
        mentioned=tuple(dict.fromkeys(key for pair in events for key in cast(*pair))),
        named=tuple(key for key in step.named if key in state.case.entities),
    )
    return spoken(state, [step], "")


def _again(state: State, item: Evidence) -> Played:
    state = _feeling(state, Stimulus.REPETITION)
    step = Step(
        Play.PRESENT,
        "",
        says("seen before", state.wording_seed),
        Act.ANSWER,
        thought=Thought(state.seat.beliefs),
        showing=Showing(item.id, Timing.IDLE),
    )
    return spoken(state, [step], "")


def _feeling(state: State, *stimuli: Stimulus) -> State:
    return state.with_seat(mood=feel(state.seat.mood, state.speaker.persona, "", stimuli))


def _stimuli(state: State, deliberation: Deliberation) -> Iterator[Stimulus]:
    """Only what happens aloud moves him, so that his mood gives nothing away."""
    yield Stimulus.EVIDENCE
    if not all(claim.mistaken for claim in deliberation.retracted):
        yield Stimulus.CAUGHT
    if deliberation.story.proven.confessed > state.story.proven.confessed:
        yield Stimulus.CONFESSION


def _timing(state: State, item: Evidence, deliberation: Deliberation) -> Timing:
    if deliberation.retracted:
        return Timing.LATE
    truth = state.story.dossier.truth
    events = (state.file.events[proof.event] for proof in item.establishes if proof.event)
    spans = [event.span for event in events if truth.attends(event)]
    knows = state.story.dossier.suspect.knows
    own = (
        p
        for p in item.establishes
        if p.entity == state.suspect or p.topic in knows.get(p.entity or "", ())
    )
    facts = {(proof.entity, proof.topic) for proof in own}
    grounded = (e for e in state.case.events if not {*e.grounds}.isdisjoint(item.establishes))
    facts |= {(e.subject, e.intent) for e in grounded if e.subject == state.suspect}
    if not spans and not facts:
        return Timing.IDLE
    committed = any(
        claim.fact in facts or (claim.span and any(map(claim.span.overlaps, spans)))
        for claim in state.ledger.standing(state.suspect)
    )
    return Timing.LATE if committed else Timing.EARLY
