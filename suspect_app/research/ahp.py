"""Saaty's Analytic Hierarchy Process: from pairwise judgements to a weight for each alternative."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

# Saaty's mean consistency index of random matrices of 1, 2, 3... rows.
_RANDOM_INDEX = (0, 0, 0.58, 0.9, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59)
MOST_COMPARED = len(_RANDOM_INDEX)
STRONGEST = 9.0  # the top of Saaty's scale


@dataclass(frozen=True)
class Priorities:
    """How a criterion's weight divides among its children."""

    shares: Mapping[str, float]
    inconsistency: float = 0.0


@dataclass(frozen=True)
class Criterion:
    name: str
    priorities: Priorities
    children: tuple[Criterion, ...] = ()  # without any, the priorities are of the alternatives


@dataclass(frozen=True)
class Row:
    """One criterion's part of the goal, and each alternative's part of the goal through it."""

    name: str
    depth: int
    weight: float
    alternatives: Mapping[str, float]
    inconsistency: float


def from_judgements(names: Sequence[str], ratios: Mapping[tuple[str, str], float]) -> Priorities:
    """The principal eigenvector. `ratios[a, b]` is how many times a outweighs b."""
    size = len(names)
    matrix = np.ones((size, size))
    for (one, other), ratio in ratios.items():
        matrix[names.index(one), names.index(other)] = ratio
        matrix[names.index(other), names.index(one)] = 1 / ratio
    values, vectors = np.linalg.eig(matrix)
    principal = int(np.argmax(values.real))
    shares = from_scores(dict(zip(names, map(float, abs(vectors[:, principal])), strict=True)))
    chance = _RANDOM_INDEX[size - 1]
    if not chance:
        return shares
    index = max(0.0, float(values.real[principal]) - size) / (size - 1)
    return Priorities(shares.shares, index / chance)


def from_scores(scores: Mapping[str, float]) -> Priorities:
    total = sum(scores.values())
    return Priorities({name: score / total for name, score in scores.items()})


def analyse(goal: Criterion) -> tuple[Row, ...]:
    """The goal's row, then every criterion under its parent, the heaviest first."""
    return tuple(_rows(goal, 1.0, 0))


def _rows(criterion: Criterion, weight: float, depth: int) -> Iterator[Row]:
    shares = criterion.priorities.shares
    parts = {name: weight * share for name, share in _alternatives(criterion).items()}
    yield Row(criterion.name, depth, weight, parts, criterion.priorities.inconsistency)
    for child in sorted(criterion.children, key=lambda child: -round(shares[child.name], 9)):
        yield from _rows(child, weight * shares[child.name], depth + 1)


def _alternatives(criterion: Criterion) -> Mapping[str, float]:
    if not criterion.children:
        return criterion.priorities.shares
    totals: dict[str, float] = {}
    for child in criterion.children:
        for name, share in _alternatives(child).items():
            totals[name] = totals.get(name, 0.0) + share * criterion.priorities.shares[child.name]
    return totals
