"""Runs every rule on a case file."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from suspect_core.case.build import Source
from suspect_core.case.diagnostics import CaseError, Diagnostic, Severity
from suspect_core.case.load import load_source
from suspect_core.case.model import Case
from suspect_core.check.briefing import check_briefing
from suspect_core.check.fault import Fault
from suspect_core.check.leaks import check_leaks
from suspect_core.check.loose_ends import check_loose_ends
from suspect_core.check.whereabouts import check_whereabouts
from suspect_core.check.winning import prove
from suspect_core.check.wording import check_wording

_RULES = (check_whereabouts, check_briefing, check_loose_ends, check_wording)


@dataclass(frozen=True)
class Review:
    diagnostics: tuple[Diagnostic, ...]  # in order of line
    case: Case | None = None  # None if the file does not load
    walkthrough: tuple[str, ...] = ()  # what to say to win; empty unless that was proved

    def count(self, severity: Severity) -> int:
        return sum(found.severity is severity for found in self.diagnostics)


def review(path: Path) -> Review:
    try:
        source = load_source(path)
    except CaseError as error:
        return Review(error.diagnostics)
    faults = [fault for rule in _RULES for fault in rule(source.case)]
    moves: tuple[str, ...] = ()
    # Playing an impossible story would only repeat its faults in other words.
    if all(fault.code.severity is Severity.WARNING for fault in faults):
        moves, more = prove(source.case)
        faults += (*check_leaks(source.case), *more)
    diagnostics = {*source.warnings, *(_placed(fault, source) for fault in faults)}
    return Review(tuple(sorted(diagnostics)), source.case, moves)


def _placed(fault: Fault, source: Source) -> Diagnostic:
    sort, key = fault.where
    return Diagnostic(source.file, source.lines[sort].get(key, 1), fault.code, fault.message)
