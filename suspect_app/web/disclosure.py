"""Everything that the page can read. No other data of a case or an interview leaves the server.

Each function blocks on files or on the database, and returns plain data.
"""

from __future__ import annotations

from typing import Any

import msgspec

from suspect_app.channels.case_choice import offered_cases
from suspect_app.channels.players import stored_interview
from suspect_app.gate.gate import Gate
from suspect_app.reports.access import NotAvailable, debrief_of
from suspect_app.reports.html import as_html
from suspect_app.web.transcript import lines_of
from suspect_core import Interview
from suspect_core.case.model import Case
from suspect_core.record import TurnRecord
from suspect_core.view import View


def cases(gate: Gate, _sender: str) -> dict[str, Any]:
    return {
        "cases": [_cover_sheet(case) for case in offered_cases(gate)],
        "default": gate.library.default_id(),
        "difficulty": gate.settings.locked_difficulty,
    }


def view(gate: Gate, sender: str) -> dict[str, Any] | None:
    """The player's view, and the lines of the latest turn."""
    slots = gate.store.slots(sender)
    if not slots.get("version"):
        return None
    seen = Interview.load(slots).view()
    shown = msgspec.to_builtins(seen)
    if seen.ending:
        # The secrets that were missed are the debrief's to tell, and a host can withhold that.
        del shown["ending"]["secrets"]
    return {"view": shown, "lines": _lines(slots["last_turn"], seen)}


def transcript(gate: Gate, sender: str) -> list[dict[str, Any]]:
    interview = stored_interview(gate.store, sender)
    if interview is None:
        return []
    seen = interview.view()
    turns = gate.store.games(sender)[-1].turns
    return [line for event in turns for line in _lines(event["value"], seen)]


def debrief(gate: Gate, sender: str) -> dict[str, str]:
    try:
        return {"report": as_html(debrief_of(gate.store, sender))}
    except NotAvailable as reason:
        return {"notice": str(reason)}


def _cover_sheet(case: Case) -> dict[str, Any]:
    seen = Interview(case, mode="honest").view()
    suspects = [{"id": each.id, "name": each.name, "gender": each.gender} for each in seen.suspects]
    return {"id": case.id, "title": seen.title, "briefing": seen.briefing, "suspects": suspects}


def _lines(record: object, seen: View) -> list[dict[str, Any]]:
    lines = lines_of(msgspec.convert(record, TurnRecord), seen)
    return [msgspec.to_builtins(line) for line in lines]
