"""The servers that make up one Virtual Suspect, and the checks made before they start."""

from __future__ import annotations

import socket
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from suspect_app import settings
from suspect_app.errors import CommandError
from suspect_app.runtime import places
from suspect_app.runtime.enter import environment
from suspect_app.runtime.steps import announce
from suspect_app.server.supervisor import Service, Supervisor
from suspect_app.server.training import trained_model
from suspect_app.settings import LOOPBACK
from suspect_app.storage.store import open_store


class Stack(Supervisor):
    """Rasa, with an action server and a Duckling of its own unless outside ones are named.

    The other settings come from the environment. Port 0 takes a free one.
    """

    def __init__(
        self,
        stories: Path,
        data: Path,
        *,
        host: str = LOOPBACK,
        port: int = 0,
        cors: Sequence[str] = (),
    ) -> None:
        if not stories.is_dir():
            raise CommandError(f"{stories} is not a folder of case files.")
        free_ports([(host, port)])  # a taken port is told now, and not after the training
        open_store(data).database.close()
        model = trained_model()
        variables = environment()
        variables |= {settings.STORIES: str(stories.resolve()), settings.DATA: str(data.resolve())}

        port, actions, duckling = free_ports([(host, port), (LOOPBACK, 0), (LOOPBACK, 0)])
        reachable = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(host, host)
        self.url = f"http://[{reachable}]:{port}" if ":" in host else f"http://{reachable}:{port}"
        here, arguments = __package__, (host, str(model), *cors)
        services = [
            Service("Rasa", f"{here}.rasa_server", port, "/webhooks/rest/", reachable, arguments)
        ]
        if not variables.get(settings.ACTIONS_URL):
            variables[settings.ACTIONS_URL] = f"http://{LOOPBACK}:{actions}/webhook"
            services.append(
                Service("The action server", f"{here}.action_server", actions, "/health")
            )
        if not variables.get(settings.DUCKLING_URL):
            variables[settings.DUCKLING_URL] = f"http://{LOOPBACK}:{duckling}"
            services.append(duckling_service(duckling))
        announce("Starting the servers...")
        super().__init__(services, places.project_dir(), variables)


def duckling_service(port: int) -> Service:
    return Service("Duckling", f"{__package__}.duckling_server", port, "/")


def free_ports(addresses: Sequence[tuple[str, int]]) -> list[int]:
    """All are bound at once, so that no two get the same port."""
    with ExitStack() as held:
        return [held.enter_context(_listen(*address)).getsockname()[1] for address in addresses]


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on port {port} of {host}: {error}. Choose another --port or --host."
        ) from error
