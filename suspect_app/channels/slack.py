"""Rasa's Slack connector, with one turn for each event, and text that stays text."""

from __future__ import annotations

import asyncio
import json
import logging
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from aiohttp import ClientError
from rasa.core.channels.channel import InputChannel
from rasa.core.channels.slack import SlackInput
from rasa.shared.exceptions import InvalidConfigException
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse
from slack_sdk.errors import SlackClientError
from slack_sdk.http_retry.builtin_async_handlers import (
    AsyncConnectionErrorRetryHandler,
    AsyncRateLimitErrorRetryHandler,
)
from slack_sdk.web.async_client import AsyncWebClient

from suspect_app.channels.case_choice import offered_cases
from suspect_app.channels.slack_messages import Message, case_menu, decoded, reply, sent_privately
from suspect_app.channels.switch import SwitchedOff, variable
from suspect_app.gate.gate import Gate, gate_of
from suspect_app.gate.mentions import case_named
from suspect_app.gate.requests import meaning_of
from suspect_core.moves.reading import Intent

_log = logging.getLogger(__name__)

# Slack takes a message that starts with a slash for a command of its own, so this stands in
# for /start_case.
_RATE_LIMIT_RETRIES = 3
_REMEMBERED = 1000
# The other subtypes are Slack's own words about a member: a pin, a reminder, a call.
_TYPED = (None, "file_share", "me_message", "thread_broadcast")
_SLACKBOT = "USLACKBOT"


@dataclass(frozen=True)
class _Asked:
    user: str
    text: str
    channel: str
    thread: str | None
    stamp: str

    @property
    def delivery(self) -> str:
        return f"slack:{self.channel}:{self.stamp}"

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")


class SlackChannel(SlackInput):
    """Rasa checks the signature and tells users' messages from other events."""

    @classmethod
    def from_credentials(cls, credentials: Mapping[str, str]) -> InputChannel:
        token, secret = variable(credentials, "token"), variable(credentials, "signing_secret")
        if not token and not secret:
            return SwitchedOff(cls.name())
        if not token or not secret:
            raise InvalidConfigException(
                f"Slack needs both {credentials['token_variable']} and "
                f"{credentials['signing_secret_variable']}, and only one is set."
            )
        return cls(token, secret, variable(credentials, "api_url") or AsyncWebClient.BASE_URL)

    def __init__(self, token: str, signing_secret: str, api_url: str) -> None:
        super().__init__(token, slack_signing_secret=signing_secret)
        # The store keeps a receipt for each turn. This covers what takes none: menus and notices.
        self._deliveries: deque[str] = deque(maxlen=_REMEMBERED)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._client = AsyncWebClient(
            token,
            base_url=api_url,
            retry_handlers=[
                AsyncConnectionErrorRetryHandler(),
                AsyncRateLimitErrorRetryHandler(_RATE_LIMIT_RETRIES),
            ],
        )

    @staticmethod
    def _is_user_message(slack_event: dict[str, Any]) -> bool:
        event = slack_event.get("event", {})
        typed = event.get("subtype") in _TYPED and event.get("user") not in (None, _SLACKBOT)
        return typed and bool(SlackInput._is_user_message(slack_event))

    @staticmethod
    def _sanitize_user_message(text: str, uids_to_remove: object) -> str:
        return decoded(text)

    async def process_message(
        self,
        request: Request,
        on_new_message: object,
        text: str,
        sender_id: str,
        metadata: Mapping[str, Any],
    ) -> HTTPResponse:
        """Acknowledge at once and reply later. A retry is heard too: its original may be lost."""
        stamp, thread = _stamp_and_thread(request)
        asked = _Asked(sender_id, text, metadata["out_channel"], thread, stamp)
        if asked.delivery not in self._deliveries:
            self._deliveries.append(asked.delivery)
            task = asyncio.create_task(self._reply(gate_of(request.app), asked))
            self._background_tasks.add(task)
            task.add_done_callback(self._background_tasks.discard)
        return response.text("")

    async def _reply(self, gate: Gate, asked: _Asked) -> None:
        """A member's messages are answered in the order in which they came."""
        async with self._queues.setdefault(asked.user, asyncio.Lock()):
            messages, private = await _answer(gate, asked)
            try:
                if private and not asked.is_direct:
                    await self._post(messages, asked.user, None)  # which is their direct channel
                    messages = [sent_privately()]
                await self._post(messages, asked.channel, asked.thread)
            except (SlackClientError, ClientError, asyncio.TimeoutError) as error:
                _log.error("Slack did not take a reply for channel %s: %s", asked.channel, error)

    async def _post(self, messages: list[Message], channel: str, thread: str | None) -> None:
        for message in messages:
            await self._client.chat_postMessage(channel=channel, thread_ts=thread, **message)


async def _answer(gate: Gate, asked: _Asked) -> tuple[list[Message], bool]:
    """The messages, and whether they are for the member's eyes alone."""
    if meaning_of(asked.text) is Intent.NEW_CASE:
        titles = await asyncio.to_thread(gate.library.titles)
        if case_named(asked.text, titles) is None:
            return case_menu(await asyncio.to_thread(offered_cases, gate)), False
    sender = f"slack:{asked.user}"
    turn = await gate.send(sender, asked.text, SlackChannel.name(), once=asked.delivery)
    if turn is None:
        return [], False
    held, game = turn.custom.get("evidence", []), turn.custom.get("game", 0)
    return reply(turn.text, held, game), turn.private


def _stamp_and_thread(request: Request) -> tuple[str, str | None]:
    """What tells this message or click from all others in its channel, and the thread it is in.

    One message can come as two events, `message` and `app_mention`, so the event id will not do.
    """
    if request.content_type == "application/json":
        event = request.json["event"]
        return event.get("ts") or request.json["event_id"], event.get("thread_ts")
    click = json.loads(request.form["payload"][0])
    return click["actions"][0]["action_ts"], click.get("message", {}).get("thread_ts")
