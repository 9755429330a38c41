"""Rasa's Slack connector, with one turn for each event, and text that stays text."""

from __future__ import annotations

import asyncio
import json
import logging
from collections import deque
from collections.abc import Awaitable, Mapping
from typing import Any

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
from suspect_app.channels.slack_messages import Message, case_menu, decoded, reply
from suspect_app.channels.switch import SwitchedOff, variable
from suspect_app.gate.gate import Gate, gate_of

_log = logging.getLogger(__name__)

# Slack takes a message that starts with a slash for a command of its own, so this stands in
# for /start_case.
_NEW_CASE = "new case"
_RATE_LIMIT_RETRIES = 3
_REMEMBERED = 1000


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
        self._client = AsyncWebClient(
            token,
            base_url=api_url,
            retry_handlers=[
                AsyncConnectionErrorRetryHandler(),
                AsyncRateLimitErrorRetryHandler(_RATE_LIMIT_RETRIES),
            ],
        )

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
        channel = metadata["out_channel"]
        delivery = f"slack:{channel}:{stamp}"
        if delivery not in self._deliveries:
            self._deliveries.append(delivery)
            messages = _answer(gate_of(request.app), sender_id, text, delivery)
            task = asyncio.create_task(self._post(messages, channel, thread))
            self._background_tasks.add(task)
            task.add_done_callback(self._background_tasks.discard)
        return response.text("")

    async def _post(
        self, messages: Awaitable[list[Message]], channel: str, thread: str | None
    ) -> None:
        try:
            for message in await messages:
                await self._client.chat_postMessage(channel=channel, thread_ts=thread, **message)
        except (SlackClientError, ClientError, asyncio.TimeoutError) as error:
            _log.error("Slack did not take a reply for channel %s: %s", channel, error)


async def _answer(gate: Gate, user: str, text: str, delivery: str) -> list[Message]:
    if text.lower().rstrip(".!") == _NEW_CASE:
        return case_menu(await asyncio.to_thread(offered_cases, gate))
    turn = await gate.send(f"slack:{user}", text, SlackChannel.name(), once=delivery)
    return reply(turn.text, turn.custom.get("evidence", [])) if turn else []


def _stamp_and_thread(request: Request) -> tuple[str, str | None]:
    """What tells this message or click from all others in its channel, and the thread it is in.

    One message can come as two events, `message` and `app_mention`, so the event id will not do.
    """
    if request.content_type == "application/json":
        event = request.json["event"]
        return event.get("ts") or request.json["event_id"], event.get("thread_ts")
    click = json.loads(request.form["payload"][0])
    return click["actions"][0]["action_ts"], click.get("message", {}).get("thread_ts")
