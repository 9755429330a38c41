"""Which stored interviews make up a class. `suspect report` and the trainer's page share it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from suspect_app.reports.access import for_host
from suspect_app.reports.classroom import Entry
from suspect_app.research.archive import Stored, attempt


@dataclass(frozen=True)
class Filter:
    case: str | None = None
    since: date | None = None  # on the host's clock

    def admits(self, interview: Stored | Entry) -> bool:
        recent = self.since is None or interview.began.date() >= self.since
        return recent and (self.case is None or self.case.casefold() == interview.case.casefold())


def has_row(stored: Stored) -> bool:
    """A trainee who has not moved yet has a row. A start that was left for another has none."""
    return stored.played or stored.latest


def entry_of(stored: Stored, own: Iterable[Stored]) -> Entry:
    """`own` are all of its sender's interviews."""
    number = attempt(stored, own)
    terms = (stored.variant, stored.condition)
    return Entry(stored.id, stored.began, stored.case, number, for_host(stored), *terms)
