"""Brings the slots and records of an earlier format up to the present one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from suspect_core.moves.reading import Intent, Part, Slot
from suspect_core.moves.record import TurnRecord
from suspect_core.reader.read import read

RETIRED = ("last_clause",)  # the slots that only format 1 has


@dataclass(frozen=True)
class _Clause:
    """As much of format 1's parse of a question as it takes to read it again."""

    text: str
    words: str = ""  # of the whole question, if the text is a fragment; § stands for a time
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
        context["last_part"] = msgspec.to_builtins(_question(clause)) if clause.text else None
        context["last_denied"] = "denied" in clause.marks
    return context


def _question(clause: _Clause) -> Part:
    """After "And on Tuesday?", the last question is the one that those words completed."""
    part = read(clause.text).main
    times = [phrase for phrase in part.phrases if phrase.slot is Slot.TIME]
    if part.intent is not Intent.FOLLOW_UP or not times or not clause.words:
        return part
    whole = read(clause.words.replace("§", "then")).main
    return replace(whole, phrases=(*(p for p in whole.phrases if p.slot is not Slot.TIME), *times))
