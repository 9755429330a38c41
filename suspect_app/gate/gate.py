"""Takes a message through Rasa, and lets the reply out only once the turn is stored."""

from __future__ import annotations

import asyncio
import logging
import time
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgspec
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import BotUttered

from suspect_app.errors import Refusal
from suspect_app.gate.desk import Desk, Opening, Resumption
from suspect_app.gate.limits import MOST_TURNS, TURN_SECONDS, RateLimit
from suspect_app.gate.requests import request_in
from suspect_app.gate.response import DEBRIEF_OFFER, Notice, Response, notice
from suspect_app.gate.screen import screen
from suspect_app.gate.sealing import sealed
from suspect_app.library import shared_library
from suspect_app.moves import START, Charge, Errand, Play, Start, intent_of, read_move
from suspect_app.nlu.message import CLOCK, COMMAND, DEADLINE, reading_of
from suspect_app.opening import within_locks
from suspect_app.reports.access import is_withheld
from suspect_app.server.patches import answer
from suspect_app.settings import Settings
from suspect_app.storage.database import StorageError
from suspect_app.storage.games import RECORD
from suspect_app.storage.store import Store
from suspect_app.storage.tracker_store import PartialTracker
from suspect_app.study.course import Course
from suspect_core import Interview
from suspect_core.moves.move import Act
from suspect_core.moves.record import TurnRecord

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seen:
    """What the player had before them. A message is refused if something else is in play."""

    game: int | None = None
    suspect: str | None = None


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
        seen: Seen | None = None,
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
            turn = self._take_turn(sender, screened, channel, once, deadline, seen or Seen())
            # A player who hangs up cancels the request, which must not free the lock in mid-turn.
            return await asyncio.shield(turn)
        except Refusal as refusal:
            return notice(Notice.REFUSED, str(refusal))
        except StorageError as error:
            logger.error("A turn was not stored. %s", error)
            return notice(Notice.NOT_STORED)
        except asyncio.TimeoutError:
            logger.error("A turn on %s took too long and was given up.", channel)
            return notice(Notice.UNAVAILABLE)
        except Exception:
            logger.exception("A turn failed.")
            return notice(Notice.FAILED)

    async def _take_turn(
        self,
        sender: str,
        text: str,
        channel: str,
        once: str | None,
        deadline: float | None,
        seen: Seen,
    ) -> Response | None:
        async with self._agent.lock_store.lock(sender):
            if once is not None and await asyncio.to_thread(self.store.has_answered, sender, once):
                return None
            # This never lets a session expire, whatever the domain says.
            tracker = await self._agent.processor.fetch_tracker_with_initial_session(sender)
            if _is_stale(tracker, text, seen):
                return notice(Notice.STALE)
            before = len(tracker.events)
            seconds = TURN_SECONDS if deadline is None else deadline - time.monotonic()
            tracker.deadline = time.time() + seconds
            response = await asyncio.wait_for(self._respond(tracker, text, channel), seconds)
            if response.notice is None and len(tracker.events) > before:
                await self._agent.tracker_store.save(tracker, once)
            if "evidence" in response.custom:
                return replace(response, custom=response.custom | {"game": tracker.game})
            return response

    async def _respond(self, tracker: PartialTracker, text: str, channel: str) -> Response:
        move = read_move(text)
        if study := self.settings.study:
            await asyncio.to_thread(
                lambda: Course(self.store, study, tracker.sender_id).admit(move)
            )
        desk = Desk(self.store, self.library, self.settings, tracker.sender_id)
        if isinstance(move, Start):
            within_locks(move, self.settings)  # an outside action server may not know of them
            return await self._open(tracker, text, channel)
        if isinstance(move, Errand):
            return await self._carry_out(await asyncio.to_thread(desk.run, move), tracker, channel)
        message = await self._parsed(tracker, text, channel)
        if not move and (request := await request_in(reading_of(message.parse_data), self.library)):
            answered = await asyncio.to_thread(desk.hear, request, text)
            return await self._carry_out(answered, tracker, channel)
        if tracker.get_slot(CLOCK) is None:
            opening = await self._open(tracker, f"/{START}", channel)
            if opening.notice:
                return opening
            message = await self._parsed(tracker, text, channel)  # now by the case's clock
            return _with_opening(opening, await self._play(tracker, message))
        if tracker.get_slot("game")["turn"] >= MOST_TURNS and not isinstance(move, Charge):
            return notice(Notice.INTERVIEW_FULL)
        return await self._play(tracker, message)

    async def _carry_out(
        self, answered: Response | Resumption | Opening, tracker: PartialTracker, channel: str
    ) -> Response:
        match answered:
            case Resumption(number, slots, response):
                tracker.resume(number, slots)
                return response
            case Opening(start, remark):
                move = f"/{START}{msgspec.json.encode(start).decode()}"
                opened = await self._open(tracker, move, channel)
                if opened.notice or not remark:
                    return opened
                return replace(opened, text=f"{opened.text}\n\n{remark}")
        return answered

    async def _open(self, tracker: PartialTracker, text: str, channel: str) -> Response:
        tracker.game = await asyncio.to_thread(self.store.count_games, tracker.sender_id) + 1
        return await self._run(tracker, await self._parsed(tracker, text, channel))

    async def _play(self, tracker: PartialTracker, message: UserMessage) -> Response:
        was_over = _is_over(tracker)
        response = await self._run(tracker, message)
        if response.notice or not _is_over(tracker):
            return response
        told = response.text if was_over else await asyncio.to_thread(self._ending, tracker)
        text = told if self.settings.study else f"{told}\n\n{DEBRIEF_OFFER}"
        return replace(response, text=text, private=not was_over)

    def _ending(self, tracker: PartialTracker) -> str:
        """The reply of the turn that ended the game, as far as the player may hear it."""
        record = msgspec.convert(tracker.get_slot(RECORD), TurnRecord)
        if is_withheld(tracker.game or 0, self.store.released(tracker.sender_id)):
            record = sealed(record, Interview.load(tracker.current_slot_values()).view())
        return record.reply

    async def _parsed(self, tracker: PartialTracker, text: str, channel: str) -> UserMessage:
        """Slash intents skip the pipeline, since Rasa's own reading lets them set any entity."""
        message = UserMessage(text, sender_id=tracker.sender_id, input_channel=channel)
        if move := read_move(text):
            message.parse_data = {
                "text": text,
                "intent": {"name": intent_of(text), "confidence": 1.0},
                "entities": [{"entity": COMMAND, "value": msgspec.to_builtins(move)}],
            }
        else:
            message.parse_data = await self._agent.processor.parse_message(message, tracker)
        return message

    async def _run(self, tracker: PartialTracker, message: UserMessage) -> Response:
        """Adds one exchange to the tracker."""
        message.metadata = {DEADLINE: tracker.deadline}
        events = await answer(self._agent.processor, message, tracker)
        for metadata in (message.metadata, tracker.latest_message.metadata):
            metadata.pop(DEADLINE, None)  # the action needed it, and the stored event does not
        reply = next((event for event in events if isinstance(event, BotUttered)), None)
        if reply is None:  # Rasa logs a failed action and carries on as if it had said nothing
            return notice(Notice.UNAVAILABLE)
        custom = reply.data["custom"]
        return Response(
            reply.text, custom, Notice(custom["notice"]) if "notice" in custom else None
        )


def _is_over(tracker: PartialTracker) -> bool:
    return tracker.get_slot("game")["outcome"] is not None


def _is_stale(tracker: PartialTracker, text: str, seen: Seen) -> bool:
    move = read_move(text)
    games = {seen.game, move.game if isinstance(move, Play) else None} - {None}
    seated = (tracker.get_slot("game") or {}).get("suspect")
    return bool(games - {tracker.game}) or seen.suspect not in (None, seated)


def _with_opening(opening: Response, reply: Response) -> Response:
    """A newcomer who only says hello is briefed. One who asks about the case gets the answer."""
    if reply.notice:
        return reply
    briefed = reply.custom["act"] in (Act.SOCIAL, Act.FALLBACK)
    text = f"{opening.text}\n\n{reply.text}" if briefed else reply.text
    return replace(reply, text=text, custom=opening.custom | reply.custom)
