"""Prints a sample of improvised lies, to be read: python -m benchmarks.lies CASE..."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from suspect_core import load_case
from suspect_core.case.model import Case
from suspect_core.deception.claims import worded
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.parts import every_part
from suspect_core.deception.planner import first_cover
from suspect_core.deception.story import story_of

SEEDS = 10
SAMPLE = 100


def improvised(case: Case) -> Iterator[tuple[str, str]]:
    """With the writer's cover and without it, so that every secret is lied about."""
    for suspect, prepared, seed in product(case.suspects, (True, False), range(SEEDS)):
        dossier = Dossier(case, suspect if prepared else replace(suspect, cover=()))
        story = story_of(dossier, first_cover(dossier, seed))
        for event in (lie.event for lie in story.cover.lies if not lie.prepared):
            yield case.id, worded(event, every_part(event), event.span, story.world)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", metavar="CASE")
    parser.add_argument("--seed", type=int, default=0, help="which sample is drawn")
    args = parser.parse_args()
    lies = sorted({lie for file in args.files for lie in improvised(load_case(file))})
    for case, text in sorted(Random(args.seed).sample(lies, min(SAMPLE, len(lies)))):
        print(f"{case}: {text}")


if __name__ == "__main__":
    main()
