import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from suspect_core.case.format import json_schema

ROOT = Path(__file__).parents[3]
KEPT = Path(__file__).parent / "kept" / "version-1.yml"
CASES = [
    KEPT,
    Path(__file__).parent / "marrow.yml",
    ROOT / "suspect_core/case/starter.yml",
    *sorted((ROOT / "stories").glob("*.yml")),
]


def faults(text):
    return list(jsonschema.Draft7Validator(json_schema()).iter_errors(yaml.safe_load(text)))


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from keys_of(part)


def test_the_schema_is_valid():
    jsonschema.Draft7Validator.check_schema(json_schema())


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.name)
def test_an_editor_finds_no_fault_in_a_sound_case(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("action: talk", "acton: talk"), ("like: nervous", "like: shy"), ("checks: 4", "checks: -4")],
)
def test_an_editor_marks_a_fault(right, wrong):
    assert faults(KEPT.read_text(encoding="utf-8").replace(right, wrong))


def test_the_manual_describes_every_key():
    pages = (ROOT / "docs").glob("writing-*.md")
    manual = " ".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(keys_of(json_schema())) - set(re.findall(r"`(\w+)`", manual)) == set()
