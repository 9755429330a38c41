"""The real Duckling, behind the part of its HTTP interface that Rasa uses."""

from __future__ import annotations

import json
import sys
import tempfile
import time
from functools import cache
from typing import Any

from aiohttp import web

from suspect_app.server import child

_DEFAULT_DIMENSIONS = '["time"]'


def serve(host: str, port: int) -> None:
    _parse("today", 0, _DEFAULT_DIMENSIONS)  # its rules are compiled on first use
    app = web.Application()
    app.add_routes([web.get("/", _quack), web.post("/parse", _handle_parse)])
    web.run_app(app, host=host, port=port, print=None, access_log=None, shutdown_timeout=0)


async def _quack(_: web.Request) -> web.Response:
    return web.Response(text="quack!")


async def _handle_parse(request: web.Request) -> web.Response:
    form = await request.post()
    try:
        seconds = int(form["reftime"]) // 1000 if "reftime" in form else int(time.time())
        found = _parse(form["text"], seconds, form.get("dims", _DEFAULT_DIMENSIONS))
    except (KeyError, TypeError, ValueError, OverflowError):
        return web.Response(status=422, text="Send text, and optionally reftime and dims.")
    return web.Response(text=found, content_type="application/json")


def _parse(text: str, seconds: int, dimensions: str) -> str:
    import duckling  # starts Haskell's runtime

    context = duckling.Context(
        duckling.parse_ref_time(_no_zones(), "UTC", seconds),
        duckling.default_locale_lang(duckling.parse_lang("EN")),
    )
    wanted = duckling.parse_dimensions(json.loads(dimensions))
    found: str = duckling.parse_text(text.replace("\0", " "), context, wanted, False)
    return found


@cache
def _no_zones() -> Any:
    """A case's clock has no zone. Duckling takes a zone that it does not know for UTC."""
    import duckling

    with tempfile.TemporaryDirectory() as empty:
        return duckling.load_time_zones(empty)


if __name__ == "__main__":
    child.prepare("duckling")
    child.settle()
    serve("127.0.0.1", int(sys.argv[1]))
