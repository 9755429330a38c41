"""Bulky state as one short string, which is cheap to send, to store and to compare."""

from __future__ import annotations

import base64
import zlib
from typing import TypeVar

import msgspec

_Value = TypeVar("_Value")

_EFFORT = 3  # of 9; more takes twice as long and saves little


def pack(value: object) -> str:
    return base64.b64encode(zlib.compress(msgspec.json.encode(value), _EFFORT)).decode()


def unpack(text: str, kind: type[_Value]) -> _Value:
    """Raises ValueError if the text is damaged."""
    try:
        return msgspec.json.decode(zlib.decompress(base64.b64decode(text)), type=kind)
    except (zlib.error, msgspec.DecodeError) as error:
        raise ValueError(str(error)) from error
