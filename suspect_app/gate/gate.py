"""Takes a message through Rasa, and lets the reply out only once the turn is stored."""

from __future__ import annotations

import asyncio
import logging
import re
import time
from dataclasses import replace
from functools import cache
from typing import Any

from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import BotUttered
from rasa.shared.core.trackers import DialogueStateTracker

from suspect_app.gate.limits import MOST_TURNS, TURN_SECONDS, RateLimit
from suspect_app.gate.response import DEBRIEF_OFFER, Notice, Response, notice
from suspect_app.gate.screen import screen
from suspect_app.library import shared_library
from suspect_app.moves import START, Charge, Start, intent_of, read_move
from suspect_app.nlu.reading import CLOCK, DUCKLING_FAILED
from suspect_app.reports.access import debrief_text
from suspect_app.server.patches import answer
from suspect_app.settings import Settings
from suspect_app.storage.database import StorageError
from suspect_app.storage.store import Store
from suspect_core.dialogue.move import Act

_DEBRIEF = re.compile(r"^(?!/).*\bdebrief(ing)?\b", re.IGNORECASE)
_ROOM = "socketio"  # which has a button for the debrief

logger = logging.getLogger(__name__)


def gate_of(app: Any) -> Gate:
    """The gate of a running Sanic app."""
    return gate_for(app.ctx.agent)


@cache
def gate_for(agent: Any) -> Gate:
    return Gate(agent, Settings.from_environment())


class Gate:
    def __init__(self, agent: Any, settings: Settings) -> None:
        self.settings = settings
        self.library = shared_library()
        self.store: Store = agent.tracker_store.store
        self._agent = agent
        self._rate = RateLimit(settings.rate_limit)

    async def send(
        self,
        sender: str,
        text: str,
        channel: str,
        once: str | None = None,
        deadline: float | None = None,
    ) -> Response | None:
        """Never raises. Gives None only if the delivery named by `once` was answered before.

        A turn with no reply by `deadline`, a time of `time.monotonic`, does not count.
        """
        if not self._rate.allows(sender):
            return notice(Notice.TOO_FAST)
        screened = screen(text)
        if isinstance(screened, Response):
            return screened
        try:
            if _DEBRIEF.search(screened) and (debrief := await self._debrief(sender, screened)):
                return debrief
            # A player who hangs up cancels the request, which must not free the lock in mid-turn.
            return await asyncio.shield(self._take_turn(sender, screened, channel, once, deadline))
        except StorageError as error:
            logger.error("A turn was not stored. %s", error)
            return notice(Notice.NOT_STORED)
        except asyncio.TimeoutError:
            logger.error("A turn on %s took too long and was given up.", channel)
            return notice(Notice.UNAVAILABLE)
        except Exception:
            logger.exception("A turn failed.")
            return notice(Notice.FAILED)

    async def _debrief(self, sender: str, text: str) -> Response | None:
        """While the case is open, the word in a longer sentence may be about the story."""
        game = (await asyncio.to_thread(self.store.slots, sender)).get("game") or {}
        if not game.get("outcome") and len(text.split()) > 2:
            return None
        debrief = await asyncio.to_thread(debrief_text, self.store, sender)
        return Response(debrief, {"act": Act.SOCIAL.value}, private=True)

    async def _take_turn(
        self, sender: str, text: str, channel: str, once: str | None, deadline: float | None
    ) -> Response | None:
        async with self._agent.lock_store.lock(sender):
            if once is not None and await asyncio.to_thread(self.store.has_answered, sender, once):
                return None
            # This never lets a session expire, whatever the domain says.
            tracker = await self._agent.processor.fetch_tracker_with_initial_session(sender)
            seconds = TURN_SECONDS if deadline is None else deadline - time.monotonic()
            response = await asyncio.wait_for(self._respond(tracker, text, channel), seconds)
            if response.notice is None:
                await self._agent.tracker_store.save(tracker, once)
            return response

    async def _respond(self, tracker: DialogueStateTracker, text: str, channel: str) -> Response:
        move = read_move(text)
        if isinstance(move, Start):
            return await self._run(tracker, text, channel)
        if tracker.get_slot(CLOCK) is None:
            opening = await self._run(tracker, f"/{START}", channel)
            if opening.notice:
                return opening
            return _with_opening(opening, await self._respond(tracker, text, channel))
        game = tracker.get_slot("game")
        if game["turn"] >= MOST_TURNS and not isinstance(move, Charge):
            return notice(Notice.INTERVIEW_FULL)
        response = await self._run(tracker, text, channel)
        if tracker.get_slot("game")["outcome"] != game["outcome"] and channel != _ROOM:
            return replace(response, text=f"{response.text}\n\n{DEBRIEF_OFFER}", private=True)
        return response

    async def _run(self, tracker: DialogueStateTracker, text: str, channel: str) -> Response:
        """Adds one exchange to the tracker."""
        processor = self._agent.processor
        message = UserMessage(text, sender_id=tracker.sender_id, input_channel=channel)
        if intent := intent_of(text):
            named = {"name": intent, "confidence": 1.0}
            message.parse_data = {"text": text, "intent": named, "entities": []}
        else:
            message.parse_data = await processor.parse_message(message, tracker)
            if message.parse_data.get(DUCKLING_FAILED):
                return notice(Notice.NO_TIMES)
        events = await answer(processor, message, tracker)
        reply = next((event for event in events if isinstance(event, BotUttered)), None)
        if reply is None:  # Rasa logs a failed action and carries on as if it had said nothing
            return notice(Notice.UNAVAILABLE)
        custom = reply.data["custom"]
        return Response(
            reply.text, custom, Notice(custom["notice"]) if "notice" in custom else None
        )


def _with_opening(opening: Response, reply: Response) -> Response:
    """A newcomer who only says hello is briefed. One who asks about the case gets the answer."""
    if reply.notice:
        return reply
    briefed = reply.custom["act"] in (Act.SOCIAL, Act.FALLBACK)
    text = f"{opening.text}\n\n{reply.text}" if briefed else reply.text
    return replace(reply, text=text, custom=opening.custom | reply.custom)
