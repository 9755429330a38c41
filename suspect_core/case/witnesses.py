"""Refuses a witness who hides something, and a mistake that nobody could make."""

from __future__ import annotations

from collections.abc import Iterable

from suspect_core.case.diagnostics import Code, Findings
from suspect_core.case.model import Event
from suspect_core.case.shapes import Entry


def refuse_secrets(key: str, witness: Entry, deeds: Iterable[Entry], findings: Findings) -> None:
    """`deeds` are the events of which the witness is the subject."""
    tables = (witness.get("facts", {}), *witness.get("knows", {}).values())
    lines = [
        *(witness.lines[each] for each in ("guilty", "cover", "fallback") if witness.get(each)),
        *(deed.line for deed in deeds if deed.get("incriminatory")),
        *(f.line for table in tables for f in table.values() if "cover" in f or f.get("secret")),
    ]
    for line in lines:
        message = f"'{key}' is a witness, and hides nothing. Remove this, or 'witness'."
        findings.add(Code.BAD_VALUE, line, message)


def check_mistake(key: str, mistake: Entry, real: Event, findings: Findings) -> None:
    if len(mistake) == 1:
        message = "Add the part that they have wrong, such as 'subject' or 'time'."
        findings.add(Code.MISSING_KEY, mistake.line, message)
    elif key not in real.witnesses or key in (real.subject, *real.agents):
        message = (
            f"'{key}' can mistake only what they saw others do. Put them among the 'witnesses' of "
            f"'{real.id}', and in no other part of it."
        )
        findings.add(Code.BAD_VALUE, mistake.line, message)
