"""Brings the slots and records of an earlier format up to the present one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from suspect_core.moves.record import TurnRecord
from suspect_core.reader.read import read

RETIRED = ("last_clause",)  # the slots that only format 1 has


@dataclass(frozen=True)
class _Clause:
    """As much of format 1's parse of a question as it takes to read it again."""

    text: str
    marks: tuple[str, ...] = ()


def from_first(slots: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 kept a grammar's parse of the last question, where format 2 keeps its reading."""
    waiting = {
        suspect: {**seat, "context": _context(seat["context"])}
        for suspect, seat in slots["waiting"].items()
    }
    last_turn = _record(slots["last_turn"])
    return {**_context(slots), "version": 2, "waiting": waiting, "last_turn": last_turn}


def record_of(stored: object) -> TurnRecord:
    """A stored turn of any format. Raises `msgspec.ValidationError` if it is damaged."""
    return msgspec.convert(_record(stored), TurnRecord)


def _record(stored: object) -> object:
    """The words of format 1 are not read anew, so their reading has no parts."""
    match stored:
        case {"given": {"utterance": said, **given}, **rest}:
            return {**rest, "given": {**given, "reading": said}}
    return stored


def _context(slots: object) -> dict[str, Any]:
    context = dict(msgspec.convert(slots, Mapping[str, Any]))
    if (stored := context.pop("last_clause", None)) is not None:
        clause = msgspec.convert(stored, _Clause)
        context["last_part"] = msgspec.to_builtins(read(clause.text).main) if clause.text else None
        context["last_denied"] = "denied" in clause.marks
    return context
