"""The dialogue graph: the shipped exchanges, with those of a case laid over them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import msgspec

from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.resources.shipped import shipped
from suspect_core.talk.vocabulary import vocabulary

TOPICS = ("manners", "procedure", "pressure", "program", "chat")

# The nodes that the code knows by name.
ASIDE = "aside"  # talk on no topic that he has a reply for
LAWYER_GRANTED = "lawyer_granted"
LAWYER_REQUEST = "lawyer_request"
HOBBIES = "hobbies"
PET = "pet_subject"


@dataclass(frozen=True)
class Example:
    node: str
    text: str


@dataclass(frozen=True)
class Graph:
    nodes: Mapping[str, TalkNode]
    # The examples that may follow each node. Those of the case's own roots follow None.
    examples: Mapping[str | None, tuple[Example, ...]]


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
    added = [*(_pet_nodes(pet) if pet else ()), *his]
    nodes = dict(shipped_nodes())
    for node in added:
        nodes[node.id] = _laid_over(nodes[node.id], node) if node.id in nodes else node
    examples: dict[str | None, list[Example]] = defaultdict(list)
    for node in reversed(added):  # first, to win a tie
        examples[nodes[node.id].after] += [Example(node.id, text) for text in node.examples]
    for node in shipped_nodes().values():
        examples[node.after] += [Example(node.id, text) for text in node.examples if node.after]
    return Graph(nodes, {parent: tuple(found) for parent, found in examples.items()})


def _laid_over(old: TalkNode, new: TalkNode) -> TalkNode:
    gesture = old.gesture if new.gesture is Gesture.CHAT else new.gesture
    return replace(old, examples=old.examples + new.examples, replies=new.replies, gesture=gesture)


def _pet_nodes(pet: PetSubject) -> Iterator[TalkNode]:
    questions = vocabulary().pet_questions
    examples = tuple(question.replace("{}", pet.name) for question in questions)
    yield TalkNode(PET, examples, pet.remarks)
    yield TalkNode(HOBBIES, (), pet.remarks)
