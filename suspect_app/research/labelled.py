"""Labelled sets: conversations whose turns say what a right reply holds."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from suspect_core.case.decoding import line_at, read_text
from suspect_core.case.diagnostics import Code, Findings
from suspect_core.moves.move import Act

_Words = Annotated[str, msgspec.Meta(pattern=r"\S")]
_Clock = Annotated[str, msgspec.Meta(pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")]
_NEXT_VALUE = re.compile(r"\S")


# A misspelt key would pass every reply, so unknown ones are refused.
class Label(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: _Words
    kind: str = "other"
    ideal: str = ""  # shown beside a miss, never scored
    act: tuple[Act, ...] = ()
    has: tuple[Annotated[tuple[_Words, ...], msgspec.Meta(min_length=1)], ...] = ()
    lacks: tuple[_Words, ...] = ()
    yes_no: Literal["yes", "no"] | None = None
    day: Annotated[int, msgspec.Meta(ge=1, le=31)] | None = None
    clock: tuple[_Clock, ...] = ()

    def __post_init__(self) -> None:
        if not (self.act or self.has or self.lacks or self.yes_no or self.day or self.clock):
            raise ValueError("A turn needs one of act, has, lacks, yes_no, day or clock")


class Conversation(msgspec.Struct, frozen=True):
    id: str | int
    turns: Annotated[tuple[Label, ...], msgspec.Meta(min_length=1)]


def read_set(path: Path) -> tuple[Conversation, ...]:
    """Reads JSON Lines, or the same conversations indented or in one JSON list."""
    findings = Findings(str(path))
    conversations = []
    for line, value in _values(read_text(path, findings), findings):
        for item in value if isinstance(value, list) else [value]:
            try:
                conversations.append(msgspec.convert(item, Conversation, strict=False))
            except msgspec.ValidationError as error:
                findings.add(Code.BAD_VALUE, line, f"{error}. See docs/research.md for the layout.")
    findings.stop_on_errors()
    if not conversations:
        message = 'There is no conversation here. Write one a line: {"id": ..., "turns": [...]}.'
        raise findings.fatal(Code.MISSING_KEY, 1, message)
    return tuple(conversations)


def _values(text: str, findings: Findings) -> Iterator[tuple[int, object]]:
    decoder, end = json.JSONDecoder(object_hook=_tidied), 0
    while found := _NEXT_VALUE.search(text, end):
        line = line_at(text, found.start())
        try:
            value, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            message = f"This is not JSON: {error.msg} (column {error.colno})."
            raise findings.fatal(Code.SYNTAX, error.lineno, message) from error
        except (RecursionError, ValueError) as error:
            message = "This value is nested too deeply, or holds too long a number."
            raise findings.fatal(Code.OVER_LIMIT, line, message) from error
        yield line, value


def _tidied(turn: dict[str, object]) -> dict[str, object]:
    """Neither case nor spaces count in a keyword."""
    if isinstance(answer := turn.get("yes_no"), str):
        turn["yes_no"] = answer.strip().lower()
    if isinstance(acts := turn.get("act"), list):
        turn["act"] = [str(act).strip().lower() for act in acts]
    return turn
