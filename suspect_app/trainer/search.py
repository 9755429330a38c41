"""The filters of the trainer's page."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from suspect_app.errors import Refusal
from suspect_app.reports.classroom import Entry
from suspect_app.reports.roll import Filter


@dataclass(frozen=True)
class Search:
    within: Filter = field(default_factory=Filter)
    names: str = ""  # parts of labels, or whole ids, with commas between

    @classmethod
    def typed(cls, case: str, since: str, names: str) -> Search:
        try:
            day = date.fromisoformat(since) if since else None
        except ValueError:
            raise Refusal(f"Write the day as YYYY-MM-DD, not {since!r}.") from None
        return cls(Filter(case or None, day), names)

    def finds(self, entry: Entry) -> bool:
        wanted = [name for name in map(_plain, self.names.split(",")) if name]
        named = any(name == entry.id or name in _plain(entry.trainee) for name in wanted)
        return (named or not wanted) and self.within.admits(entry)


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
