"""Sums of money and other quantities, which are said as the writer wrote them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

_WRITTEN = re.compile(
    r"(?P<sign>[^\w\s.,+-]?)(?P<whole>\d{1,3}(?:,\d{3}){1,4}|\d{1,15})"
    r"(?:\.(?P<part>\d\d?))?(?: (?P<unit>[^\W\d][^\d]*))?"
)


@dataclass(frozen=True)
class Amount:
    hundredths: int
    sign: str = ""  # before the figure: "$"
    unit: str = ""  # or after it: "pounds"

    def __str__(self) -> str:
        whole, part = divmod(self.hundredths, 100)
        figure = f"{whole:,}.{part:02}" if part else f"{whole:,}"
        return f"{self.sign}{figure} {self.unit}".strip()


def read_amount(text: str) -> Amount | None:
    found = _WRITTEN.fullmatch(text)
    if not found or bool(found["sign"]) == bool(found["unit"]):
        return None
    hundredths = int(found["whole"].replace(",", "") + (found["part"] or "").ljust(2, "0"))
    return Amount(hundredths, found["sign"], found["unit"] or "")


def totals(amounts: Iterable[Amount]) -> list[Amount]:
    """One for each unit."""
    sums: Counter[tuple[str, str]] = Counter()
    for each in amounts:
        sums[each.sign, each.unit] += each.hundredths
    return [Amount(total, *unit) for unit, total in sums.items()]
