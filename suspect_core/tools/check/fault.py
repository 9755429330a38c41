"""What a rule finds, before it is given a line."""

from __future__ import annotations

from dataclasses import dataclass

from suspect_core.case.diagnostics import Code


@dataclass(frozen=True)
class Fault:
    code: Code
    where: tuple[str, str]  # a sort and an id, as in Source.lines
    message: str
