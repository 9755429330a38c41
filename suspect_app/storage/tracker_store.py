"""Rasa's tracker store: every event is appended, and a turn loads only what it needs."""

from __future__ import annotations

import asyncio
import atexit
from collections.abc import Iterable, Mapping
from typing import Any

from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import SESSION_START_METADATA_SLOT
from rasa.shared.core.events import SlotSet, deserialise_events
from rasa.shared.core.trackers import DialogueStateTracker

from suspect_app.server import patches
from suspect_app.settings import Settings
from suspect_app.storage.games import RESUMES, Event
from suspect_app.storage.store import open_store

# The last turn (message, action, reply, listening) and the listening before it. No rule looks
# further back, and the context of the interview is in the slots.
RECENT_EVENTS = 5


class PartialTracker(DialogueStateTracker):
    """A tracker that holds part of a conversation, and knows which of its events are stored."""

    stored = 0  # how many of its own events
    length = 0  # of the whole conversation in the store
    game: int | None = None  # the number of the game in play
    deadline: float | None = None  # of the turn under way, by `time.time`

    def resume(self, game: int, slots: Mapping[str, Any]) -> None:
        """Sets every slot as that game left it."""
        self.game = game
        for name in self.slots:
            if name != SESSION_START_METADATA_SLOT:
                self.update(SlotSet(name, slots.get(name), metadata={RESUMES: game}))


class InterviewStore(TrackerStore):
    def __init__(self, domain: Any = None, event_broker: Any = None, **_: object) -> None:
        super().__init__(domain, event_broker)
        self.store = open_store(Settings.from_environment().data)
        atexit.register(self.store.database.close)  # after which one file holds everything
        # However Rasa is started, this is the first of our classes that it builds.
        patches.apply()

    def init_tracker(self, sender_id: str) -> PartialTracker:
        return PartialTracker(sender_id, self.domain.slots)

    async def retrieve(self, sender_id: str) -> PartialTracker | None:
        present = await asyncio.to_thread(self.store.present, sender_id, RECENT_EVENTS)
        # Slots come last, or a session start among the recent events would clear them.
        tracker = self._tracker(sender_id, present.recent + present.slots, present.length)
        if tracker is not None:
            tracker.game = present.game
        return tracker

    async def retrieve_full_tracker(self, conversation_id: str) -> PartialTracker | None:
        events = await asyncio.to_thread(self.store.events, conversation_id)
        return self._tracker(conversation_id, events, len(events))

    async def save(self, tracker: DialogueStateTracker, delivery: str | None = None) -> None:
        if isinstance(tracker, PartialTracker):
            new = list(tracker.events)[tracker.stored :]
            if new:
                await self._append(tracker, [event.as_dict() for event in new], delivery)
        else:  # only the admin API builds a tracker of its own, to replace the conversation
            new = list(tracker.events)
            events = [event.as_dict() for event in new]
            await asyncio.to_thread(self.store.replace, tracker.sender_id, events)
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, tracker.sender_id)

    async def _append(self, tracker: PartialTracker, new: list[Event], once: str | None) -> None:
        tracker.length = await asyncio.to_thread(
            self.store.append, tracker.sender_id, new, after=tracker.length, delivery=once
        )
        tracker.stored = len(tracker.events)

    async def keys(self) -> Iterable[str]:
        return [each.sender for each in await asyncio.to_thread(self.store.conversations)]

    def _tracker(self, sender: str, events: list[Event], length: int) -> PartialTracker | None:
        if not length:
            return None
        tracker = self.init_tracker(sender)
        for event in deserialise_events(events):
            tracker.update(event)
        tracker.stored, tracker.length = len(tracker.events), length
        return tracker
