"""Runs every rule on a case file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from suspect_core.case.build import Source
from suspect_core.case.diagnostics import CaseError, Diagnostic, Severity
from suspect_core.case.load import load_source
from suspect_core.case.model import Case
from suspect_core.tools.check.briefing import check_briefing
from suspect_core.tools.check.excuses import check_excuses
from suspect_core.tools.check.fault import Fault
from suspect_core.tools.check.leaks import check_leaks
from suspect_core.tools.check.loose_ends import check_loose_ends
from suspect_core.tools.check.whereabouts import check_whereabouts
from suspect_core.tools.check.winning import prove
from suspect_core.tools.check.wording import check_wording

LONG = 50  # events; a shorter case is checked in a moment
_RULES = (check_whereabouts, check_briefing, check_loose_ends, check_excuses, check_wording)


@dataclass(frozen=True)
class Review:
    diagnostics: tuple[Diagnostic, ...]  # in order of line
    case: Case | None = None  # None if the file does not load
    walkthrough: tuple[str, ...] = ()  # what to say to win; empty unless that was proved

    def count(self, severity: Severity) -> int:
        return sum(found.severity is severity for found in self.diagnostics)


def review(path: Path, progress: Callable[[str], None] = lambda _: None) -> Review:
    """`progress` is told of each stage of a long case."""
    try:
        source = load_source(path)
    except CaseError as error:
        return Review(error.diagnostics)
    count = len(source.case.events)
    tell = progress if count >= LONG else lambda _: None
    tell(f"checking {count} events")
    faults = [fault for rule in _RULES for fault in rule(source.case)]
    moves: tuple[str, ...] = ()
    # Playing an impossible story would only repeat its faults in other words.
    if all(fault.code.severity is Severity.WARNING for fault in faults):
        tell("playing the case")
        moves, more = prove(source.case, tell)
        faults += (*check_leaks(source.case), *more)
    diagnostics = {*source.warnings, *(_placed(fault, source) for fault in faults)}
    return Review(tuple(sorted(diagnostics)), source.case, moves)


def _placed(fault: Fault, source: Source) -> Diagnostic:
    sort, key = fault.where
    return Diagnostic(source.file, source.lines[sort].get(key, 1), fault.code, fault.message)
