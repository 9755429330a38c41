"""Refuses what a page of another site sends, unless `--cors` names that site.

CORS alone only keeps such a page from reading a reply. A plain-text POST would still take its
turn, and a WebSocket is not covered at all.
"""

from __future__ import annotations

from collections.abc import Mapping

from sanic import HTTPResponse, Request, Sanic, response
from sanic_cors.core import get_cors_origins


def refuse_other_sites(request: Request) -> HTTPResponse | None:
    origin = request.headers.get("Origin")  # which only browsers send
    if origin is None or is_own(origin, request.headers) or _is_allowed(origin, request.app):
        return None
    message = "A page of another site may not play here. The host can allow it with --cors ORIGIN."
    return response.json({"status": 403, "message": message}, 403)


def is_own(origin: str, headers: Mapping[str, str]) -> bool:
    """No page of another site can set these headers."""
    site = origin.partition("://")[2].lower()
    host = (headers.get("X-Forwarded-Host") or headers.get("Host", "")).split(",")[0].lower()
    if "X-Forwarded-Proto" in headers:  # a proxy may pass the host on without its port
        return host in (site, site.rpartition(":")[0] or site)
    return host == site


def _is_allowed(origin: str, app: Sanic) -> bool:
    return any(get_cors_origins(options, origin) for _, options in app.ctx.sanic_cors.resources)
