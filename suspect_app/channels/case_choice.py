"""Choosing a case where there is no lobby, and a slash intent cannot be typed."""

from __future__ import annotations

import json
import secrets

from suspect_app.gate.gate import Gate
from suspect_core.case.model import Case

_SEEDS = 2**16


def offered_cases(gate: Gate) -> list[Case]:
    """The cases that the host lets a player start. This blocks on the case files."""
    locked = gate.settings.locked_case
    return [case for case in gate.library.cases().values() if locked in (None, case.id)]


def start_move(case_id: str) -> str:
    """The message that starts a case, with lies that differ from the last time."""
    return slash("start_case", case=case_id, seed=secrets.randbelow(_SEEDS))


def slash(intent: str, **entities: str | int) -> str:
    return f"/{intent}{json.dumps(entities)}"
