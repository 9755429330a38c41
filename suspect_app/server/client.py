"""One sender's side of the REST channel."""

from __future__ import annotations

import http.client
import json
from contextlib import closing
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

WEBHOOK = "/webhooks/rest/webhook"


@dataclass(frozen=True)
class Heard:
    text: str
    act: str | None
    evidence: list[dict[str, str]] | None
    notice: str | None
    status: int


@dataclass(frozen=True)
class Client:
    url: str
    sender: str
    channel: str = "rest"

    def start(self, case: str, mode: str = "lying", **options: object) -> Heard:
        """A script gets the same replies on every run, unless it names another seed."""
        chosen = {"case": case, "mode": mode, "seed": 0, **options}
        return self.say(f"/start_case{json.dumps(chosen)}")

    def say(self, message: str) -> Heard:
        """Raises `OSError` if the server cannot be reached."""
        body = {"sender": self.sender, "message": message, "input_channel": self.channel}
        with closing(http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)) as link:
            link.request("POST", WEBHOOK, json.dumps(body), {"Content-Type": "application/json"})
            try:
                response = link.getresponse()
                parts = json.load(response)
            except http.client.HTTPException as error:
                raise ConnectionError(f"The reply was cut off: {error!r}") from error
        if not isinstance(parts, list):
            return Heard(parts.get("message", ""), None, None, "refused", response.status)
        custom: dict[str, Any] = next((part["custom"] for part in parts if "custom" in part), {})
        text = "\n\n".join(part["text"] for part in parts if "text" in part)
        act, evidence, notice = (custom.get(key) for key in ("act", "evidence", "notice"))
        return Heard(text, act, evidence, notice, response.status)
