"""Finds the written exchange for a remark: its intent says the kind, and its meaning which one."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from suspect_core.case.talk import PLACEHOLDER, Gesture, TalkNode
from suspect_core.case.world import World
from suspect_core.moves.reading import LOBBY, TALK, Intent, Part
from suspect_core.reader.meaning import likeness
from suspect_core.talk.graph import ASIDE, Example, Graph, shipped_nodes
from suspect_core.talk.placeholders import STAND_INS, filled, masked

# How like an example a remark must be: if it is talk anyway, and if it was read as a question.
ALIKE, SAME = 0.6, 0.85
GRAVE = 0.55  # the confidence that it takes to hold a threat, a deal or an insult against anyone
GESTURES = {
    Intent.GREET: Gesture.GREETING,
    Intent.INTRODUCE: Gesture.INTRODUCTION,
    Intent.READ_RIGHTS: Gesture.RIGHTS,
    Intent.OFFER_LAWYER: Gesture.LAWYER,
    Intent.THANK: Gesture.THANKS,
    Intent.APOLOGISE: Gesture.APOLOGY,
    Intent.OFFER_COMFORT: Gesture.OFFER,
    Intent.EMPATHISE: Gesture.EMPATHY,
    Intent.MINIMISE: Gesture.MINIMISING,
    Intent.PROMISE: Gesture.DEAL,
    Intent.THREATEN: Gesture.THREAT,
    Intent.INSULT: Gesture.INSULT,
    Intent.DEMAND: Gesture.ORDER,
    Intent.CLOSE: Gesture.CLOSING,
    Intent.TRICK: Gesture.TRICK,
    Intent.HELP: Gesture.HELP,
    Intent.STOP: Gesture.STOP,
    Intent.REPEAT: Gesture.REPEAT,
    Intent.CHAT: Gesture.CHAT,
    Intent.CITE_EVIDENCE: Gesture.BLUFF,
    **dict.fromkeys((Intent.ASK_PROGRAM, Intent.EMERGENCY), Gesture.PROGRAM),
    **dict.fromkeys((Intent.SUMMARY, Intent.ANYTHING_ELSE), Gesture.SUMMARY),
    **dict.fromkeys((Intent.DOUBT, Intent.WHICH_IS_IT), Gesture.DISBELIEF),
    **dict.fromkeys((Intent.ACKNOWLEDGE, Intent.AFFIRM, Intent.DENY), Gesture.ACKNOWLEDGEMENT),
}
_MARKS = (Gesture.THREAT, Gesture.DEAL, Gesture.INSULT, Gesture.BLUFF, Gesture.MINIMISING)
_OWN_NODES = {
    Intent.EMERGENCY: "crisis",
    Intent.ASK_PROGRAM: "program",
    Intent.CHARGE_TALK: "charge_talk",
    **dict.fromkeys(LOBBY, "lobby"),
}


def gesture_of(part: Part) -> Gesture | None:
    gesture = GESTURES.get(part.intent)
    return None if gesture in _MARKS and part.confidence < GRAVE else gesture


def written_for(part: Part, graph: Graph, last: str | None, world: World) -> TalkNode | None:
    """A child of the last exchange, or else an exchange of the case's own."""
    least = ALIKE if part.intent in TALK or part.intent is Intent.REMARK else SAME
    for parent in dict.fromkeys((last, None)):
        node, score = _nearest(part, graph.examples.get(parent, ()), world)
        if node and score >= least and _outweighs(score, part, graph.nodes[node], parent):
            return graph.nodes[node]
    return None


def shipped_for(part: Part, graph: Graph, world: World) -> TalkNode:
    if part.intent in _OWN_NODES:
        return graph.nodes[_OWN_NODES[part.intent]]
    gesture = gesture_of(part) or Gesture.CHAT
    node, score = _nearest(part, _shipped(gesture), world)
    return graph.nodes[node if node and (gesture is not Gesture.CHAT or score >= ALIKE) else ASIDE]


def idle_question(part: Part, graph: Graph, world: World) -> TalkNode | None:
    """For a question that he has no answer to, an exchange that is all but the same."""
    node, score = _nearest(part, _shipped(Gesture.CHAT), world)
    return graph.nodes[node] if node and score >= SAME else None


def warm() -> None:
    """Prepares the shipped examples now, so that no turn waits for it."""
    for gesture in Gesture:
        likeness("", [_general(example.text) for example in _shipped(gesture)])


def _outweighs(score: float, part: Part, node: TalkNode, parent: str | None) -> bool:
    """A writer's exchange wins a near tie with a shipped one, and a child wins easily."""
    gesture = gesture_of(part)
    if gesture in (None, Gesture.ACKNOWLEDGEMENT, node.gesture):
        return True
    rivals = likeness(
        part.text, [_general(each.text) for each in _shipped(gesture or Gesture.CHAT)]
    )
    return score >= max(rivals, default=0) - (0.15 if parent else 0.03)


def _nearest(part: Part, examples: Sequence[Example], world: World) -> tuple[str | None, float]:
    general, named = masked(part.text, world)
    scored: list[tuple[float, str]] = []
    for text, open_ones in ((part.text, False), (general, True)):
        usable = [each for each in examples if _suits(each, open_ones, named)]
        scores = likeness(text, [_general(each.text) for each in usable])
        scored += zip(scores, (each.node for each in usable), strict=True)
    score, node = max(scored, key=lambda pair: pair[0], default=(0.0, None))
    return node, score


def _suits(example: Example, open_ones: bool, named: Collection[str]) -> bool:
    kinds = PLACEHOLDER.findall(example.text)
    return bool(kinds) == open_ones and all(kind in named for kind in kinds)


def _general(text: str) -> str:
    return filled(text, STAND_INS)


@cache
def _shipped(gesture: Gesture) -> tuple[Example, ...]:
    roots = (n for n in shipped_nodes().values() if n.after is None and n.gesture is gesture)
    return tuple(Example(node.id, text) for node in roots for text in node.examples)
