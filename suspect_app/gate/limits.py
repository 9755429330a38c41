"""The limits on a sender, set well above what a person does."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable

MOST_CHARACTERS = 1000
MOST_TURNS = 5000
MOST_REQUEST_BYTES = 2 * 1024 * 1024
LONGEST_SENDER = 255
TURN_SECONDS = 20
_MINUTE = 60


class RateLimit:
    """Counts each sender's messages for a minute from the first, then forgets the sender."""

    def __init__(self, a_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = a_minute
        self._clock = clock
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()  # oldest first

    def allows(self, sender: str) -> bool:
        if not self._most:
            return True
        now = self._clock()
        while self._windows and next(iter(self._windows.values()))[0] <= now - _MINUTE:
            self._windows.popitem(last=False)
        opened, count = self._windows.get(sender, (now, 0))
        self._windows[sender] = (opened, count + 1)
        return count < self._most
