"""Everything that the page can read. No other data of a case or an interview leaves the server.

Each function blocks on files or on the database, and returns plain data. `game` is the number of
one of the sender's games, or None for the one in play.
"""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import msgspec

from suspect_app.channels.case_choice import offered_cases
from suspect_app.gate.gate import Gate
from suspect_app.gate.history import games_of
from suspect_app.gate.sealing import sealed, sealed_words
from suspect_app.reports.access import NotAvailable, debrief_of, is_withheld
from suspect_app.reports.html import as_html
from suspect_app.storage.games import RECORD, Game
from suspect_app.study.course import Course
from suspect_app.web.transcript import lines_of
from suspect_core import Interview
from suspect_core.case.model import Case
from suspect_core.moves.view import View
from suspect_core.state.migration import record_of


def cases(gate: Gate, _sender: str, _game: int | None) -> dict[str, Any]:
    if gate.settings.study:
        return {"cases": [], "study": True}
    return {
        "cases": [_cover_sheet(case) for case in offered_cases(gate)],
        "default": gate.library.default_id(),
        "difficulty": gate.settings.locked_difficulty,
    }


def games(gate: Gate, sender: str, _game: int | None) -> list[dict[str, Any]]:
    return [asdict(each) for each in games_of(gate.store, sender, gate.library.titles())]


def view(gate: Gate, sender: str, game: int | None) -> dict[str, Any] | None:
    """The player's view, and the lines of the latest turn."""
    present = gate.store.present(sender, 0)
    number, slots = game or present.game, present.values
    if number != present.game:
        stored = _stored(gate, sender, number)
        slots = stored.slots if stored else {}
    if number is None or not slots.get("version"):
        return None
    seen = Interview.load(slots).view()
    withheld = _is_withheld(gate, sender, number, seen)
    shown = msgspec.to_builtins(seen) | {"game": number, "current": number == present.game}
    if gate.settings.study:
        del shown["mode"], shown["difficulty"]
        shown["study"] = asdict(Course(gate.store, gate.settings.study, sender).allowance())
    if seen.ending and withheld:
        shown["ending"] = {"charged": seen.ending.charged, "text": sealed_words(seen)}
    elif seen.ending:
        del shown["ending"]["secrets"]  # which are the debrief's to tell
    return {"view": shown, "lines": _lines(slots[RECORD], seen, withheld)}


def transcript(gate: Gate, sender: str, game: int | None) -> list[dict[str, Any]]:
    stored = _stored(gate, sender, game or gate.store.current_game(sender))
    if stored is None:
        return []
    seen = Interview.load(stored.slots).view()
    withheld = _is_withheld(gate, sender, stored.number, seen)
    return [line for turn in stored.turns for line in _lines(turn["value"], seen, withheld)]


def debrief(gate: Gate, sender: str, game: int | None) -> dict[str, str]:
    try:
        return {"report": as_html(debrief_of(gate.store, sender, game))}
    except NotAvailable as reason:
        return {"notice": str(reason)}


def _cover_sheet(case: Case) -> dict[str, Any]:
    seen = Interview(case, mode="honest").view()
    public = ("id", "name", "gender", "decade", "witness")
    suspects = [{key: getattr(each, key) for key in public} for each in seen.suspects]
    return {"id": case.id, "title": seen.title, "briefing": seen.briefing, "suspects": suspects}


def _stored(gate: Gate, sender: str, number: int | None) -> Game | None:
    return next((game for game in gate.store.games(sender) if game.number == number), None)


def _is_withheld(gate: Gate, sender: str, number: int, seen: View) -> bool:
    return seen.ending is not None and is_withheld(number, gate.store.released(sender))


def _lines(stored: object, seen: View, withheld: bool) -> list[dict[str, Any]]:
    record = record_of(stored)
    lines = lines_of(sealed(record, seen) if withheld else record, seen)
    return [msgspec.to_builtins(line) for line in lines]
