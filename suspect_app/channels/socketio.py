"""Rasa's Socket.IO channel, for the room and for chat widgets."""

from __future__ import annotations

import asyncio
import logging
import re
import secrets
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakSet

from rasa.core.channels.socketio import SocketIOInput
from sanic import Blueprint, Sanic

from suspect_app.channels.players import STRONG_SESSION, web_sender
from suspect_app.errors import CommandError
from suspect_app.gate.gate import Gate, Seen, gate_of
from suspect_app.gate.response import Response
from suspect_app.web import disclosure
from suspect_core.state.state import StateError

# The widget would turn a numbered list into bullets, and claims are called by their numbers.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&]|(?<=\d)\.(?= )")

_UNREADABLE = "That cannot be read just now. Please try again, and tell the host if it goes on."

logger = logging.getLogger(__name__)

_Field = TypeVar("_Field")
_Reader = Callable[[Gate, str, int | None], object]  # is given the sender, and a game's number
_READERS: dict[str, _Reader] = {
    "room_cases": disclosure.cases,
    "room_games": disclosure.games,
    "room_view": disclosure.view,
    "room_transcript": disclosure.transcript,
    "room_debrief": disclosure.debrief,
}


class SocketChannel(SocketIOInput):
    """Keeps Rasa's events and its JWT check, and adds the events that the room reads."""

    def blueprint(self, on_new_message: object) -> Blueprint:
        blueprint = super().blueprint(on_new_message)
        on = partial(self.sio.on, namespace=self.namespace)
        on("session_request", self._confirm_session)
        on(self.user_message_evt, self._take_turn)
        for event, reader in _READERS.items():
            on(event, partial(self._read, reader))

        @blueprint.listener("before_server_start")
        def remember_app(app: Sanic, _loop: object) -> None:
            self._app = app

        _hang_up_on_stop(blueprint, self.sio.eio)
        return blueprint

    async def _confirm_session(self, sid: str, data: object = None) -> None:
        await self._emit(sid, "session_confirm", await self._session(sid, data))

    async def _take_turn(self, sid: str, data: object = None) -> None:
        fields = data if isinstance(data, dict) else {}
        text = _field(data, "message", str) or ""
        seen = Seen(_field(data, "game", int), _field(data, "suspect", str))
        sender = await self._sender(sid, data)
        response = await gate_of(self._app).send(sender, text, self.name(), seen=seen)
        if response is not None:
            shape = _for_widget if self.metadata_key in fields else _for_program
            await self._emit(sid, self.bot_message_evt, shape(response))

    async def _read(self, reader: _Reader, sid: str, data: object = None) -> dict[str, object]:
        sender = await self._sender(sid, data)
        game = _field(data, "game", int)
        try:
            return {"result": await asyncio.to_thread(reader, gate_of(self._app), sender, game)}
        except (CommandError, StateError) as error:
            logger.error("The room could not be answered. %s", error)
            return {"error": _UNREADABLE}

    async def _sender(self, sid: str, data: object) -> str:
        return web_sender(await self._session(sid, data), gate_of(self._app).settings.study)

    async def _session(self, sid: str, data: object) -> str:
        """The session that the client names if that is safe, or else the connection's own."""
        offered = data.get("session_id") if isinstance(data, dict) else None
        connection: dict[str, str] = await self.sio.get_session(sid, self.namespace)
        if self.session_persistence and STRONG_SESSION.fullmatch(str(offered)):
            connection["session"] = str(offered)
        return connection.setdefault("session", secrets.token_hex(16))

    async def _emit(self, sid: str, event: str, payload: object) -> None:
        await self.sio.emit(event, payload, to=sid, namespace=self.namespace)


def _field(data: object, name: str, kind: type[_Field]) -> _Field | None:
    value = data.get(name) if isinstance(data, dict) else None
    return value if isinstance(value, kind) else None


def _hang_up_on_stop(blueprint: Blueprint, engine: Any) -> None:
    """Or a widget's long poll holds up the stop, and each pending ping is logged as an error."""
    chores: WeakSet[asyncio.Task[None]] = WeakSet()
    start = engine.start_background_task

    def start_and_remember(*arguments: object) -> asyncio.Task[None]:
        task: asyncio.Task[None] = start(*arguments)
        chores.add(task)
        return task

    engine.start_background_task = start_and_remember

    @blueprint.listener("before_server_stop")
    async def hang_up(_app: Sanic, _loop: object) -> None:
        for socket in list(engine.sockets.values()):
            await socket.close(wait=False)
        for chore in list(chores):
            chore.cancel()


def _for_program(response: Response) -> dict[str, Any]:
    return {"text": response.text, "custom": response.custom}


def _for_widget(response: Response) -> dict[str, Any]:
    """The stock widget reads Markdown, and drops a message with any key but these two."""
    text = _MARKDOWN.sub(lambda mark: f"&#{ord(mark[0])};", response.text).replace("\n", "\n\n")
    return {"text": text, "metadata": {"custom": response.custom}}
