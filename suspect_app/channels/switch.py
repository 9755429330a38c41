"""Channels that the environment switches on.

Rasa refuses a credentials.yml that expands an unset variable, so the file holds their names.
"""

from __future__ import annotations

import os
from collections.abc import Mapping

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint


def variable(credentials: Mapping[str, str], setting: str) -> str:
    """The value of the environment variable that credentials.yml names for a setting, or ""."""
    return os.environ.get(credentials.get(f"{setting}_variable", ""), "").strip()


class SwitchedOff(InputChannel):
    """Takes a channel's place, and serves nothing."""

    def __init__(self, channel: str) -> None:
        self._channel = channel

    def blueprint(self, on_new_message: object) -> Blueprint:
        return Blueprint(f"{self._channel}_switched_off")
