"""Choosing a case where there is no lobby, and a slash intent cannot be typed."""

from __future__ import annotations

import json

from suspect_app.gate.gate import Gate
from suspect_core.case.model import Case


def offered_cases(gate: Gate) -> list[Case]:
    """The cases that the host lets a player start. This blocks on the case files."""
    return [case for case in gate.library.cases().values() if gate.settings.offers(case.id)]


def start_move(case_id: str) -> str:
    return slash("start_case", case=case_id)


def slash(intent: str, **entities: str | int) -> str:
    return f"/{intent}{json.dumps(entities)}"
