"""Makes a study ready to be served."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.library import Library
from suspect_app.settings import Settings
from suspect_app.storage.roster import Roster
from suspect_app.storage.store import open_store
from suspect_app.study.load import load_study
from suspect_app.study.registry import register


def study_to_serve(named: str, stories: Path, data: Path) -> str:
    """Its id, once it is stored. `named` is a file, or the id of a study that is stored already."""
    host = Settings.from_environment()
    if host.locked_case or host.locked_mode or host.locked_difficulty:
        raise CommandError(
            "A study's conditions say what is played, and it shows no debrief. "
            "Leave out the --lock options and --withhold-debrief."
        )
    store = open_store(data)
    with closing(store.database):
        roster = Roster(store)
        if named in roster.studies():
            return named
        study = load_study(Path(named), Library(stories))
        register(roster, study)
        return study.id
