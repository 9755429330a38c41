"""Finds the node of the dialogue graph that a remark belongs to."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from suspect_core.affect.abuse import insults
from suspect_core.affect.sentences import contains, words
from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.case.world import World
from suspect_core.talk.graph import ASIDE, INSULT, PET, graph_for
from suspect_core.talk.nearest import index_of
from suspect_core.talk.placeholders import masked
from suspect_core.talk.roots import Vote, shipped_roots
from suspect_core.talk.thread import Thread
from suspect_core.talk.vocabulary import bare
from suspect_core.utterance import Encoder

CERTAIN = 0.8
LIKELY = 0.6
DOUBTFUL = 0.45  # anything less is no match

# The scores, and the two measures that are turned into them.
_SCORES = (0.0, DOUBTFUL, LIKELY, CERTAIN, 1.0)
_LEADS = (0.0, 0.2, 0.38, 0.65, 1.0)  # of a gesture's share of the vote over the story's
_LIKENESSES = (0.0, 0.36, 0.42, 0.75, 1.0)  # to one example

_LESS_THAN_INSULT = (Gesture.CHAT, Gesture.GREETING, Gesture.DISBELIEF, Gesture.ORDER)

CLEAR_GESTURE = 0.28  # a smaller lead is too little to hold a threat or a deal against a trainee
CLEAR_TOPIC = 0.25  # with a smaller share, chat gets a reply that names no topic
CHILD_LEAD = 0.15  # a root's example must be nearer than a child's by this much
AUTHORED_LEAD = 0.03  # a writer's example wins a near tie with a shipped one


@dataclass(frozen=True)
class Match:
    node: str
    score: float  # from DOUBTFUL to 1
    gesture: Gesture


class Matcher:
    """Tries the children of the last node, then the case's own roots, then the shipped ones."""

    def __init__(
        self,
        world: World,
        nodes: tuple[TalkNode, ...] = (),
        thread: Thread | None = None,
        encoder: Encoder | None = None,
        pet: PetSubject | None = None,
    ) -> None:
        self._world = world
        self._himself = world.entities[world.suspect]
        self._graph = graph_for(nodes, world.suspect, pet)
        self._last = thread.node if thread else None
        self._encoder = encoder
        self._pet_words = (pet.name, *pet.words) if pet else ()

    def node(self, node_id: str) -> TalkNode:
        return self._graph.nodes[node_id]

    def match(self, text: str) -> Match | None:
        """None if nothing fits, or if the remark is more like a question on the story."""
        remark = bare(text, {*words(self._himself.name), *words(self._himself.speech)})
        if not remark:
            return None
        vote = shipped_roots(self._encoder).vote(remark)
        node, score = (
            (self._last and self._nearest(remark, self._last, vote.nearest - CHILD_LEAD))
            or self._nearest(remark, None, vote.nearest - AUTHORED_LEAD)
            or self._voted(remark, vote)
        )
        if score < DOUBTFUL:
            return None
        if node in self._himself.facts:  # what the case says of his hobbies comes first
            score = DOUBTFUL
        return Match(node, round(score, 3), self.node(node).gesture)

    def _nearest(self, remark: str, parent: str | None, rival: float) -> tuple[str, float] | None:
        """The best of the examples that have no vote, unless one that has is nearer."""
        if parent not in self._graph.examples:
            return None
        general, named = masked(remark, self._world)
        index = index_of(self._graph.examples[parent], self._encoder)
        node, likeness = index.nearest(remark, general, named.keys())
        score = float(np.interp(likeness, _LIKENESSES, _SCORES))
        return (node, score) if node and likeness >= rival and score >= DOUBTFUL else None

    def _voted(self, remark: str, vote: Vote) -> tuple[str, float]:
        lead = vote.gesture_share - max(0.0, vote.story_share)
        score = float(np.interp(lead, _LEADS, _SCORES))
        gesture = self.node(vote.node).gesture
        chat = gesture is Gesture.CHAT
        if insults(remark) and (gesture in _LESS_THAN_INSULT or lead < CLEAR_GESTURE):
            return INSULT, max(score, LIKELY if lead > 0 else DOUBTFUL)
        if chat and any(contains(remark, word) for word in self._pet_words):
            return PET, score
        if lead < CLEAR_GESTURE or (chat and vote.node_share < CLEAR_TOPIC):
            # What names something of the case is no idle talk, however oddly it is put.
            return ASIDE, 0.0 if masked(remark, self._world)[1] else score
        return vote.node, score


def warm(encoder: Encoder | None) -> None:
    """Prepares the shipped examples now, so that the first turn does not wait for it."""
    shipped_roots(encoder)
