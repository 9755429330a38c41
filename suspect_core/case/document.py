"""A case file as a tree of text with line numbers, whether it was YAML or XML."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

MAX_BYTES = 2_000_000
MAX_DEPTH = 40
MAX_VALUES = 200_000  # counted after YAML's aliases are expanded
MAX_TEXT = 10_000  # characters in one value


@dataclass(frozen=True)
class Node:
    """Every scalar is text, so YAML never turns `no` into false or `4:30` into 270."""

    value: str | list[Node] | dict[str, Node] | None
    line: int  # of its key, where it has one

    @classmethod
    def of(cls, data: object, line: int) -> Node:
        """Plain data as a tree. Keys whose values are empty are left out."""
        if isinstance(data, Node):
            return data
        if isinstance(data, Mapping):
            return cls({key: cls.of(item, line) for key, item in data.items() if item}, line)
        if isinstance(data, list):
            return cls([cls.of(item, line) for item in data], line)
        return cls(str(data), line)


def slug(text: str) -> str:
    """The form in which ids and keys are compared: case, accents and separators do not count."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", "".join(letters).casefold())).strip("-")
