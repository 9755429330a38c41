"""The skill's interaction model. It is built without Rasa."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from suspect_core.case.model import Case

QUESTION_INTENT, QUESTION_SLOT = "QuestionIntent", "question"
CASE_INTENT, CASE_SLOT = "StartCaseIntent", "case"

_BUILT_IN = ("Help", "Stop", "Cancel", "Fallback", "Repeat", "StartOver", "NavigateHome")
_LONGEST_VALUE = 140
# Amazon allows a model 1.5 MB, which this many of the longest values stay under.
_MOST_VALUES = 5000


def interaction_model(cases: Sequence[Case], invocation: str) -> dict[str, Any]:
    phrases = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))
    intents = [
        # The slot is the whole sample. Alexa strips a carrier phrase from what it passes on, and
        # "where {question}" would lose the word that matters most.
        _intent(QUESTION_INTENT, QUESTION_SLOT, "QUESTION", [f"{{{QUESTION_SLOT}}}"]),
        _intent(CASE_INTENT, CASE_SLOT, "CASE", phrases["case_samples"]),
        *({"name": f"AMAZON.{name}Intent", "samples": []} for name in _BUILT_IN),
    ]
    types = [
        {"name": "QUESTION", "values": _question_values(cases, phrases)},
        {"name": "CASE", "values": [_case_value(case) for case in cases]},
    ]
    language = {
        "invocationName": invocation,
        # Or Alexa would take unusual questions for noise.
        "modelConfiguration": {"fallbackIntentSensitivity": {"level": "LOW"}},
        "intents": intents,
        "types": types,
    }
    return {"interactionModel": {"languageModel": language}}


def slot_id(case_id: str) -> str:
    """A case's id is a file name, and a slot value's id may hold no spaces."""
    return quote(case_id, safe="")


def spoken(text: str) -> str:
    """Text as it is spoken: lower case, with no punctuation but apostrophes."""
    return " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.lower().replace("’", "'")))


def _intent(name: str, slot: str, slot_type: str, samples: Sequence[str]) -> dict[str, Any]:
    return {"name": name, "slots": [{"name": slot, "type": slot_type}], "samples": samples}


def _question_values(
    cases: Sequence[Case], phrases: Mapping[str, list[str]]
) -> list[dict[str, Any]]:
    named = [pair for case in cases for each in (case, *case.others) for pair in _names(each)]
    asked = [form.format(name=name) for kind, name in named for form in phrases[kind]]
    # Every name comes before any question about one, in case the limit is reached.
    heard = dict.fromkeys(map(spoken, [*phrases["general"], *(n for _, n in named), *asked]))
    values = [value for value in heard if 0 < len(value) <= _LONGEST_VALUE]
    return [{"name": {"value": value}} for value in values[:_MOST_VALUES]]


def _names(case: Case) -> Iterator[tuple[str, str]]:
    for entity in case.entities.values():
        for name in (entity.speech, *entity.synonyms):
            yield entity.kind.value, name
    for suspect in case.suspects:
        yield "suspect", case.entities[suspect.id].speech
    for item in case.evidence:
        yield "evidence", item.name


def _case_value(case: Case) -> dict[str, Any]:
    title = spoken(case.title)[:_LONGEST_VALUE]
    others = {title.removeprefix("the "), spoken(case.id)} - {title, ""}
    return {"id": slot_id(case.id), "name": {"value": title, "synonyms": sorted(others)}}
