"""GET /health: whether this server could take a turn now, for a proxy or a monitor."""

from __future__ import annotations

import asyncio
import os
from urllib.parse import urljoin

import aiohttp
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, response

from suspect_app.gate.gate import gate_of
from suspect_app.settings import DUCKLING_URL
from suspect_app.storage.database import StorageError
from suspect_app.storage.store import Store

PATIENCE = aiohttp.ClientTimeout(total=3)


class HealthChannel(InputChannel):
    """A channel is the only way that Rasa offers to add a route."""

    @classmethod
    def name(cls) -> str:
        return "health"

    def url_prefix(self) -> str:
        return "/health"

    def blueprint(self, _on_new_message: object) -> Blueprint:
        routes = Blueprint("health")
        routes.add_route(_report, "/")
        return routes


async def _report(request: Request) -> HTTPResponse:
    agent = request.app.ctx.agent
    nodes = agent.processor.model_metadata.predict_schema.nodes.values()
    configured = next(node.config["url"] for node in nodes if "url" in node.config)
    probes = {
        "actions": _answers(urljoin(agent.action_endpoint.url, "health")),
        "duckling": _answers(os.environ.get(DUCKLING_URL) or configured),
        "database": asyncio.to_thread(_is_readable, gate_of(request.app).store),
    }
    parts = dict(zip(probes, await asyncio.gather(*probes.values()), strict=True))
    states = {name: "ok" if up else "down" for name, up in parts.items()}
    if not (parts["actions"] and parts["database"]):
        return response.json({"status": "down", **states}, 503)
    return response.json({"status": "ok" if parts["duckling"] else "degraded", **states})


async def _answers(url: str) -> bool:
    try:
        async with aiohttp.request("GET", url, timeout=PATIENCE) as reply:
            return bool(reply.status == 200)
    except (aiohttp.ClientError, asyncio.TimeoutError):
        return False


def _is_readable(store: Store) -> bool:
    try:
        store.check()
    except StorageError:
        return False
    return True
