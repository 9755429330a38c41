"""Groups unanswered remarks by likeness into writing tasks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from suspect_app.gaps.misses import Miss, bare
from suspect_app.gaps.tasks import Task
from suspect_core.case.model import Case
from suspect_core.case.world import truth
from suspect_core.reader.meaning import likeness
from suspect_core.reader.read import read
from suspect_core.talk.graph import flattened, graph_for
from suspect_core.talk.matching import written_for

ALIKE = 0.55
MOST_EXAMPLES = 10


def tasks_for(case: Case, misses: Sequence[Miss]) -> Iterator[Task]:
    """Leaves out what the case has learnt to answer since."""
    authored = {node.id for node in flattened(case.talk)}
    for suspect in case.suspects:
        world, graph = truth(case, suspect.id), graph_for(case.talk, suspect.id, None)
        by_wording = defaultdict(list)
        for miss in misses:
            if miss.suspect == suspect.id:
                by_wording[bare(miss.text)].append(miss)
        for wording, (first, *_) in list(by_wording.items()) if authored else ():
            node = written_for(read(first.text).main, graph, first.after, world)
            if node and node.id in authored:
                del by_wording[wording]
        persona = f"{case.entities[suspect.id].speech}. {suspect.persona.description}"
        for group in _groups(by_wording):
            yield _task(case.id, persona, group)


def _groups(by_wording: dict[str, list[Miss]]) -> Iterator[list[Miss]]:
    """The commonest wording left takes those that are like it, so no group drifts."""
    left = sorted(by_wording, key=lambda wording: -len(by_wording[wording]))
    while left:
        first, *others = left
        scores = dict(zip(others, likeness(first, others), strict=True))
        left = [other for other in others if scores[other] < ALIKE]
        taken = [first, *(other for other in others if scores[other] >= ALIKE)]
        yield [miss for wording in taken for miss in by_wording[wording]]


def _task(case: str, persona: str, group: Sequence[Miss]) -> Task:
    parents = {miss.after for miss in group}
    return Task(
        case=case,
        examples=_commonest(miss.text for miss in group)[:MOST_EXAMPLES],
        suspect=group[0].suspect,
        after=parents.pop() if len(parents) == 1 else None,
        asked=len(group),
        interviews=len({miss.interview for miss in group}),
        persona=persona,
        context=group[0].context,
    )


def _commonest(texts: Iterable[str]) -> tuple[str, ...]:
    """One spelling of each wording."""
    spellings: dict[str, str] = {}
    for text, _ in Counter(texts).most_common():
        spellings.setdefault(bare(text), text)
    return tuple(spellings.values())
