"""The cases in a folder, each read again when its file changes."""

from __future__ import annotations

import logging
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from suspect_app.errors import Refusal
from suspect_app.settings import Settings
from suspect_core.case.diagnostics import CaseError, Severity
from suspect_core.case.load import SUFFIXES, load_case
from suspect_core.case.model import Case

DEFAULT_CASE = "painting"

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Reading:
    version: tuple[object, ...]  # of the file
    case: Case | None
    problem: str = ""


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._readings: dict[str, _Reading] = {}

    def cases(self) -> dict[str, Case]:
        """The playable cases, by id."""
        return {name: each.case for name, each in self._read_all().items() if each.case}

    def titles(self) -> dict[str, str]:
        return {name: case.title or name for name, case in self.cases().items()}

    def problems(self) -> dict[str, str]:
        """The file, line and cause of the first fault in each unplayable case, for the host."""
        return {name: each.problem for name, each in self._read_all().items() if not each.case}

    def problem(self, case_id: str) -> str:
        """That of one of its files, which is empty if the case can be played."""
        return self._read(self.files()[case_id]).problem

    def get(self, case_id: str) -> Case:
        files = self.files()
        name = case_id if case_id in files else _however_typed(case_id, list(files))
        if name is None:
            offer = ", ".join(self.cases()) or "none yet"
            raise Refusal(f"There is no such case. The cases are: {offer}.")
        reading = self._read(files[name])
        if reading.case is None:
            # A diagnostic quotes the file, and so it went to the host's log alone.
            raise Refusal("That case cannot be played until the host has fixed its file.")
        return reading.case

    def default_id(self) -> str:
        if DEFAULT_CASE in self.files():
            return DEFAULT_CASE
        return next(iter(self.cases()), DEFAULT_CASE)

    def files(self) -> dict[str, Path]:
        """By id. A converted story wins over the XML beside it, and hidden files are no cases."""
        return {
            path.stem: path
            for suffix in reversed(SUFFIXES)
            for path in self.folder.glob("[!.~]*")
            if path.suffix.lower() == suffix and path.is_file()
        }

    def _read_all(self) -> dict[str, _Reading]:
        return {name: self._read(path) for name, path in sorted(self.files().items())}

    def _read(self, path: Path) -> _Reading:
        try:
            status = path.stat()
        except OSError as error:
            return _Reading((), None, f"{path.name}: {error.strerror}.")
        version = (path.name, status.st_ino, status.st_mtime_ns, status.st_size)
        reading = self._readings.get(path.stem)
        if reading is None or reading.version != version:
            reading = self._readings[path.stem] = _load(path, version)
        return reading


@cache
def shared_library() -> Library:
    """The process's library of the folder that the host chose."""
    return Library(Settings.from_environment().stories)


def _load(path: Path, version: tuple[object, ...]) -> _Reading:
    try:
        return _Reading(version, load_case(path))
    except CaseError as error:
        logger.warning("The case %s cannot be played:\n%s", path.stem, error)
        first = next(each for each in error.diagnostics if each.severity is Severity.ERROR)
        return _Reading(version, None, str(replace(first, file=path.name)))


def _however_typed(wanted: str, names: list[str]) -> str | None:
    return next((name for name in names if name.casefold() == wanted.strip().casefold()), None)
