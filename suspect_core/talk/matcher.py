"""Finds the node of the dialogue graph that a remark belongs to."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from suspect_core.affect.abuse import insults
from suspect_core.affect.sentences import contains, words
from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import PLACEHOLDER, Gesture, TalkNode
from suspect_core.case.world import World
from suspect_core.talk.graph import graph_for, shipped_nodes
from suspect_core.talk.placeholders import STAND_INS, filled, masked
from suspect_core.talk.similarity import Examples, Scores
from suspect_core.talk.thread import Thread
from suspect_core.talk.vocabulary import bare, vocabulary
from suspect_core.utterance import Encoder

CERTAIN = 0.8
LIKELY = 0.6
DOUBTFUL = 0.45  # anything less is no match
UNRELATED = 0.3
SUPPORT = 1.0
VERBATIM = 0.97
PAST_PENALTY = 0.2
CHILD_LEAD = 0.15  # a root must beat a child by this much
CLEAR_OF_STORY = 0.15  # a smaller lead over the best decoy lowers the score
AUTHORED_LEAD = 0.03  # a writer's example wins a near tie with a shipped one
STORY = ""  # the decoys' node
INSULT = "insult"


@dataclass(frozen=True)
class Match:
    node: str
    score: float  # from DOUBTFUL to 1
    gesture: Gesture


class Matcher:
    """Tries the children of the last node, and then the roots."""

    def __init__(
        self,
        world: World,
        nodes: tuple[TalkNode, ...] = (),
        thread: Thread | None = None,
        encoder: Encoder | None = None,
        pet: PetSubject | None = None,
    ) -> None:
        self._world = world
        self._graph = graph_for(nodes, world.suspect, pet)
        self._last = thread.node if thread else None
        self._encoder = encoder

    def node(self, node_id: str) -> TalkNode:
        return self._graph.nodes[node_id]

    def match(self, text: str) -> Match | None:
        """None if nothing fits, or if the remark is more like a question on the story."""
        himself = self._world.entities[self._world.suspect]
        remark = bare(text, {*words(himself.name), *words(himself.speech)})
        if not remark:
            return None
        scores = self._scores(remark)
        node, score = self._best(scores, None)
        if self._last is not None:
            child, child_score = self._best(scores, self._last)
            if child_score >= max(LIKELY, score - CHILD_LEAD):
                node, score = child, child_score
        story = scores.get(STORY, 0.0)
        if insults(text) and max(score, story) < LIKELY:
            node, score, story = INSULT, LIKELY, 0.0
        if score < story:
            return None
        if score < VERBATIM:
            score -= max(0.0, CLEAR_OF_STORY - (score - story))
            score -= PAST_PENALTY * any(contains(remark, p) for p in vocabulary().asks_of_the_past)
        if score < DOUBTFUL:
            return None
        return Match(node, round(min(score, 1.0), 3), self.node(node).gesture)

    def _scores(self, remark: str) -> dict[str, float]:
        """The score of each node's best example."""
        general, named = masked(remark, self._world)
        scores = _shipped_index(self._encoder).scores(remark, general, named.keys())
        if self._graph.added:
            added = _added_index(self._graph.added, self._encoder)
            for node, score in added.scores(remark, general, named.keys()).items():
                scores[node] = max(scores.get(node, 0.0), score + AUTHORED_LEAD)
        return scores

    def _best(self, scores: dict[str, float], parent: str | None) -> tuple[str, float]:
        candidates = self._graph.following.get(parent, ())
        score, node = max(((scores.get(n, 0.0), n) for n in candidates), default=(0.0, STORY))
        return node, score


def warm(encoder: Encoder | None) -> None:
    """Encodes the shipped examples now, so that the first turn does not wait for it."""
    _shipped_index(encoder)


class _Index:
    """Examples with their nodes. Those with a placeholder need an entity of its kind."""

    def __init__(self, examples: Iterable[tuple[str, str]], encoder: Encoder | None) -> None:
        pairs = list(examples)
        plain = [(node, text) for node, text in pairs if not PLACEHOLDER.search(text)]
        general = [(node, text) for node, text in pairs if PLACEHOLDER.search(text)]
        self._plain_nodes = [node for node, _ in plain]
        self._plain = Examples([bare(text) for _, text in plain], encoder)
        self._general_nodes = [node for node, _ in general]
        self._general = Examples([bare(filled(text, STAND_INS)) for _, text in general], encoder)
        self._needs = [set(PLACEHOLDER.findall(text)) for _, text in general]

    def scores(self, remark: str, general: str, kinds: Collection[str]) -> dict[str, float]:
        best: dict[str, float] = {}
        _keep_best(best, self._plain_nodes, self._plain.scores(remark))
        fits = np.array([needs.issubset(kinds) for needs in self._needs])
        # Most messages name an entity, so spelling decides if a second encoding is worth its time.
        if fits.any() and (self._general.by_spelling(general) * fits).max() >= LIKELY:
            _keep_best(best, self._general_nodes, self._general.scores(general) * fits)
        return best


def _keep_best(best: dict[str, float], nodes: list[str], scores: Scores) -> None:
    """A node scores as its best example, a little more if its next best agree."""
    near = defaultdict(list)
    for row in np.flatnonzero(scores >= UNRELATED):
        near[nodes[row]].append(float(scores[row]))
    for node, found in near.items():
        first, second, third, *_ = sorted([*found, UNRELATED, UNRELATED], reverse=True)
        support = (second + third) / 2 - DOUBTFUL
        best[node] = max(best.get(node, 0.0), first + (1 - first) * SUPPORT * support)


@cache
def _shipped_index(encoder: Encoder | None) -> _Index:
    examples = [(node.id, text) for node in shipped_nodes().values() for text in node.examples]
    return _Index([*examples, *((STORY, decoy) for decoy in vocabulary().decoys)], encoder)


@lru_cache(64)
def _added_index(examples: tuple[tuple[str, str], ...], encoder: Encoder | None) -> _Index:
    return _Index(examples, encoder)
