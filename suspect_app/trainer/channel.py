"""The routes of the trainer's page. All but the sign-in form and its script need the token."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps
from pathlib import Path
from typing import Any

import msgspec
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, response

from suspect_app.channels.origins import is_own
from suspect_app.channels.switch import SwitchedOff
from suspect_app.errors import Refusal
from suspect_app.research.archive import UnreadableError
from suspect_app.storage.database import StorageError
from suspect_app.trainer import api, key, pages
from suspect_app.trainer.desk import Missing

_SCRIPTS = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; "
        "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_OPEN = _HEADERS | {"Cache-Control": "no-cache"}
_PRIVATE = _HEADERS | {"Cache-Control": "no-store"}

_Handler = Callable[..., Awaitable[HTTPResponse]]


class TrainerPage(InputChannel):
    """A channel only so that Rasa mounts it. Without a token, there is no such page."""

    def __init__(self, token: str) -> None:
        self._token = token

    @classmethod
    def from_credentials(cls, _credentials: object) -> InputChannel:
        token = key.chosen_token()
        return cls(token) if token else SwitchedOff("trainer")

    def url_prefix(self) -> str:
        return key.PATH.rstrip("/")

    def blueprint(self, _on_new_message: object) -> Blueprint:
        routes = Blueprint("trainer")
        routes.add_route(_sign_in, "/")
        routes.add_route(_script, "/static/<name>")
        for method, path, handler in api.ROUTES:
            routes.add_route(self._guarded(handler), f"/api{path}", methods=[method])
        return routes

    def _guarded(self, handler: Callable[..., HTTPResponse]) -> _Handler:
        @wraps(handler)
        async def guarded(request: Request, **parts: Any) -> HTTPResponse:
            refusal = self._refusal(request)
            reply = refusal or await asyncio.to_thread(_answer, handler, request, parts)
            reply.headers.update(_PRIVATE)
            return reply

        return guarded

    def _refusal(self, request: Request) -> HTTPResponse | None:
        """The token is no cookie, so a browser never sends it by itself."""
        origin = request.headers.get("Origin")
        if origin is not None and not is_own(origin, request.headers):  # even one named by --cors
            return response.text("A page of another site may not use the trainer's page.", 403)
        if not key.is_bearer(request.headers.get("Authorization", ""), self._token):
            challenge = {"WWW-Authenticate": "Bearer"}
            return response.text("That is not this server's token.", 401, headers=challenge)
        return None


def _answer(
    handler: Callable[..., HTTPResponse], request: Request, parts: dict[str, Any]
) -> HTTPResponse:
    try:
        return handler(request, **parts)
    except Missing as error:
        return _error(error, 404)
    except (Refusal, UnreadableError, msgspec.DecodeError, UnicodeDecodeError) as error:
        return _error(error, 400)
    except StorageError as error:
        return _error(error, 503)


def _error(error: Exception, status: int) -> HTTPResponse:
    return response.text(str(error), status)


async def _sign_in(request: Request) -> HTTPResponse:
    if request.path != key.PATH:  # the page's addresses are relative, as a proxy may move it
        return response.redirect(key.PATH.lstrip("/"))
    return response.html(pages.shell(), headers=dict(_OPEN))


async def _script(_request: Request, name: str) -> HTTPResponse:
    for path in _SCRIPTS.glob("*.js"):
        if path.name == name:
            return await response.file(path, mime_type="text/javascript", headers=dict(_OPEN))
    return response.text("The trainer's page has no such file.", 404)
