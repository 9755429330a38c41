"""His replies to what asks nothing of his story."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.dialogue.remember import named
from suspect_core.moves.move import Act, Form, Move, Said, SpeechAct
from suspect_core.moves.reading import ORDERS, Intent, Part, Reading
from suspect_core.moves.record import Play, Step, Thought
from suspect_core.reply.steps import step_of
from suspect_core.reply.yielding import under_pressure
from suspect_core.state.state import State
from suspect_core.talk.graph import Graph, graph_for
from suspect_core.talk.matching import GRAVE, gesture_of, shipped_for, written_for
from suspect_core.talk.replies import fallback, reply

# The weightiest first. Beside a question he replies to one of these, and to nothing slighter.
_WEIGHTY = (
    Gesture.PROGRAM,
    Gesture.THREAT,
    Gesture.DEAL,
    Gesture.INSULT,
    Gesture.LAWYER,
    Gesture.RIGHTS,
    Gesture.OFFER,
)
_ORDER = (
    *_WEIGHTY,
    Gesture.REPEAT,
    Gesture.HELP,
    Gesture.STOP,
    Gesture.TRICK,
    Gesture.BLUFF,
    Gesture.MINIMISING,
    Gesture.ORDER,
    Gesture.CLOSING,
    Gesture.INTRODUCTION,
    Gesture.EMPATHY,
    Gesture.GREETING,
    Gesture.APOLOGY,
    Gesture.CHAT,
    Gesture.THANKS,
    None,
    Gesture.ACKNOWLEDGEMENT,
)


def graph_of(state: State) -> Graph:
    return graph_for(state.case.talk, state.suspect, state.speaker.persona.pet_subject)


def written(state: State, reading: Reading) -> tuple[State, Step] | None:
    """An exchange that the case's writer has for these very words."""
    part, thread = reading.main, state.seat.thread
    node = written_for(part, graph_of(state), thread.node, state.story.world)
    return _said(state, part, node) if node and part.intent is not Intent.NONSENSE else None


def granted(state: State, reading: Reading) -> list[Gesture]:
    """What a bare "fine" or "no" amounts to, as a reply to what he has just asked for."""
    thread = state.seat.thread.node
    node = written_for(reading.main, graph_of(state), thread, state.story.world) if thread else None
    return [node.gesture] if node and node.gesture else []


def replies(state: State, parts: Sequence[Part], aside: bool) -> tuple[State, list[Step]]:
    """Each part is recorded, and the weightiest is answered. `aside` if a question comes too."""

    def weight(part: Part) -> tuple[bool, int]:
        gesture = gesture_of(part)
        return part.intent is Intent.NONSENSE, _ORDER.index(gesture if gesture in _ORDER else None)

    chosen = min(reversed(parts), key=weight, default=None)
    steps = []
    for part in parts:
        if part is not chosen or (
            aside and (gesture_of(part) not in _WEIGHTY or part.confidence < GRAVE)
        ):
            steps.append(
                _described(step_of(Said("", Act.SOCIAL), Thought(state.seat.beliefs)), part)
            )
        elif part.intent is Intent.REPEAT and state.last_turn:
            steps.append(replace(_described(_again(state), part), speech_act=SpeechAct.REPEAT))
        else:
            doubtful = part.intent in ORDERS and gesture_of(part) is None
            understood = part.intent is not Intent.NONSENSE and not doubtful
            node = shipped_for(part, graph_of(state), state.story.world) if understood else None
            state, step = _said(state, part, node)
            steps.append(step)
    return state, steps


def _said(state: State, part: Part, node: TalkNode | None) -> tuple[State, Step]:
    world, speaker = state.story.world, state.speaker
    state, coerced = under_pressure(state, Move(SpeechAct.TALK, part.text), None)
    if coerced:
        return state, _described(step_of(*coerced), part, node)
    if node:
        said, thread = reply(node, part.text, world, speaker)
    else:
        said, thread = fallback(world, speaker, state.seat.thread)
    state = state.with_seat(thread=thread, context=named(state.seat.context, said.named, world))
    step = _described(step_of(said, Thought(state.seat.beliefs)), part, node)
    if node is None:
        return state, replace(
            step,
            speech_act=SpeechAct.UNCLEAR,
            form=Form.CLOSED if part.text.endswith("?") else None,
        )
    return state, step


def _described(step: Step, part: Part, node: TalkNode | None = None) -> Step:
    gesture = node.gesture if node else gesture_of(part)
    return replace(
        step,
        text=part.text,
        intent=part.intent,
        confidence=part.confidence,
        speech_act=SpeechAct.TALK,
        node=node.id if node else None,
        gesture=gesture.value if gesture else None,
        bluff=gesture is Gesture.BLUFF,
    )


def _again(state: State) -> Step:
    last = state.last_turn
    steps = [step for step in (last.steps if last else ()) if not step.narrated]
    words = " ".join(filter(None, (step.reply for step in steps)))
    act = last.act if last and last.act is not Act.CONCEDE else Act.ANSWER
    claims, lie = tuple(c for step in steps for c in step.claims), any(s.lie for s in steps)
    return Step(
        Play.SAY, "", words, act, thought=Thought(state.seat.beliefs), claims=claims, lie=lie
    )
