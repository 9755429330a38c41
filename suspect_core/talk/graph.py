"""The dialogue graph: the shipped exchanges, with those of a case laid over them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import msgspec

from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.shipped import shipped
from suspect_core.talk.vocabulary import vocabulary

TOPICS = ("manners", "procedure", "pressure", "program", "chat")
HOBBIES = "hobbies"  # the node that a pet subject takes over


@dataclass(frozen=True)
class Graph:
    nodes: Mapping[str, TalkNode]
    # The ids of the nodes that may follow each node; the roots follow None.
    following: Mapping[str | None, frozenset[str]]
    added: tuple[tuple[str, str], ...] = ()  # node and example, for those that are not shipped


def flattened(nodes: Iterable[TalkNode]) -> Iterator[TalkNode]:
    """Every node of the trees, each naming its parent in `after`."""
    for node in nodes:
        yield replace(node, children=())
        yield from flattened(replace(child, after=node.id) for child in node.children)


@cache
def shipped_nodes() -> Mapping[str, TalkNode]:
    trees = [tree for topic in TOPICS for tree in shipped(f"talk/topics/{topic}.yml")]
    return {node.id: node for node in flattened(msgspec.convert(trees, list[TalkNode]))}


@lru_cache(64)
def graph_for(authored: tuple[TalkNode, ...], suspect: str, pet: PetSubject | None) -> Graph:
    """One suspect's graph. A node with a known id adds its examples and replaces the replies."""
    # His own nodes come last, so that they replace those written for everybody.
    his = sorted(
        (node for node in flattened(authored) if node.suspect in (None, suspect)),
        key=lambda node: node.suspect is not None,
    )
    extra = [*([_pet_node(pet)] if pet else []), *his]
    nodes = dict(shipped_nodes())
    for node in extra:
        nodes[node.id] = _laid_over(nodes[node.id], node) if node.id in nodes else node
    following = defaultdict(set)
    for node in nodes.values():
        following[node.after].add(node.id)
    return Graph(
        nodes,
        {parent: frozenset(ids) for parent, ids in following.items()},
        tuple((node.id, example) for node in extra for example in node.examples),
    )


def _laid_over(old: TalkNode, new: TalkNode) -> TalkNode:
    return replace(
        old,
        examples=old.examples + new.examples,
        replies=new.replies or old.replies,
        gesture=old.gesture if new.gesture is Gesture.CHAT else new.gesture,
    )


def _pet_node(pet: PetSubject) -> TalkNode:
    questions = vocabulary().pet_questions
    examples = [question.replace("{}", pet.name) for question in questions]
    examples += [question.replace("{}", word) for word in pet.words for question in questions[:2]]
    return TalkNode(HOBBIES, tuple(examples), pet.remarks)
