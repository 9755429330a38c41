"""A remark on the interview, which always points at its turns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache

from suspect_core.resources.shipped import shipped


class Tone(str, Enum):
    GOOD = "good"
    NEUTRAL = "neutral"
    CONCERN = "concern"


@dataclass(frozen=True)
class Remark:
    code: str  # its key in remarks.yml, for programs
    tone: Tone
    text: str
    turns: tuple[int, ...]  # for something left undone, the turn by which it was due


def remark(code: str, turns: Iterable[int], **values: object) -> Remark:
    tone, wording = _wordings()[code]
    return Remark(code, tone, wording.format(**values), tuple(sorted(set(turns))))


@cache
def _wordings() -> dict[str, tuple[Tone, str]]:
    return {
        code: (Tone(tone), wording)
        for tone, wordings in shipped("tools/debrief/remarks.yml").items()
        for code, wording in wordings.items()
    }
