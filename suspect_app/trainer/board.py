"""The class as it plays. A trainee's debrief is worked out again only after it has changed."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from suspect_app.reports.classroom import Entry, by_trainee
from suspect_app.reports.roll import entry_of, has_row
from suspect_app.research.archive import Stored, UnreadableError, interviews_of
from suspect_app.storage.store import Conversation, Store
from suspect_app.trainer.search import Search

logger = logging.getLogger(__name__)

MOST_ROWS = 300
EFFORT = 0.2  # seconds for each look at the class, since the players' turns share the process


@dataclass(frozen=True)
class Row:
    entry: Entry
    game: tuple[str, int]  # its sender and number
    last_move: datetime
    doubtful: tuple[int, ...]  # turns


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    released: frozenset[str]  # ids
    damaged: Sequence[str]  # why each could not be read
    unread: int  # players who are still to be looked at
    cut_short: bool  # there are older ones than MOST_ROWS allows
    revision: str  # changes with any of the above


@dataclass(frozen=True)
class _Player:
    updated: float = 0
    read: float = 0
    rows: list[Row] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)


class Board:
    def __init__(self, store: Store, effort: float = EFFORT) -> None:
        self._store = store
        self._effort = effort
        self._players: dict[str, _Player] = {}
        self._lock = threading.Lock()

    def sheet(self, search: Search) -> Sheet:
        with self._lock:
            every = self._store.conversations()
            deleted = self._players.keys() - {each.sender for each in every}
            for sender in deleted:
                del self._players[sender]
            since = search.within.since or date.min
            recent = [each for each in every if date.fromtimestamp(each.updated) >= since]
            wanted = self._latest(recent, search)
            self._catch_up(wanted)
            known = [player for each in wanted if (player := self._players.get(each.sender))]
        rows = [row for player in known for row in player.rows if search.finds(row.entry)]
        games = self._store.all_released()
        released = sorted(row.entry.id for row in rows if row.game in games)
        return Sheet(
            rows=sorted(rows, key=lambda row: by_trainee(row.entry)),
            released=frozenset(released),
            damaged=[reason for player in known for reason in player.damaged],
            unread=len(wanted) - len(known),
            cut_short=len(wanted) < len(recent),
            revision=f"{len(recent)} {[player.updated for player in known]} {released}",
        )

    def _latest(self, conversations: list[Conversation], search: Search) -> list[Conversation]:
        """Those who played last, until their rows fill the page."""
        wanted, rows = [], 0
        for each in sorted(conversations, key=lambda each: -each.updated):
            if rows >= MOST_ROWS:
                break
            wanted.append(each)
            player = self._players.get(each.sender)
            rows += sum(search.finds(row.entry) for row in player.rows) if player else 1
        return wanted

    def _catch_up(self, wanted: list[Conversation]) -> None:
        """Whoever has waited longest comes first, and the rest wait for the next look."""
        deadline = time.monotonic() + self._effort
        known = {each: self._players.get(each.sender, _Player()) for each in wanted}
        changed = [each for each in wanted if known[each].updated != each.updated]
        for each in sorted(changed, key=lambda each: known[each].read):
            self._players[each.sender] = self._read(each)
            if time.monotonic() >= deadline:
                return

    def _read(self, conversation: Conversation) -> _Player:
        player = _Player(conversation.updated, time.monotonic())
        own = interviews_of(self._store, conversation.sender)
        for stored in own:
            if has_row(stored) and not stored.scripted:
                try:
                    player.rows.append(_row(stored, entry_of(stored, own)))
                except UnreadableError as error:
                    player.damaged.append(str(error))
                except Exception:  # one trainee's debrief must not take the class off the page
                    logger.exception("Interview %s could not be debriefed.", stored.id)
                    player.damaged.append(f"Interview {stored.id} met a fault, which is logged.")
        return player


def _row(stored: Stored, entry: Entry) -> Row:
    """It is kept in memory, so it drops the long parts of the debrief."""
    whole = entry.debrief
    short = replace(whole, transcript=whole.transcript[-1:], timelines=(), lies=(), questions=())
    game, last_move = (stored.sender, stored.number), stored.times[-1].astimezone()
    return Row(replace(entry, debrief=short), game, last_move, whole.doubtful)
