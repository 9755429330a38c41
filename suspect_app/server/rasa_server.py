"""Rasa's server as `rasa run` starts it, with the addresses that the supervisor chose."""

from __future__ import annotations

import argparse
import logging
import os
from typing import Any

from suspect_app import settings
from suspect_app.server import child


def serve(model: str, host: str, port: int, cors: list[str]) -> None:
    from rasa.core.run import serve_application
    from rasa.core.utils import AvailableEndpoints
    from rasa.utils.log_utils import configure_structlog

    from suspect_app.gate.limits import MOST_REQUEST_BYTES

    configure_structlog(logging.WARNING)
    os.environ.setdefault("SANIC_REQUEST_MAX_SIZE", str(MOST_REQUEST_BYTES))
    os.environ.setdefault("SANIC_ACCESS_LOG", "false")
    endpoints = AvailableEndpoints.read_endpoints("endpoints.yml")
    endpoints.action.url = os.environ[settings.ACTIONS_URL]
    token = os.environ.get(settings.ADMIN_TOKEN) or None
    serve_application(
        model,
        interface=host,
        port=port,
        credentials="credentials.yml",
        endpoints=endpoints,
        cors=cors,
        enable_api=token is not None,
        auth_token=token,
        server_listeners=[(_finish_loading, "after_server_start")],
    )


async def _finish_loading(app: Any, _loop: object) -> None:
    if not app.ctx.agent.is_ready():
        os._exit(1)  # Rasa has logged why, and would go on to ignore every message
    child.settle()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("port", type=int)
    parser.add_argument("host")
    parser.add_argument("model")
    parser.add_argument("cors", nargs="*")
    child.prepare("rasa", without=("jax",))
    serve(**vars(parser.parse_args()))
