"""The table that compares a class: one row an interview, among those played on the same terms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from datetime import datetime

from suspect_app.reports.figures import figures
from suspect_app.reports.table import aligned, as_csv
from suspect_app.reports.wording import terms
from suspect_core.tools.debrief.build import Debrief
from suspect_core.tools.debrief.tally import Tally, combined

_CSV_COLUMNS = (
    *("trainee", "interview", "began", "case", "mode", "difficulty", "turns", "result"),
    *("truth_found", "lies_caught", "lies", "productive_questions", "questions"),
    *("evidence_held_back", "evidence_shown", "practices_met", "practices_due"),
    *("violations", "confession", "all_evidence", "attempt", "variant", "condition"),
    *("turns_in_doubt", "turns_corrected"),
)


@dataclass(frozen=True)
class Entry:
    id: str
    began: datetime
    case: str
    attempt: int  # among the trainee's at this case, from 1
    debrief: Debrief
    variant: str | None = None
    condition: str | None = None  # of a study

    @property
    def played(self) -> str:
        return f"{self.case} ({self.variant})" if self.variant else self.case

    @property
    def trainee(self) -> str:
        return self.debrief.settings.label or ""

    @property
    def turns(self) -> int:
        return self.debrief.transcript[-1].turn

    @property
    def truth_found(self) -> int | None:
        """In percent, once the interview has ended."""
        return self.debrief.ending.percent_found if self.debrief.ending else None


@dataclass(frozen=True)
class Group:
    """Interviews that can be compared, and so pooled."""

    terms: str
    entries: Sequence[Entry]

    @property
    def pooled(self) -> Tally:
        return combined([entry.debrief.tally for entry in self.entries])


def by_trainee(entry: Entry) -> tuple[bool, list[str | int], datetime]:
    """The table's order: by name, then by attempt, and those without a name last."""
    pieces = enumerate(re.split(r"(\d+)", entry.trainee.casefold()))  # so that 2 comes before 10
    return not entry.trainee, [int(each) if at % 2 else each for at, each in pieces], entry.began


def grouped(entries: Sequence[Entry]) -> list[Group]:
    """Those with the fewest advantages come first, and then the largest group."""
    found: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        key = terms(entry.debrief.settings, again=entry.attempt > 1)
        found.setdefault(key, []).append(entry)
    order = sorted(found, key=lambda key: (len(key), -len(found[key]), key))
    return [Group(", ".join(key), found[key]) for key in order]


def class_text(entries: Sequence[Entry]) -> str:
    return "\n".join(f"{group.terms}\n{_table(group)}\n" for group in grouped(entries))


def _table(group: Group) -> str:
    total = figures(group.pooled)
    header = ["Trainee", "Interview", "Case", "Turns", "Result", "Truth"]
    header += [each.short_name for each in total]
    rows = [
        [
            *(entry.trainee, entry.id, entry.played, entry.turns),
            entry.debrief.result.value.replace("_", " "),
            "-" if entry.truth_found is None else f"{entry.truth_found}%",
            *(each.noted for each in figures(entry.debrief.tally)),
        ]
        for entry in group.entries
    ]
    rows.append(["Class", "", "", "", "", "", *(each.pooled for each in total)])
    return aligned(header, rows)


def class_csv(entries: Sequence[Entry]) -> str:
    """Counts and totals stand in columns of their own, where a spreadsheet can add them up."""
    return as_csv(_CSV_COLUMNS, [_csv_row(entry) for entry in entries])


def _csv_row(entry: Entry) -> list[object]:
    settings, tally = entry.debrief.settings, entry.debrief.tally
    shares = (tally.caught, tally.productive, tally.late, tally.practices)
    return [
        *(entry.trainee, entry.id, entry.began.isoformat(timespec="seconds"), entry.case),
        *(settings.mode.value, settings.difficulty.value, entry.turns, entry.debrief.result.value),
        entry.truth_found,
        *(number for share in shares for number in astuple(share)),
        *(tally.violations, tally.confession.value if tally.confession else ""),
        *(settings.all_evidence, entry.attempt, entry.variant or "", entry.condition or ""),
        *(tally.doubtful, tally.corrected),
    ]
