"""The Alexa skill's endpoint."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ask_sdk_core.exceptions import SerializationException
from ask_sdk_core.serialize import DefaultSerializer
from ask_sdk_model import RequestEnvelope, ResponseEnvelope
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from suspect_app.channels.alexa_skill import Visit
from suspect_app.channels.players import private_sender
from suspect_app.channels.switch import SwitchedOff, variable
from suspect_app.gate.gate import gate_of

if TYPE_CHECKING:
    from suspect_app.channels.alexa_verifier import Verifier

_log = logging.getLogger(__name__)
_serializer = DefaultSerializer()

# Amazon's requests are a few kilobytes.
_LARGEST_REQUEST = 128 * 1024


class AlexaChannel(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "alexa"

    @classmethod
    def from_credentials(cls, credentials: Mapping[str, str]) -> InputChannel:
        skill_id = variable(credentials, "skill_id")
        if not skill_id:
            return SwitchedOff(cls.name())
        if variable(credentials, "skip_verification") == "1":
            _log.warning("Alexa's signatures are not checked: anyone can play as any Alexa user.")
            return cls(skill_id, None)
        # The SDK loads the system's OpenSSL, which a server without Alexa should not depend on.
        from suspect_app.channels.alexa_verifier import Verifier

        return cls(skill_id, Verifier(variable(credentials, "certificate_mirror")))

    def __init__(self, skill_id: str, verifier: Verifier | None) -> None:
        self._skill_id = skill_id
        self._verifier = verifier

    def blueprint(self, on_new_message: object) -> Blueprint:
        blueprint = Blueprint("alexa_webhook")

        @blueprint.get("/")
        async def health(_request: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

        @blueprint.post("/webhook")
        async def webhook(request: Request) -> HTTPResponse:
            arrived = time.monotonic()
            try:
                envelope, user = await asyncio.to_thread(self._open, request.headers, request.body)
            except ValueError as error:
                return response.text(str(error), status=400)
            sender = private_sender("alexa", user)
            visit = Visit(gate_of(request.app), sender, envelope.request, arrived)
            answer = ResponseEnvelope(version="1.0", response=await visit.respond())
            return response.json(_serializer.serialize(answer))

        return blueprint

    def _open(self, headers: Mapping[str, str], body: bytes) -> tuple[RequestEnvelope, str]:
        """The request and its user's id. Raises ValueError unless Amazon sent it to this skill."""
        if len(body) > _LARGEST_REQUEST:
            raise ValueError(f"The request is larger than {_LARGEST_REQUEST} bytes.")
        try:
            envelope = _serializer.deserialize(body.decode(), RequestEnvelope)
            caller = envelope.context.system if envelope.context else envelope.session
            skill_id, user = caller.application.application_id, caller.user.user_id
        except (SerializationException, AttributeError, UnicodeError, RecursionError) as error:
            raise ValueError("The body is not an Alexa request.") from error
        if not user or envelope.request is None:
            raise ValueError("The body is not an Alexa request.")
        if skill_id != self._skill_id:
            raise ValueError("The request is for another skill.")
        if self._verifier:
            self._verifier.check(headers, body.decode(), envelope)
        return envelope, user
