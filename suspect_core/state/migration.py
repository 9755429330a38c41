"""Brings the slots of an earlier format up to the present one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import msgspec

from suspect_core.reader.read import read


def from_first(slots: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 kept a grammar's parse of the last question, where format 2 keeps its reading."""
    waiting = {
        suspect: {**seat, "context": _context(seat.get("context") or {})}
        for suspect, seat in slots["waiting"].items()
    }
    return {
        **_context(slots),
        "version": 2,
        "waiting": waiting,
        "last_turn": turn(slots["last_turn"]),
    }


def turn(record: Any) -> Any:
    """A stored record of a turn, of any format, in the present one. Its words are not read anew."""
    if not record or "utterance" not in record["given"]:
        return record
    given = dict(record["given"])
    said = given.pop("utterance")
    reading = said and {"text": said["text"], "times": said.get("times", ())}
    return {**record, "given": {**given, "reading": reading}}


def _context(slots: Mapping[str, Any]) -> dict[str, Any]:
    context = dict(slots)
    if (clause := context.pop("last_clause", None)) and clause.get("text"):
        context["last_part"] = msgspec.to_builtins(read(clause["text"]).main)
        context["last_denied"] = "denied" in clause.get("marks", ())
    return context
