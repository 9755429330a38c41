"""Reads the word lists in data/. Every value is text; a list is written with commas."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def table(name: str, package: str = "suspect_core.english") -> dict[str, Any]:
    # The base loader keeps "no" and "on" as words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    text = (files(package) / "data" / f"{name}.yml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=loader))


def listed(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())


@cache
def words(name: str, key: str) -> frozenset[str]:
    return frozenset(listed(table(name)[key]))


@cache
def labels(name: str, key: str) -> dict[str, str]:
    """For a section of labelled lists, each word's label."""
    return {word: label for label, text in table(name)[key].items() for word in listed(text)}


def label(section: str, word: str) -> str:
    """The word's label in a section of the grammar, or nothing."""
    return labels("grammar", section).get(word, "")


def among(word: str, *lists: str) -> bool:
    """Whether the word is in one of the grammar's lists."""
    return any(word in words("grammar", name) for name in lists)
