"""Opens an interview as the player asks, within what the host has locked."""

from __future__ import annotations

import secrets

from msgspec.structs import replace

from suspect_app.errors import Refusal
from suspect_app.library import Library
from suspect_app.moves import Start
from suspect_app.settings import Settings
from suspect_core import Interview
from suspect_core.moves.settings import Difficulty, Mode

_SEEDS = 2**31


def open_interview(start: Start, library: Library, settings: Settings) -> Interview:
    start = within_locks(start, settings)
    case = library.get(start.case or library.default_id())
    try:
        return Interview(
            case,
            mode=start.mode or Mode.LYING,
            seed=secrets.randbelow(_SEEDS) if start.seed is None else start.seed,
            difficulty=start.difficulty or Difficulty.NORMAL,
            all_evidence=start.all_evidence,
            suspect=start.suspect,
            label=start.label,
            variant=start.variant,
        )
    except ValueError as error:
        raise Refusal(str(error)) from error


def within_locks(start: Start, settings: Settings) -> Start:
    """With the host's choices filled in. Raises `Refusal` if it goes against one."""
    case = _within_lock("case", start.case, settings.locked_case)
    mode = _within_lock("mode", start.mode, settings.locked_mode)
    difficulty = _within_lock("difficulty", start.difficulty, settings.locked_difficulty)
    if start.all_evidence and settings.locked_mode:
        raise Refusal("The host has locked the mode, so the evidence has to be found.")
    # The refusal is the same whichever is asked for, so that it does not tell which is locked.
    if start.variant is not None and (settings.locked_variant or settings.locked_mode):
        raise Refusal("The host does not let players choose the variant.")
    return replace(
        start,
        case=case,
        mode=mode and Mode(mode),
        difficulty=difficulty and Difficulty(difficulty),
        variant=settings.locked_variant or start.variant,
    )


def _within_lock(what: str, asked: str | None, locked: str | None) -> str | None:
    if locked and asked and asked.casefold() != locked.casefold():
        raise Refusal(f"The host has locked the {what} to {locked}.")
    return locked or asked
