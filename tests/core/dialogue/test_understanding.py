"""A score over many ways to ask. A trained reader misses a few, and others after each training."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import yaml

from tests.core.dialogue.exchanges import Exchange
from tests.core.playing import shipped

FLOOR = 0.8
ROWS = Path(__file__).with_name("understanding.yml")
BARE = " without synonyms"


@cache
def case_named(name):
    case = shipped(name.removesuffix(BARE))
    if not name.endswith(BARE):
        return case
    entities = {key: replace(entity, synonyms=()) for key, entity in case.entities.items()}
    return replace(case, entities=entities)


def miss(case="painting", mode="honest", **expected):
    return Exchange(**expected).miss(case_named(case), mode)


def test_most_exchanges_go_right():
    groups = yaml.safe_load(ROWS.read_text(encoding="utf-8"))
    found = [(group, miss(**row)) for group, rows in groups.items() for row in rows]
    misses = [f"{group}: {text}" for group, text in found if text]
    score = 1 - len(misses) / len(found)
    print(*misses, f"{score:.1%} of {len(found)} are right", sep="\n")
    assert score >= FLOOR
