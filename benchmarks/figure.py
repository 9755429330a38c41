"""One measurement beside its baseline, and the table of them all."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    value: float
    baseline: float | None = None
    baseline_name: str = ""
    # The target is for the ratio, or for the value itself where there is no baseline.
    at_most: float | None = None
    at_least: float | None = None

    @property
    def result(self) -> float:
        return self.value / self.baseline if self.baseline else self.value

    @property
    def target(self) -> str:
        if self.at_most is not None:
            bound, met = f"at most {self.at_most:,g}", self.result <= self.at_most
        elif self.at_least is not None:
            bound, met = f"at least {self.at_least:,g}", self.result >= self.at_least
        else:
            return ""
        return f"{bound}: {'met' if met else 'MISSED'}"

    def cells(self) -> list[str]:
        beside = ["", ""]
        if self.baseline:
            beside = [f"{self._amount(self.baseline)} ({self.baseline_name})", f"{self.result:.2f}"]
        return [self.name, self._amount(self.value), *beside, self.target]

    def _amount(self, amount: float) -> str:
        return f"{amount:,.{0 if amount >= 100 else 1}f} {self.unit}"


def table(figures: Iterable[Figure]) -> str:
    header = ["Measure", "Result", "Baseline", "Ratio", "Target"]
    rows = [header, ["---"] * len(header), *(figure.cells() for figure in figures)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
