"""Serves the room's page at the server's root."""

from __future__ import annotations

from pathlib import Path

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    # Inline styles are for the debrief, whose frame inherits this policy.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "frame-src blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # After an upgrade, no browser may pair old scripts with the new server.
    "Cache-Control": "no-cache",
}


class RoomPage(InputChannel):
    """A channel only so that Rasa mounts it. The page talks through the Socket.IO channel."""

    def url_prefix(self) -> str:
        return "/room"

    def blueprint(self, on_new_message: object) -> Blueprint:
        blueprint = Blueprint("room")
        files = {
            path.relative_to(_STATIC).as_posix(): path
            for path in _STATIC.rglob("*")
            if path.suffix in _TYPES
        }
        page = files.pop("index.html")

        @blueprint.get("/<name:path>")
        async def asset(_request: Request, name: str) -> HTTPResponse:
            if name not in files:
                return response.text("The room has no such file.", status=404)
            return await send_file(files[name])

        # Rasa has a route of its own at the root, and only middleware comes before a route.
        async def front_page(request: Request) -> HTTPResponse | None:
            return await send_file(page) if (request.method, request.path) == ("GET", "/") else None

        @blueprint.listener("before_server_start")
        def take_over_root(app: Sanic, _loop: object) -> None:
            app.register_middleware(front_page, "request")

        return blueprint


async def send_file(path: Path) -> HTTPResponse:
    return await response.file(path, mime_type=_TYPES[path.suffix], headers=dict(_HEADERS))
