"""Groups unanswered remarks by likeness into writing tasks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from suspect_app.gaps.misses import Miss
from suspect_app.gaps.tasks import Task
from suspect_core.case.model import Case
from suspect_core.case.world import truth
from suspect_core.talk.graph import flattened
from suspect_core.talk.matcher import CERTAIN, Matcher
from suspect_core.talk.similarity import Examples
from suspect_core.talk.thread import Thread
from suspect_core.talk.vocabulary import bare
from suspect_core.moves.reading import Encoder

ALIKE = 0.42
MOST_EXAMPLES = 10


def tasks_for(case: Case, misses: Sequence[Miss], encoder: Encoder | None) -> Iterator[Task]:
    """Leaves out what the case has learnt to answer since."""
    authored = {node.id for node in flattened(case.talk)}
    for suspect in case.suspects:
        world = truth(case, suspect.id)
        by_wording = defaultdict(list)
        for miss in misses:
            if miss.suspect == suspect.id:
                by_wording[bare(miss.text)].append(miss)
        for wording, (first, *_) in list(by_wording.items()) if authored else ():
            match = Matcher(world, case.talk, Thread(first.after), encoder).match(first.text)
            if match and match.node in authored and match.score >= CERTAIN:
                del by_wording[wording]
        persona = f"{case.entities[suspect.id].speech}. {suspect.persona.description}"
        for group in _groups(by_wording, encoder):
            yield _task(case.id, persona, group)


def _groups(by_wording: dict[str, list[Miss]], encoder: Encoder | None) -> Iterator[list[Miss]]:
    """The commonest wording left takes those that are like it, so no group drifts."""
    wordings = sorted(by_wording, key=lambda wording: -len(by_wording[wording]))
    examples = Examples(wordings, _one_by_one(encoder) if encoder else None)
    left = np.ones(len(wordings), dtype=bool)
    for row, wording in enumerate(wordings):
        if left[row]:
            taken = left & (examples.likeness(wording) >= ALIKE)
            taken[row] = True
            left &= ~taken
            yield [miss for other in np.flatnonzero(taken) for miss in by_wording[wordings[other]]]


def _one_by_one(encoder: Encoder) -> Encoder:
    """The vectors of a long list are kept on disk, where nothing that players wrote may stay."""
    return lambda texts: [encoder([text])[0] for text in texts]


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
