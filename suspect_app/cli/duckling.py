"""`suspect duckling`: Duckling alone, where config.yml tells the plain `rasa` commands to look."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from urllib.parse import urlsplit

import yaml

from suspect_app.runtime import places
from suspect_app.runtime.enter import environment
from suspect_app.server.stack import duckling_service, free_ports
from suspect_app.server.supervisor import Supervisor
from suspect_app.settings import LOOPBACK


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, help="default: the one in config.yml")


def run(args: Namespace) -> int:
    (port,) = free_ports([(LOOPBACK, _configured_port() if args.port is None else args.port)])
    supervisor = Supervisor([duckling_service(port)], places.project_dir(), environment())
    supervisor.serve(f"Duckling is at http://{LOOPBACK}:{port}")
    return 0


def _configured_port() -> int:
    pipeline = yaml.safe_load((places.project_dir() / "config.yml").read_text())["pipeline"]
    return next(urlsplit(step["url"]).port or 80 for step in pipeline if "url" in step)
