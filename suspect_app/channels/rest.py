"""Rasa's REST channel, with an error for a bad request where the stock one is silent."""

from __future__ import annotations

import json
from typing import Annotated

import msgspec
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, response

from suspect_app.gate.gate import gate_of
from suspect_app.gate.limits import LONGEST_SENDER
from suspect_app.gate.response import Notice
from suspect_app.gate.screen import is_printable

# The other channels' senders. Slack's ids can be guessed, so REST may not speak for them.
RESERVED = ("web:", "slack:", "alexa:")
_STATUS = {Notice.TOO_FAST: 429, Notice.NOT_STORED: 503}


class _Message(msgspec.Struct):
    message: str | None
    sender: Annotated[str, msgspec.Meta(max_length=LONGEST_SENDER)] | int
    input_channel: Annotated[str, msgspec.Meta(max_length=LONGEST_SENDER)] | None = None


class RestChannel(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "rest"

    def blueprint(self, _on_new_message: object) -> Blueprint:
        routes = Blueprint("rest_webhook")
        routes.add_route(_alive, "/")
        routes.add_route(_receive, "/webhook", methods=["POST"])
        return routes


async def _alive(_: Request) -> HTTPResponse:
    return response.json({"status": "ok"})


async def _receive(request: Request) -> HTTPResponse:
    try:
        body = msgspec.convert(json.loads(request.body), _Message)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        return _error(400, f'Send JSON like {{"sender": "me", "message": "Hello"}}. {error}')
    sender = str(body.sender)
    if not sender.strip():
        return _error(400, "The sender is blank. Give each player a random id of their own.")
    if len(sender) > LONGEST_SENDER or not is_printable(sender):
        return _error(400, f"A sender is at most {LONGEST_SENDER} printable characters.")
    if sender.startswith(RESERVED):
        return _error(403, f"Senders that start with {', '.join(RESERVED)} are not for REST.")

    reply = await gate_of(request.app).send(
        sender, body.message or "", body.input_channel or "rest"
    )
    assert reply is not None  # which only a repeated delivery gives
    parts = [
        {"recipient_id": sender, "text": reply.text},
        {"recipient_id": sender, "custom": reply.custom},
    ]
    if request.args.get("stream", "").lower() == "true":
        lines = "".join(f"{json.dumps(part)}\n" for part in parts)
        return response.text(lines, content_type="text/event-stream")
    status = _STATUS.get(reply.notice, 200) if reply.notice else 200
    return response.json(parts, status, dumps=json.dumps)


def _error(status: int, message: str) -> HTTPResponse:
    return response.json({"status": status, "message": message}, status, dumps=json.dumps)
