"""Weighs a remark against all the shipped roots at once, and against questions on the story.

The nearest example alone is often wrong: "don't push me" lies next to "don't worry". So every
example votes by its likeness, with a weight that is fitted by kernel ridge regression.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from suspect_core.case.talk import PLACEHOLDER, Gesture
from suspect_core.talk.graph import shipped_nodes
from suspect_core.talk.similarity import Examples, Numbers
from suspect_core.talk.vocabulary import bare, decoys
from suspect_core.utterance import Encoder

RIDGE = 0.1


@dataclass(frozen=True)
class Vote:
    """The best node of the best gesture. Each share is near 1 if sure, and near 0 if not."""

    node: str
    node_share: float
    gesture_share: float
    story_share: float
    nearest: float  # the likeness of the nearest example, of whatever node


class Roots:
    def __init__(self, encoder: Encoder | None) -> None:
        self._nodes = [node for node in shipped_nodes().values() if node.after is None]
        columns = [*(node.examples for node in self._nodes), decoys()]
        labelled = [
            (bare(example), column)
            for column, examples in enumerate(columns)
            for example in examples
            if not PLACEHOLDER.search(example)
        ]
        self._examples = Examples([example for example, _ in labelled], encoder)
        wanted = np.eye(len(columns), dtype=np.float32)[[column for _, column in labelled]]
        self._verbatim = {example: row for (example, _), row in zip(labelled, wanted, strict=True)}
        likeness = self._examples.mutual_likeness()
        likeness[np.diag_indices_from(likeness)] += RIDGE
        self._weights = np.linalg.solve(likeness, wanted)

    def vote(self, remark: str) -> Vote:
        if remark in self._verbatim:
            return self._counted(self._verbatim[remark], nearest=1.0)
        likeness = self._examples.likeness(remark)
        return self._counted(np.einsum("i,ij", likeness, self._weights), float(likeness.max()))

    def _counted(self, votes: Numbers, nearest: float) -> Vote:
        *shares, story = votes.tolist()
        by_gesture: dict[Gesture, list[tuple[float, str]]] = defaultdict(list)
        for node, share in zip(self._nodes, shares, strict=True):
            by_gesture[node.gesture].append((share, node.id))
        total, (share, best) = max(
            (sum(share for share, _ in nodes), max(nodes)) for nodes in by_gesture.values()
        )
        return Vote(best, share, total, story, nearest)


@cache
def shipped_roots(encoder: Encoder | None) -> Roots:
    return Roots(encoder)
