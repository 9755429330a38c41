"""The token that opens the trainer's page."""

from __future__ import annotations

import os
import re
import secrets

from suspect_app.errors import CommandError
from suspect_app.settings import TRAINER_TOKEN

PATH = "/trainer/"
SHORTEST = 16
_FIT = re.compile(rf"[!-~]{{{SHORTEST},200}}")  # what a header can carry


def chosen_token() -> str | None:
    token = os.environ.get(TRAINER_TOKEN, "").strip()
    if token and not _FIT.fullmatch(token):
        raise CommandError(
            f"{TRAINER_TOKEN} must have {SHORTEST} to 200 characters, with no spaces or accents. "
            "Leave it unset for a random one."
        )
    return token or None


def issue() -> str:
    """Leaves a token in the environment, and gives what follows the server's address in the link.

    A browser sends no fragment, so no proxy can log it. A token that the host chose outlives this
    run, and is left out because what `serve` prints may be kept.
    """
    if chosen_token():
        return f"{PATH} (sign in with {TRAINER_TOKEN})"
    os.environ[TRAINER_TOKEN] = token = secrets.token_urlsafe(24)
    return f"{PATH}#token={token}"


def is_bearer(authorization: str, token: str) -> bool:
    given = authorization.encode(errors="replace")
    return secrets.compare_digest(given, f"Bearer {token}".encode())
