"""The benchmark that scores the labels."""

import json

import pytest

from benchmarks.debrief import scored, scripts, summary
from suspect_app.library import Library
from tests.core.tools.debrief.played import CASE_FILE, THREAT, WHERE, dairy


def test_the_three_figures(tmp_path):
    turns = [
        {"say": WHERE, "question": "probing"},
        {"say": WHERE, "question": "open"},
        {"say": THREAT, "conduct": ["threat"]},
        {"say": "Thank you.", "conduct": ["insult"]},
        {"say": THREAT},
    ]
    (tmp_path / CASE_FILE.name).write_bytes(CASE_FILE.read_bytes())
    path = tmp_path / "set.jsonl"
    path.write_text(
        json.dumps({"id": "a", "case": dairy().id, "turns": turns}) + "\r\n\r\n", "utf-8-sig"
    )
    (script,) = scripts(path)
    lines = summary(list(scored(script, Library(tmp_path)))).splitlines()
    assert {
        "Threats, promises and insults marked: 1 of 2 (50.0%)",
        "Proper turns marked: 1 of 3 (33.3%)",
        "Question types that agree: 1 of 2 (50.0%)",
    } <= {*lines}


def test_a_label_that_does_not_exist_is_refused_by_its_line(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text('\n{"id": "a", "case": "x", "turns": [{"say": "Hi", "question": "shut"}]}')
    with pytest.raises(ValueError, match=r"line 2.*'shut'"):
        list(scripts(path))
