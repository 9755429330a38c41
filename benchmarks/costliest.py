"""The core alone, on the messages within the limit that give it the most work."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from itertools import count, islice
from random import Random
from statistics import median
from string import ascii_lowercase

from benchmarks.figure import Figure
from benchmarks.questions import questions
from suspect_app.gate.limits import MOST_CHARACTERS
from suspect_core import Interview, load_case
from suspect_core.case.model import Case
from suspect_core.dialogue.sources import repertoire
from suspect_core.talk.matching import warm
from tests.servers import ROOT

USUAL = 200  # questions
TRIES = 9  # of each kind, all different, so that no cache helps


def costliest() -> Iterator[Figure]:
    case = load_case(ROOT / "stories/painting.yml")
    warm()
    repertoire.warm()
    _time(case, islice(questions(case, 0), USUAL))  # loads the networks and the word lists
    usual = _time(case, islice(questions(case, 1), USUAL))
    tries = [dict(_messages(case, seed)) for seed in range(2, 2 + TRIES)]
    costs = {kind: _time(case, (each[kind] for each in tries)) for kind in tries[0]}
    kind = max(costs, key=costs.__getitem__)
    yield Figure(f"Core: the costliest message ({kind})", "ms", costs[kind], usual, "usual", 10)


def _messages(case: Case, seed: int) -> Iterator[tuple[str, str]]:
    draw, names = Random(seed), [entity.speech for entity in case.entities.values()]

    def filled(opening: str, pieces: Iterator[str]) -> str:
        return " ".join([opening, *islice(pieces, MOST_CHARACTERS)])[:MOST_CHARACTERS]

    def each(line: str) -> Iterator[str]:
        for _ in count():
            word = "".join(draw.choices(ascii_lowercase, k=7))
            day, hour = draw.randint(1, 28), draw.randint(1, 12)
            yield line.format(name=draw.choice(names), word=word, day=day, hour=hour)

    yield "questions", filled("", questions(case, seed))
    yield "short questions", filled("", each("What colour is {name}?"))
    yield "statements", filled("So, to sum up.", each("You saw {name} at {hour} pm."))
    yield "evidence", filled("", each("We have a photo of {name}."))
    yield "names", filled("Did you see", each("{name} and"))
    yield "dates", filled("Where were you", each("on August {day} at {hour} pm or"))
    yield "unknown words", filled("Did you take", each("the {word},"))


def _time(case: Case, messages: Iterable[str]) -> float:
    """The median processor time of a reply, in milliseconds."""
    interview, taken = Interview(case, all_evidence=True), []
    for message in messages:
        began = time.process_time()
        interview.say(message)
        taken.append(1000 * (time.process_time() - began))
    return median(taken)
