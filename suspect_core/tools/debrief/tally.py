"""The debrief's counts. No pass mark for them is known, so they add up to no grade."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from suspect_core.moves.record import Timing
from suspect_core.tools.debrief.claims import Lie
from suspect_core.tools.debrief.confessions import Confession, Reliability
from suspect_core.tools.debrief.evidence import Disclosure
from suspect_core.tools.debrief.label import Label
from suspect_core.tools.debrief.peace import Observation
from suspect_core.tools.debrief.questions import Question
from suspect_core.tools.debrief.remark import Remark


@dataclass(frozen=True)
class Share:
    count: int
    total: int

    @classmethod
    def of(cls, tests: Iterable[bool]) -> Share:
        results = list(tests)
        return cls(sum(results), len(results))

    def __add__(self, other: Share) -> Share:
        return Share(self.count + other.count, self.total + other.total)


@dataclass(frozen=True)
class Tally:
    caught: Share  # of the lies
    productive: Share  # of the questions
    late: Share  # of the showings of evidence that bore on him
    practices: Share  # of the PEACE practices that were due, those never missed
    violations: int  # each kind counts once a turn
    confession: Reliability | None  # the worst
    doubtful: int = 0  # turns that count neither way until a trainer labels them
    corrected: int = 0


def tally(
    lies: Sequence[Lie],
    questions: Sequence[Question],
    disclosures: Sequence[Disclosure],
    peace: Sequence[Observation],
    violations: Sequence[Remark],
    confessions: Sequence[Confession],
    labels: Sequence[Label],
) -> Tally:
    peace = [each for each in peace if each.counts]
    missed = {each.practice for each in peace if not each.met}
    timings = [each.timing for each in disclosures if each.timing is not Timing.IDLE]
    return Tally(
        caught=Share.of(lie.caught for lie in lies),
        productive=Share.of(question.type.productive for question in questions),
        late=Share.of(timing is Timing.LATE for timing in timings),
        practices=Share.of(due not in missed for due in {each.practice for each in peace}),
        violations=sum(len(each.turns) for each in violations),
        confession=_worst(each.reliability for each in confessions),
        doubtful=sum(each.doubtful for each in labels),
        corrected=sum(each.corrected for each in labels),
    )


def combined(tallies: Sequence[Tally]) -> Tally:
    """Several interviews counted as one."""
    nothing = Share(0, 0)
    return Tally(
        caught=sum((each.caught for each in tallies), nothing),
        productive=sum((each.productive for each in tallies), nothing),
        late=sum((each.late for each in tallies), nothing),
        practices=sum((each.practices for each in tallies), nothing),
        violations=sum(each.violations for each in tallies),
        confession=_worst(each.confession for each in tallies if each.confession),
        doubtful=sum(each.doubtful for each in tallies),
        corrected=sum(each.corrected for each in tallies),
    )


def _worst(reliabilities: Iterable[Reliability]) -> Reliability | None:
    return max(reliabilities, key=list(Reliability).index, default=None)
