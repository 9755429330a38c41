"""The real Duckling, behind the part of its HTTP interface that Rasa uses."""

from __future__ import annotations

import sys
import time
from http import HTTPStatus

from aiohttp import web

from suspect_app.server import child
from suspect_app.server.duckling_worker import Worker


def serve(port: int) -> None:
    worker = Worker()
    worker.parse("today", 0)  # its rules are compiled on first use

    async def parse(request: web.Request) -> web.Response:
        form = await request.post()
        try:
            seconds = int(form["reftime"]) // 1000 if "reftime" in form else int(time.time())
            found = worker.parse(str(form["text"]), seconds)
        except (KeyError, TypeError, ValueError):
            usage = "Send text, and optionally reftime in milliseconds."
            return web.Response(status=HTTPStatus.BAD_REQUEST, text=usage)
        return web.Response(text=found, content_type="application/json")

    app = web.Application()
    app.add_routes([web.get("/", _quack), web.post("/parse", parse)])
    web.run_app(app, host="127.0.0.1", port=port, print=None, access_log=None, shutdown_timeout=0)


async def _quack(_: web.Request) -> web.Response:
    return web.Response(text="quack!")


if __name__ == "__main__":
    child.prepare("duckling")
    child.settle()
    serve(int(sys.argv[1]))
