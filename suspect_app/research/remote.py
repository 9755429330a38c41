"""Plays an interview on a running server, over Rasa's REST channel."""

from __future__ import annotations

import json
import re
import time
import uuid
from collections.abc import Mapping
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from suspect_app.errors import CommandError
from suspect_app.server.client import WEBHOOK

EVALUATE, REPLAY = "evaluate", "replay"  # the labels of the interviews that it plays
_SCRIPTED = "research-"  # begins the ids of its senders
_PATIENCE = 70  # seconds: longer than the minute over which a server counts messages
_PAUSE = 2


def is_scripted(sender: str, label: str) -> bool:
    """A study may well name its people "research-1", so the start of an id is not enough."""
    return label in (EVALUATE, REPLAY) and bool(re.fullmatch(_SCRIPTED + "[0-9a-f]{32}", sender))


class _Message(msgspec.Struct):
    text: str = ""
    custom: dict[str, Any] = {}


class RemoteInterview:
    def __init__(self, url: str) -> None:
        if not re.fullmatch(r"https?://(?:[\w.-]+|\[[\w:]+\])(?::\d+)?(?:/\S*)?", url, re.ASCII):
            raise CommandError(f"Give the server as http://HOST:PORT, not {url!r}.")
        self._url = url.rstrip("/").removesuffix(WEBHOOK) + WEBHOOK
        self._sender = _SCRIPTED + uuid.uuid4().hex

    def move(self, intent: str, options: Mapping[str, object]) -> tuple[str, str | None]:
        return self.say(f"/{intent}{json.dumps(options) if options else ''}")

    def say(self, text: str) -> tuple[str, str | None]:
        """The reply's text and act."""
        messages = self._post(text)
        reply = "\n".join(message.text for message in messages if message.text)
        custom = {key: value for message in messages for key, value in message.custom.items()}
        # A notice is the server's word and not the suspect's, so scoring it would mislead.
        if "notice" in custom:
            raise CommandError(f"The server would not take {text[:80]!r}: {reply}")
        return reply, custom.get("act")

    def _post(self, text: str) -> list[_Message]:
        body = json.dumps({"sender": self._sender, "message": text}).encode()
        request = Request(self._url, body, {"Content-Type": "application/json"})
        try:
            return msgspec.json.decode(_fetch(request), type=list[_Message])
        except (OSError, HTTPException, msgspec.DecodeError) as error:
            message = f"No reply from {self._url}: {error}. Is `suspect serve` running there?"
            raise CommandError(message) from error


def _fetch(request: Request) -> bytes:
    """A program asks faster than a player may, so it waits out the server's rate limit."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            with urlopen(request, timeout=_PATIENCE) as response:
                return bytes(response.read())
        except HTTPError as error:
            if error.code != HTTPStatus.TOO_MANY_REQUESTS or time.monotonic() > deadline:
                raise
        time.sleep(_PAUSE)
