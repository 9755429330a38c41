"""A `Reading` as a Rasa message's intent and entities, and back again."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from suspect_core.moves.reading import (
    FoundTime,
    Intent,
    Part,
    Phrase,
    Reading,
    Slot,
    Syntax,
    Tone,
    Topic,
)

CLOCK = "clock"  # the slot that holds the time of the interview in the case, in ISO 8601
PART, PHRASE, TIME = "part", "phrase", "time"  # the entities of plain words
COMMAND = "command"  # the entity that holds a slash intent's arguments
DEADLINE = "deadline"  # in its metadata: the time, by `time.time`, when the turn is given up

Entity = Mapping[str, Any]

_INTENTS = {intent.value: intent for intent in Intent}


def intent_for(reading: Reading) -> dict[str, Any]:
    return {"name": reading.main.intent.value, "confidence": reading.main.confidence}


def entities_for(reading: Reading) -> Iterator[dict[str, Any]]:
    for part in reading.parts:
        # Rasa scores one entity to a word, so a part only marks where it begins.
        yield {
            "entity": PART,
            "start": part.start,
            "end": part.start,
            "value": part.text,
            "intent": part.intent.value,
            "confidence": part.confidence,
            "topic": part.topic.value,
            "tone": part.tone.value,
            "auxiliary": part.auxiliary,
            "rivals": [[intent.value, share] for intent, share in part.rivals],
            "syntax": part.syntax.value,
        }
        for phrase in part.phrases:
            yield {
                "entity": PHRASE,
                "role": phrase.slot.value,
                "start": phrase.start,
                "end": phrase.start + len(phrase.text),
                "value": phrase.text,
            }


def reading_of(message: Mapping[str, Any]) -> Reading:
    """The message's intent has the last word on what its main part does."""
    entities = message.get("entities") or ()
    parts = tuple(_part(entity, entities) for entity in _named(PART, entities))
    times = tuple(filter(None, map(_found_time, _named(TIME, entities))))
    text, chosen = message.get("text") or "", message.get("intent") or {}
    intent = _INTENTS.get(chosen.get("name", ""), Intent.NONSENSE)
    if not parts and intent is not Intent.NONSENSE:  # Rasa was given the intent, and no reading
        parts = (Part(text, intent, phrases=tuple(map(_phrase, _named(PHRASE, entities)))),)
    main = Reading(text, parts).main
    decided = replace(main, intent=intent, confidence=chosen.get("confidence", 1.0))
    return Reading(text, tuple(decided if part is main else part for part in parts), times)


def _named(name: str, entities: Sequence[Entity]) -> Iterator[Entity]:
    return (entity for entity in entities if entity["entity"] == name)


def _part(entity: Entity, entities: Sequence[Entity]) -> Part:
    within = range(entity["start"], entity["start"] + len(entity["value"]))
    return Part(
        text=entity["value"],
        intent=Intent(entity["intent"]),
        confidence=entity["confidence"],
        topic=Topic(entity["topic"]),
        tone=Tone(entity["tone"]),
        phrases=tuple(_phrase(e) for e in _named(PHRASE, entities) if e["start"] in within),
        auxiliary=entity["auxiliary"],
        start=entity["start"],
        rivals=tuple((Intent(name), share) for name, share in entity.get("rivals", ())),
        syntax=Syntax(entity.get("syntax", Syntax.PLAIN)),
    )


def _phrase(entity: Entity) -> Phrase:
    return Phrase(entity["value"], Slot(entity["role"]), entity["start"])


def _found_time(entity: Entity) -> FoundTime | None:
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
