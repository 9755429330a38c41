"""Rasa's Duckling extractor, read against the case's clock."""

from __future__ import annotations

import json
import logging
import time
from datetime import datetime, timezone
from typing import Any
from urllib.parse import urlencode

import urllib3
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.extractors.duckling_entity_extractor import DucklingEntityExtractor
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.utils.endpoints import concat_url

from suspect_app.nlu.message import CLOCK

logger = logging.getLogger(__name__)


class _DucklingFailed(Exception):
    pass


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class CaseTimeExtractor(DucklingEntityExtractor):
    """If Duckling fails, the message goes on without its times, and the core reads what it can."""

    name = DucklingEntityExtractor.__name__  # by which `rasa test` knows not to score it

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        self._connections = urllib3.PoolManager(timeout=config["timeout"], retries=False)
        self._stalled_until = 0.0

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        clock = tracker.slots.get(CLOCK) if tracker else None
        for message in messages:
            if clock and clock.value:
                now = datetime.fromisoformat(clock.value).replace(tzinfo=timezone.utc)
                message.time = int(now.timestamp())
            try:
                super().process([message])
            except _DucklingFailed as error:
                logger.error("Duckling at %s failed: %s", self._url(), error)
        return messages

    def _duckling_parse(self, text: str, reference_time: int) -> list[dict[str, Any]]:
        # Rasa runs its pipeline on the event loop, so all players wait for each time-out.
        if time.monotonic() < self._stalled_until:
            raise _DucklingFailed("it stalled a moment ago")
        try:
            reply = self._connections.request(
                "POST",
                concat_url(self._url(), "/parse"),
                body=urlencode(self._payload(text, reference_time)),
                headers={"Content-Type": "application/x-www-form-urlencoded; charset=UTF-8"},
            )
            if reply.status != 200:
                raise _DucklingFailed(f"status {reply.status}")
            matches: list[dict[str, Any]] = json.loads(reply.data)
        except urllib3.exceptions.ReadTimeoutError as error:
            self._stalled_until = time.monotonic() + self.component_config["timeout"]
            raise _DucklingFailed(error) from error
        except (urllib3.exceptions.HTTPError, ValueError) as error:
            raise _DucklingFailed(error) from error
        for match in matches:
            # The other readings all lie in the future, and would only fill the store.
            match["value"].pop("values", None)
        return matches
