"""Rewrites set phrases into the few words that the grammar knows (data/idioms.yml)."""

from __future__ import annotations

import re
from functools import cache

from suspect_core.language.wordlists import table

_PART = re.compile(r"(?<!\?P)<([a-z]+)>")
_START = r"(?:(?<=^)|(?<=, ))"
_END = r"(?= ,|$)"
_AFTER = r"(?:(?!\S)|(?<= ))"


@cache
def rules(name: str) -> list[tuple[re.Pattern[str], str]]:
    """A data file's patterns, which match whole words, each with what follows its arrow."""
    parts = dict(_rows(table(name)["parts"]))
    return [(_pattern(source, parts), result) for source, result in _rows(table(name)["rules"])]


def rewritten(text: str) -> str:
    for rule, replacement in rules("idioms"):
        text, count = rule.subn(f" {replacement} ", text)
        if count:
            text = re.sub(r"(?:, ){2,}", ", ", " ".join(text.split())).strip(" ,")
    return text


def _rows(block: str) -> list[tuple[str, str]]:
    lines = (line.partition(" =>") for line in block.splitlines() if not line.startswith("#"))
    return [(source, result.strip()) for source, arrow, result in lines if arrow]


def _pattern(source: str, parts: dict[str, str]) -> re.Pattern[str]:
    while _PART.search(source):
        source = _PART.sub(lambda found: f"(?:{parts[found[1]]})", source)
    source = re.sub(r"(?<!\[)\^", lambda _: _START, source).replace("$", _END)
    return re.compile(rf"(?<!\S)(?:{source}){_AFTER}")
