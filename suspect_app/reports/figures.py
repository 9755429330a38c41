"""The counts that head a debrief and fill the class table."""

from __future__ import annotations

from dataclasses import dataclass

from suspect_app.reports.wording import labels
from suspect_core.speech.narration import counted
from suspect_core.tools.debrief.confessions import Reliability
from suspect_core.tools.debrief.tally import Share, Tally


@dataclass(frozen=True)
class Figure:
    key: str
    value: str
    share: float | None = None  # from 0 to 1
    alarming: bool = False
    note: str = ""  # what the value leaves out

    @property
    def name(self) -> str:
        return str(labels()["figures"][self.key]["name"])

    @property
    def short_name(self) -> str:
        return str(labels()["figures"][self.key]["short"])

    @property
    def noted(self) -> str:
        return f"{self.value} ({self.note})" if self.note else self.value

    @property
    def pooled(self) -> str:
        """Its value for a whole class, whose counts mean little."""
        return self.value if self.share is None else f"{self.share:.0%}"


def figures(tally: Tally) -> tuple[Figure, ...]:
    worst = tally.confession
    unsure = f"{counted(tally.doubtful, 'turn')} in doubt" if tally.doubtful else ""
    return (
        _share("caught", tally.caught),
        _share("productive", tally.productive),
        _share("late", tally.late),
        _share("practices", tally.practices),
        Figure("violations", str(tally.violations), alarming=tally.violations > 0, note=unsure),
        Figure(
            "confession",
            labels()["reliabilities"][worst.value] if worst else "None",
            alarming=worst in (Reliability.TAINTED, Reliability.FALSE),
        ),
    )


def _share(key: str, share: Share) -> Figure:
    if not share.total:
        return Figure(key, "-")
    return Figure(key, f"{share.count} of {share.total}", share.count / share.total)
