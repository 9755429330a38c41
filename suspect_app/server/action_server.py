"""rasa-sdk's action server on loopback, warmed up before it listens."""

from __future__ import annotations

import sys

from suspect_app.server import child
from suspect_app.settings import LOOPBACK


def serve(port: int) -> None:
    from rasa_sdk.endpoint import create_app

    from suspect_app.server.warm_up import warm_up

    app = create_app("actions", cors_origins=None)
    warm_up()
    child.settle()
    app.run(LOOPBACK, port, access_log=False, motd=False)


if __name__ == "__main__":
    child.prepare("actions", without=("tensorflow",))
    serve(int(sys.argv[1]))
