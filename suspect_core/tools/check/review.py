"""Runs every rule on a case file."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from suspect_core.case.build import Source
from suspect_core.case.diagnostics import CaseError, Code, Diagnostic, Severity
from suspect_core.case.load import load_source
from suspect_core.case.model import Case
from suspect_core.case.variants import across_variants
from suspect_core.state.variants import each_variant
from suspect_core.tools.check.briefing import check_briefing
from suspect_core.tools.check.excuses import check_excuses
from suspect_core.tools.check.fault import Fault
from suspect_core.tools.check.leaks import check_leaks
from suspect_core.tools.check.loose_ends import check_loose_ends
from suspect_core.tools.check.puzzles import check_puzzles
from suspect_core.tools.check.whereabouts import check_whereabouts
from suspect_core.tools.check.winning import prove
from suspect_core.tools.check.wording import check_wording

LONG = 50  # events; a shorter case is checked in a moment
_RULES = (
    check_whereabouts,
    check_briefing,
    check_loose_ends,
    check_excuses,
    check_puzzles,
    check_wording,
)


@dataclass(frozen=True)
class Review:
    diagnostics: tuple[Diagnostic, ...]  # in order of line
    case: Case | None = None  # None if the file does not load
    # What to say to win each variant, or under None a case that has none; empty unless proved.
    walkthroughs: Mapping[str | None, tuple[str, ...]] = field(default_factory=dict)

    @property
    def walkthrough(self) -> tuple[str, ...]:
        """Of the first variant."""
        return next(iter(self.walkthroughs.values()), ())

    def count(self, severity: Severity) -> int:
        return sum(found.severity is severity for found in self.diagnostics)


def review(path: Path, progress: Callable[[str], None] = lambda _: None) -> Review:
    """`progress` is told of each stage of a long case."""
    try:
        source = load_source(path)
    except CaseError as error:
        return Review(error.diagnostics)
    sources = [
        replace(own, case=case)
        for own, case in zip((source, *source.others), each_variant(source.case), strict=True)
    ]
    walkthroughs, faults = {}, {}
    for own in sources:
        walkthroughs[own.case.variant], faults[own.case.variant] = _judged(own.case, progress)
    found = {
        own.case.variant or "": [
            _placed(fault, own)
            for fault in faults[own.case.variant]
            if not _used_elsewhere(fault, sources, faults)
        ]
        for own in sources
    }
    diagnostics = {*source.warnings, *across_variants(found)}
    return Review(tuple(sorted(diagnostics)), source.case, walkthroughs)


def _judged(case: Case, progress: Callable[[str], None]) -> tuple[tuple[str, ...], list[Fault]]:
    count = len(case.events)
    tell = progress if count >= LONG else lambda _: None
    tell(f"checking {count} events" + (f" of the variant {case.variant}" if case.variant else ""))
    faults = [fault for rule in _RULES for fault in rule(case)]
    # Playing an impossible story would only repeat its faults in other words.
    if any(fault.code.severity is Severity.ERROR for fault in faults):
        return (), faults
    tell("playing the case")
    moves, more = prove(case, tell)
    return moves, [*faults, *check_leaks(case), *more]


def _used_elsewhere(
    fault: Fault, sources: Sequence[Source], faults: Mapping[str | None, Iterable[Fault]]
) -> bool:
    """A shared entity or motive may be there for the sake of one variant."""
    sort, key = fault.where
    if fault.code is not Code.UNUSED or sort not in ("entity", "motive"):
        return False
    if sort == "entity" and any(key == suspect.id for suspect in sources[0].case.suspects):
        return False
    return any(
        key in own.lines[sort]
        and all((f.code, f.where) != (fault.code, fault.where) for f in faults[own.case.variant])
        for own in sources
    )


def _placed(fault: Fault, source: Source) -> Diagnostic:
    sort, key = fault.where
    return Diagnostic(source.file, source.lines[sort].get(key, 1), fault.code, fault.message)
