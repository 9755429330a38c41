"""What is wrong with a case file, where, and how to put it right."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from rapidfuzz import fuzz, process

_CLOSE_ENOUGH = 65  # of 100: two slips in a short word
_FEW = 12  # so many choices can be listed in a message


class Severity(str, Enum):
    ERROR = "error"
    WARNING = "warning"


class Code(str, Enum):
    UNREADABLE = "unreadable"
    ENCODING = "encoding"
    OVER_LIMIT = "over-limit"
    SYNTAX = "syntax"
    VERSION = "version"
    UNKNOWN_KEY = "unknown-key"
    MISSING_KEY = "missing-key"
    DUPLICATE = "duplicate"
    BAD_VALUE = "bad-value"
    BAD_TIME = "bad-time"
    UNKNOWN_NAME = "unknown-name"
    WRONG_KIND = "wrong-kind"
    CYCLE = "cycle"
    VARIANT_SHOWS = "variant-shows"
    TWO_PLACES = "two-places"
    IMPOSSIBLE_JOURNEY = "impossible-journey"
    AFTER_INTERVIEW = "after-interview"
    COVER_CONTRADICTS_BRIEFING = "cover-contradicts-briefing"
    BRIEFING_NAMES_CULPRIT = "briefing-names-culprit"
    UNWINNABLE = "unwinnable"
    CUT_SHORT = "cut-short"
    GAP = "gap"
    IDLE_COVER = "idle-cover"
    UNUSED = "unused"
    UNKNOWN_WORD = "unknown-word"
    AMBIGUOUS_NAME = "ambiguous-name"
    TALK_STATES_FACT = "talk-states-fact"
    NO_CULPRIT = "no-culprit"
    UNBREAKABLE_LIE = "unbreakable-lie"
    LEAK = "leak"
    ROTE_WINS = "rote-wins"
    WEAK_PUZZLE = "weak-puzzle"
    SAME_CONDITION = "same-condition"  # of a study

    @property
    def severity(self) -> Severity:
        return Severity.WARNING if self in _WARNINGS else Severity.ERROR


_WARNINGS = frozenset(
    {
        Code.CUT_SHORT,
        Code.GAP,
        Code.IDLE_COVER,
        Code.UNUSED,
        Code.UNKNOWN_WORD,
        Code.AMBIGUOUS_NAME,
        Code.TALK_STATES_FACT,
        Code.NO_CULPRIT,
        Code.UNBREAKABLE_LIE,
        Code.LEAK,
        Code.ROTE_WINS,
        Code.WEAK_PUZZLE,
        Code.SAME_CONDITION,
    }
)


@dataclass(frozen=True, order=True)
class Diagnostic:
    file: str
    line: int
    code: Code
    message: str  # the cause, then the fix

    @property
    def severity(self) -> Severity:
        return self.code.severity

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity.value}[{self.code.value}]: {self.message}"


class CaseError(ValueError):
    """A file that cannot be played. Its text gives one diagnostic a line."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(sorted(set(diagnostics)))
        super().__init__("\n".join(map(str, self.diagnostics)))


@dataclass
class Findings:
    """Collects one file's diagnostics, so that a writer sees many faults in one run."""

    file: str
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def add(self, code: Code, line: int, message: str) -> None:
        self.diagnostics.append(Diagnostic(self.file, line, code, message))

    def fatal(self, code: Code, line: int, message: str) -> CaseError:
        """The error to raise for a fault past which nothing can be read."""
        self.add(code, line, message)
        return CaseError(self.diagnostics)

    def stop_on_errors(self) -> None:
        if any(found.severity is Severity.ERROR for found in self.diagnostics):
            raise CaseError(self.diagnostics)


def suggestion(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The fix for a word that is not among the choices."""
    options = sorted(choices)
    close = process.extractOne(word.lower(), options, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    if close:
        return f"Did you mean '{close[0]}'?"
    if not options or (otherwise and len(options) > _FEW):
        return otherwise
    opening = f"{otherwise} Or use" if otherwise else "Use"
    return f"{opening} one of: {', '.join(options)}."
