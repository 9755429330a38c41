"""Where the Rasa project, its runtime and its models are, in a checkout or once installed."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PINS = Path(__file__).with_name("requirements.txt")
_CODE = Path(__file__).resolve().parents[2]
_SHIPPED_PROJECT = _CODE / "suspect_project"
_PACKAGES = ("suspect_app", "suspect_core")


def is_checkout() -> bool:
    return (_CODE / "domain.yml").is_file() and (_CODE / "pyproject.toml").is_file()


def cache_dir() -> Path:
    return _user_dir("XDG_CACHE_HOME", ".cache")


def default_data_dir() -> Path:
    """Interviews are the user's work, so they are never put in a cache."""
    return _CODE / "interviews" if is_checkout() else _user_dir("XDG_DATA_HOME", ".local/share")


def default_stories_dir() -> Path:
    return (_SHIPPED_PROJECT if _is_wheel() else _CODE) / "stories"


def runtime_dir() -> Path:
    return _CODE / ".venv" if is_checkout() else cache_dir() / f"runtime-{digest([PINS])}"


def models_dir() -> Path:
    return (_CODE if is_checkout() else cache_dir()) / "models"


@cache
def project_dir() -> Path:
    """The folder that Rasa runs in, which also holds the two packages.

    An installed package is copied out, because the folder that it lies in is full of libraries
    built for another Python, which the runtime must not see.
    """
    if not _is_wheel():
        return _CODE
    sources = [_SHIPPED_PROJECT, *(_CODE / package for package in _PACKAGES)]
    project = cache_dir() / f"project-{digest(sources)}"
    if not project.is_dir():
        _copy_out(project)
    return project


def digest(paths: Iterable[Path]) -> str:
    """A short name for the contents of some files and folders."""
    total = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                total.update(file.name.encode() + file.read_bytes())
    return total.hexdigest()[:12]


def _is_wheel() -> bool:
    return _SHIPPED_PROJECT.is_dir()


def _user_dir(variable: str, fallback: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / fallback) / "virtual-suspect"


def _copy_out(project: Path) -> None:
    """Appears whole or not at all, even if interrupted or raced by another process."""
    project.parent.mkdir(parents=True, exist_ok=True)
    skip = shutil.ignore_patterns("__pycache__")
    with tempfile.TemporaryDirectory(dir=project.parent) as scratch:
        draft = Path(scratch, "project")
        shutil.copytree(_SHIPPED_PROJECT, draft, ignore=skip)
        for package in _PACKAGES:
            shutil.copytree(_CODE / package, draft / package, ignore=skip)
        try:
            draft.rename(project)
        except OSError:
            if not project.is_dir():
                raise
