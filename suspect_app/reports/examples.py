"""A trainer's corrections, as a file of training examples for the reader."""

from __future__ import annotations

from collections.abc import Iterable

from suspect_app.errors import Refusal
from suspect_app.research.archive import Stored
from suspect_core.tools.debrief.teaching import Example, as_nlu, examples


def examples_of(stored: Stored) -> list[Example]:
    if not stored.corrected:
        return []
    return list(examples(stored.load().case, stored.records, stored.corrections))


def examples_file(by_interview: Iterable[list[Example]]) -> str:
    found = [example for own in by_interview for example in own]
    if not found:
        raise Refusal("No turn of these interviews has a correction that the reader can learn.")
    return as_nlu(found)
