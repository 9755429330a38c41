"""An actor that asks any server of the OpenAI chat protocol for its lines."""

from __future__ import annotations

import asyncio
import logging
import math
import re
import threading
import time
from queue import SimpleQueue
from typing import Annotated, Any, cast

import httpx
import msgspec
from openai import APIConnectionError, AsyncOpenAI, OpenAIError
from openai.resources.chat import AsyncCompletions

from suspect_app.actor.limits import USUAL_WAIT
from suspect_core.actor.prompt import Messages

MOST_TOKENS = 120
MOST_BYTES = 256 * 1024
TEMPERATURE = 0.7
RECOVERY = 600  # seconds without trouble, after which new trouble is news again

_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:/[^\s?#]*)?", re.A | re.I)
_KEY = re.compile(r"[!-~]*")
_SHORTEST_SECRET = 8  # a local server's key is often a word such as "none"
# The client adds others from OPENAI_* variables, which are meant for another server.
_HEADERS = {"host", "accept", "content-length", "content-type", "user-agent"}
_STREAMING = "x-stainless-raw-response"  # the client's note to itself
_NO_PROXY = dict.fromkeys(("all://localhost", "all://127.0.0.1", "all://[::1]"))
_ADVICE = {
    401: ": check the key",
    403: ": check the key",
    404: ": check the model's name, and the address, which usually ends in /v1",
}

logger = logging.getLogger(__name__)


class _Trouble(OpenAIError):
    """In our own words, since a server's may quote the key. The client lets this kind through."""


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


class ChatActor:
    """Gives a line within `wait` seconds, or None. Any number of interviews may share one.

    actor = ChatActor("http://127.0.0.1:11434/v1", "smollm2")
    interview = Interview(case, actor=actor)
    """

    def __init__(self, url: str, model: str, *, key: str = "", wait: float = USUAL_WAIT) -> None:
        """Raises ValueError for a setting that cannot work. It does not call the server."""
        self.url, self.model, self.wait = _base_of(url.strip()), model.strip(), wait
        self._key = key.strip()
        self._troubled: float | None = None  # when it last failed, by `time.monotonic`
        if not self.model:
            raise ValueError("The actor needs the name of a model that its server has.")
        if not _KEY.fullmatch(self._key):
            raise ValueError("The actor's key has a space or a character outside ASCII in it.")
        if not 0 < wait < math.inf:
            raise ValueError(f"The actor's wait must be more than 0 seconds, not {wait}.")

    def __call__(self, messages: Messages) -> str | None:
        """Works in a thread of its own, since the caller's may already run an event loop."""
        lines: SimpleQueue[str | None] = SimpleQueue()

        async def ask() -> None:
            lines.put(await self.line(messages))

        threading.Thread(target=asyncio.run, args=(ask(),), daemon=True).start()
        return lines.get()

    async def line(self, messages: Messages, within: float = math.inf) -> str | None:
        """Never raises. `within` shortens the wait, which covers the whole exchange."""
        seconds = min(self.wait, within)
        try:
            line = self._line_in(await asyncio.wait_for(self._ask(messages), seconds))
        except Exception as error:
            self._report(_cause(error, seconds))
            return None
        if self._troubled is not None and time.monotonic() - self._troubled > RECOVERY:
            self._troubled = None
        return line

    async def _ask(self, messages: Messages) -> bytes:
        """On a connection of its own: a kept one may have gone stale, and nothing is retried."""
        async with httpx.AsyncClient(
            mounts=_NO_PROXY, event_hooks={"request": [self._sign], "response": [_accept]}
        ) as http:
            client = AsyncOpenAI(
                base_url=self.url, api_key="unused", max_retries=0, timeout=None, http_client=http
            )
            async with AsyncCompletions(client).with_streaming_response.create(
                model=self.model,
                messages=cast(Any, messages),
                max_tokens=MOST_TOKENS,
                temperature=TEMPERATURE,
            ) as response:
                body = b""
                async for chunk in response.iter_bytes():
                    if len(body := body + chunk) > MOST_BYTES:
                        raise _Trouble("sent far more than a line")
                return body

    async def _sign(self, request: httpx.Request) -> None:
        """The key goes in here, past all that the client logs."""
        for name in set(request.headers) - _HEADERS - {_STREAMING}:
            del request.headers[name]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _line_in(self, body: bytes) -> str:
        choice = msgspec.json.decode(body, type=_Completion).choices[0]
        content = choice.message.content
        line = "".join(c if c.isprintable() or c == "\n" else " " for c in content).strip()
        if choice.finish_reason == "length":
            raise _Trouble(f"did not finish a line within {MOST_TOKENS} tokens")
        if not line:
            raise _Trouble("sent an empty line")
        if len(self._key) >= _SHORTEST_SECRET and self._key in line:
            raise _Trouble("sent the key back")
        return line

    def _report(self, cause: str) -> None:
        if self._troubled is None:
            logger.warning(
                "The actor at %s %s. The suspect speaks his own lines whenever it fails, "
                "and this is said only once.",
                self.url,
                cause,
            )
        self._troubled = time.monotonic()


def _base_of(url: str) -> str:
    """The address is not quoted back, since a wrong one may hold a password."""
    try:
        sound = _ADDRESS.fullmatch(url) and (httpx.URL(url).port or 0) < 2**16
    except httpx.InvalidURL:
        sound = False
    if not sound:
        raise ValueError(
            "The actor's address must be like http://127.0.0.1:11434/v1, "
            "with no user, password or query in it."
        )
    return url.rstrip("/").removesuffix("/chat/completions")


async def _accept(response: httpx.Response) -> None:
    """The client would read an error's body whole, however long it is."""
    if not response.is_success:
        status = response.status_code
        raise _Trouble(f"answered with status {status}{_ADVICE.get(status, '')}")


def _cause(error: Exception, seconds: float) -> str:
    match error:
        case _Trouble():
            return str(error)
        case asyncio.TimeoutError():
            return f"gave no line within {round(seconds, 1):g} s"
        case APIConnectionError() | httpx.TransportError():
            return "cannot be reached, or hung up"
    return "sent something other than a chat completion"
