"""The times and amounts in a sentence, in one spelling."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from suspect_core.actor.vocabulary import grouped, is_a
from suspect_core.english.inflection import singular

_HOUR = r"(1[0-2]|[1-9])\b(?!:)"
_RULES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?:12 )?(?:noon|midday)\b", "12 pm"),
    (r"\b(at|until|till|past|to|by) one\b(?! (?:of|point|time|another))", r"\1 1"),
    (r"\bone (?=[ap]m\b|oclock|\d\d\b|(?:hour|week|month|year)\b)", "1 "),
    (r"\bnext (?=\w+day\b)", "next week "),
    (r"\bhalf an hour\b", "30 minutes"),
    (r"\b(for|about|only|nearly) an? (?=hour|week|month|year)", r"\1 1 "),
    (r"\b(\d+)(?:st|nd|rd|th)\b", r"\1"),
    (r"\b(\d+000) (?:and )?(\d00)\b", lambda m: str(int(m[1]) + int(m[2]))),
    (r"\b(\d+00) and (\d\d?)\b", lambda m: str(int(m[1]) + int(m[2]))),
    (r"\b(?:a )?quarter (?=(?:past|to) \d)", "15 "),
    (rf"\bhalf (?:past )?{_HOUR}", r"\1:30"),
    (rf"\b(\d\d?) (?:minutes )?past {_HOUR}", lambda m: f"{m[2]}:{int(m[1]):02}"),
    (
        rf"(?<!from )(?<!:)\b(5|10|15|20|25) (?:minutes )?to {_HOUR}",
        lambda m: f"{int(m[2]) - 1 or 12}:{60 - int(m[1])}",
    ),
    (rf"(?<!:)\b{_HOUR}[ .]([0-5]\d)\b(?!:)", r"\1:\2"),
    (r":00\b| oclock\b", ""),
    (r"(?<=\d) ([ap])m\b", r" \1.m"),
    (r"(?<=\d) in the morning\b", " a.m"),
    (r"(?<=\d) in the (?:afternoon|evening)\b", " p.m"),
)


@dataclass(frozen=True)
class Figure:
    value: str
    unit: str  # "p.m", "euro"... or nothing
    bound: str  # until, before, after, at or nothing

    def fits(self, other: Figure) -> bool:
        """What either leaves unsaid is no difference."""
        pairs = ((self.unit, other.unit), (self.bound, other.bound))
        return self.value == other.value and all(a == b or not (a and b) for a, b in pairs)


def with_plain_figures(text: str) -> str:
    """Of standard words: "half past 7 in the evening" becomes "7:30 p.m"."""
    for pattern, replacement in _RULES:
        text = re.sub(pattern, replacement, text)
    return text


def figures_in(words: Sequence[str]) -> Iterator[Figure]:
    for at, word in enumerate(words):
        if word[0].isdigit():
            unit = singular(next(iter(words[at + 1 :]), ""))
            before = words[max(0, at - 2) : at]
            bounds = (key for key, each in grouped("bounds").items() if {*each} & {*before})
            yield Figure(word, unit * is_a("units", unit), next(bounds, ""))
