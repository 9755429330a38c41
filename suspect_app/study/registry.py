"""The studies that a database keeps. Servers and results use the stored copy, never the file."""

from __future__ import annotations

from dataclasses import fields
from functools import lru_cache

from suspect_app.errors import CommandError
from suspect_app.storage.roster import Roster
from suspect_app.study.model import Study
from suspect_core.resources.packing import pack, unpack

_FREE_TO_CHANGE = ("title", "thanks")


def register(roster: Roster, study: Study) -> None:
    """Keeps it, in place of an earlier draft. Refuses a change that would split its results."""
    definition = pack(study)
    roster.define(study.id, definition, lambda kept: _refuse_changes(kept, definition))


def stored_study(roster: Roster, name: str | None = None) -> Study:
    """By default the only one."""
    if name is None or (definition := roster.definition(name)) is None:
        names = roster.studies()
        if not names:
            raise CommandError("No study is stored here. `suspect serve --study FILE` runs one.")
        if name is None and len(names) == 1:
            return stored_study(roster, names[0])
        cause = f"There is no study {name!r}" if name else "Several studies are stored"
        raise CommandError(f"{cause}. Name one of: {', '.join(names)}.")
    return _unpacked(definition)


def _refuse_changes(kept: str, definition: str) -> None:
    old, new = _unpacked(kept), _unpacked(definition)
    changed = [
        field.name
        for field in fields(Study)
        if field.name not in _FREE_TO_CHANGE
        and getattr(old, field.name) != getattr(new, field.name)
    ]
    if changed:
        parts = ", ".join("the case files" if name == "cases" else f"'{name}'" for name in changed)
        raise CommandError(
            f"The study {old.id} has participants, and this has changed since they came: {parts}. "
            f"To go on as it began, serve it with --study {old.id}. To begin a new study, give "
            "the file another name."
        )


@lru_cache(maxsize=4)
def _unpacked(definition: str) -> Study:
    try:
        return unpack(definition, Study)
    except ValueError as error:
        raise CommandError(f"A stored study is damaged: {error}.") from error
