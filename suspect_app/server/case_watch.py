"""Tells the host of each case that is broken or cannot be won, whenever its file changes."""

from __future__ import annotations

import logging
import threading
import time

from suspect_app.library import Library
from suspect_app.runtime.steps import announce
from suspect_core.case.model import Case
from suspect_core.state.variants import each_variant
from suspect_core.tools.walkthrough import solve

PAUSE = 5  # seconds

logger = logging.getLogger(__name__)


class CaseWatch:
    """It plays each case through, so it belongs in a process that takes no turns."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._played: dict[str, Case] = {}

    def start(self) -> None:
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def look(self) -> None:
        """The library itself logs the faults of a file that does not load."""
        for name, case in self._library.cases().items():
            if self._played.get(name) is not case:
                self._played[name] = case
                if not all(solve(variant).won for variant in each_variant(case)):
                    announce(
                        f"The case {name} cannot be won. `suspect check` on its file says why."
                    )

    def _keep_looking(self) -> None:
        while True:
            try:
                self.look()
            except Exception:  # the next look goes on to the other cases
                logger.exception("A case could not be played through.")
            time.sleep(PAUSE)
