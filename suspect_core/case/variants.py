"""Builds each variant of a file, and refuses those that a player could tell apart at the start."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date

from suspect_core.case.build import Builder, Source, last_day
from suspect_core.case.diagnostics import CaseError, Code, Diagnostic, Findings
from suspect_core.case.model import Case, Event, Proof, Role
from suspect_core.case.overlay import overlaid
from suspect_core.case.shapes import Entry


def build_variants(document: Entry, case_id: str, findings: Findings) -> Source:
    """The first variant, with the rest as its `others`."""
    table: Entry = document["variants"]
    sources, faults = {}, {}
    for name, variant in table.items():
        own = Findings(findings.file)
        try:
            _refuse_new_suspects(document, variant, own)
            whole = overlaid(document, variant, own)
            own.stop_on_errors()
            source = Builder(whole, own).source(case_id)
            sources[name] = replace(source, case=replace(source.case, variant=name))
        except CaseError:
            pass  # `own` has its diagnostics
        faults[name] = own.diagnostics
    findings.diagnostics += across_variants(faults)
    findings.stop_on_errors()
    first, *others = sources.values()
    for other in others:
        for line, message in _tells(first, other, table.lines[other.case.variant or ""]):
            findings.add(Code.VARIANT_SHOWS, line, message)
    findings.stop_on_errors()
    case = replace(first.case, others=tuple(other.case for other in others))
    return replace(first, case=case, warnings=tuple(findings.diagnostics), others=tuple(others))


def across_variants(found: Mapping[str, Iterable[Diagnostic]]) -> list[Diagnostic]:
    """Each fault once. One that some variants are free of names those that have it."""
    having = defaultdict(list)
    for name, diagnostics in found.items():
        for each in dict.fromkeys(diagnostics):
            having[each].append(f"'{name}'")
    return [
        each
        if len(names) == len(found)
        else replace(each, message=f"In {_named(names)}: {each.message}")
        for each, names in having.items()
    ]


def _named(names: list[str]) -> str:
    *others, last = names
    return f"the variants {', '.join(others)} and {last}" if others else f"the variant {last}"


def _refuse_new_suspects(document: Entry, variant: Entry, findings: Findings) -> None:
    for key, entry in variant.get("suspects", {}).items():
        if key not in document["suspects"]:
            message = (
                f"'{key}' is not among the shared suspects, and all variants have the same. "
                f"Use one of: {', '.join(document['suspects'])}."
            )
            raise findings.fatal(Code.UNKNOWN_NAME, entry.line, message)


def _tells(first: Source, other: Source, line: int) -> Iterator[tuple[int, str]]:
    """What differs between two variants before a question is asked, each with its line."""
    one, two = first.case, other.case
    apart = f"tells the variant '{two.variant}' from '{one.variant}'"
    if _days(one) != _days(two):
        yield line, f"The days that its events cover {apart}. Begin and end both on the same days."
    for proof in one.briefing.establishes:
        if roles := _differing(one, two, proof):
            message = (
                f"The {' and '.join(roles)} of '{proof.event}', which the briefing establishes, "
                f"{apart}. Keep that the same, or take it out of the briefing."
            )
            yield other.lines["event"][proof.event or ""], message
    held = [{(i.id, i.name, i.text) for i in case.evidence if i.held} for case in (one, two)]
    for key in sorted({key for key, *_ in held[0] ^ held[1]}):
        message = (
            f"'{key}' is held from the start, and {apart}. Give it the same 'name' and 'text' "
            "in the shared part, where a variant may still change what it 'establishes'."
        )
        yield other.lines["evidence"].get(key) or first.lines["evidence"][key], message


def _days(case: Case) -> tuple[date, date]:
    return case.events[0].span.begin.date(), last_day(case.events)


def _differing(one: Case, two: Case, proof: Proof) -> list[str]:
    events = [event for case in (one, two) for event in case.events if event.id == proof.event]
    return [role.value for role in proof.roles if len({_part(e, role) for e in events}) > 1]


def _part(event: Event, role: Role) -> object:
    return {
        Role.SUBJECT: event.subject,
        Role.ACTION: event.action,
        Role.TIME: event.span,
        Role.PLACE: event.place,
        Role.AGENT: event.agents,
        Role.THEME: event.themes,
        Role.MANNER: event.manners,
        Role.REASON: event.reasons,
    }[role]
