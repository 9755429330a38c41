"""A suspect to interrogate from Python. Only these names are public; see docs/embedding.md."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from suspect_core.case.diagnostics import CaseError
    from suspect_core.case.load import load_case
    from suspect_core.interview.interview import Interview
    from suspect_core.state.state import StateError

__all__ = ["CaseError", "Interview", "StateError", "load_case"]

_HOMES = {
    "CaseError": "case.diagnostics",
    "Interview": "interview.interview",
    "StateError": "state.state",
    "load_case": "case.load",
}


def __getattr__(name: str) -> object:
    """Imports on demand, so that reading a case does not wait for the language to load."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
