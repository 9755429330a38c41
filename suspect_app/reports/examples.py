"""A trainer's corrections, as a file of training examples for the reader."""

from __future__ import annotations

from collections.abc import Iterable

from suspect_app.errors import Refusal
from suspect_app.research.archive import Stored
from suspect_core.tools.debrief.teaching import as_nlu, examples


def examples_file(interviews: Iterable[Stored]) -> str:
    corrected = [each for each in interviews if each.corrected]
    if not corrected:
        raise Refusal("No turn of these interviews has been corrected.")
    return as_nlu(
        example
        for each in corrected
        for example in examples(each.load().case, each.records, each.corrections)
    )
