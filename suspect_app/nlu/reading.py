"""Turns what the pipeline found in a message into the core's `Utterance`."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from suspect_core.moves.reading import FoundTime, TaggedWord, Utterance

CLOCK = "clock"  # the slot that holds the time of the interview in the case, in ISO 8601
WORDS = "words"  # in the parse data: [start, end, part of speech] for each word
DUCKLING_FAILED = "duckling_failed"  # in the parse data, where "no entities" would hide it


def utterance_of(parse_data: Mapping[str, Any]) -> Utterance:
    intent = parse_data.get("intent") or {}
    entities = parse_data.get("entities") or ()
    return Utterance(
        text=parse_data["text"],
        intent=intent.get("name"),
        confidence=intent.get("confidence") or 0.0,
        words=tuple(TaggedWord(*word) for word in parse_data.get(WORDS, ())),
        times=tuple(time for entity in entities if (time := _found_time(entity))),
    )


def _found_time(entity: Mapping[str, Any]) -> FoundTime | None:
    if entity["entity"] != "time":
        return None
    found = entity["additional_info"]
    interval = found["type"] == "interval"
    begin, until = (found.get("from"), found.get("to")) if interval else (found, None)
    try:
        return FoundTime(
            start=entity["start"],
            end=entity["end"],
            begin=_moment(begin),
            until=_moment(until),
            grain=(begin or found["to"])["grain"],
            interval=interval,
        )
    except ValueError:  # "in 90000 years" is a time to Duckling and none to Python
        return None


def _moment(value: Mapping[str, str] | None) -> datetime | None:
    """The case's clock has no zone, and is given to Duckling as if it were UTC."""
    return datetime.fromisoformat(value["value"].partition(".")[0]) if value else None
