"""The core alone, on generated cases and on cases ten times their size."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import islice, pairwise
from statistics import fmean, median

from benchmarks.figure import Figure
from benchmarks.questions import questions
from suspect_core import Interview
from suspect_core.case.model import Case
from tests.generated import generate_case

SIZES = (1, 10)
CASES = 8
QUESTIONS = 100


def scale() -> Iterator[Figure]:
    _interrogate(generate_case(CASES), CASES)  # loads the word lists
    runs = [
        [_interrogate(generate_case(seed, size), seed) for size in SIZES] for seed in range(CASES)
    ]
    (small_plan, small_answer), (large_plan, large_answer) = (
        map(median, zip(*of_one_size, strict=True)) for of_one_size in zip(*runs, strict=True)
    )
    yield Figure("Core: an answer, size 10", "ms", large_answer, small_answer, "size 1", at_most=3)
    yield Figure("Core: the cover, size 10", "ms", large_plan, small_plan, "size 1", at_most=15)


def _interrogate(case: Case, seed: int) -> tuple[float, float]:
    """Milliseconds of processor time to plan the cover, and for the mean answer."""
    marks = [time.process_time()]
    interview = Interview(case, seed=seed)
    for question in islice(questions(case, seed), QUESTIONS):
        marks.append(time.process_time())
        interview.say(question)
    marks.append(time.process_time())
    planning, *answers = (1000 * (end - start) for start, end in pairwise(marks))
    return planning, fmean(answers)
