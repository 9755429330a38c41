"""The library as a program that embeds it sees it."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import suspect_core
from suspect_core import Interview, StateError
from suspect_core.state.state import SLOTS
from tests.core.playing import ALIBI, STORIES, reloaded, shipped, start, verdict

ROOT = STORIES.parent
KEPT = Path(__file__).with_name("kept") / "interview-1.json"


def test_the_documented_example_runs_without_rasa_and_under_any_hash_seed():
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/embedding.md").read_text(), re.S)[1]
    script = f"import sys; sys.modules.update(rasa=None, rasa_sdk=None)\n{example}"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env={"PYTHONHASHSEED": seed}, encoding="utf-8"
        )
        for seed in "12"
    )
    assert first == second
    assert "concede" in first


def test_only_the_documented_names_are_exported():
    documented = (ROOT / "docs/embedding.md").read_text()
    assert all(
        f"`{name}" in documented and getattr(suspect_core, name) for name in suspect_core.__all__
    )
    assert not hasattr(suspect_core, "Story")


@pytest.mark.parametrize("choice", [{"mode": "x"}, {"difficulty": "x"}, {"suspect": "x"}])
def test_a_choice_that_does_not_exist_is_refused(choice):
    with pytest.raises(ValueError, match=f"(?i){next(iter(choice))}"):
        start(**choice)


def test_the_opening_is_the_same_later_on():
    assert reloaded(start("painting", ALIBI, "Check that.")).opening == start().opening


@pytest.mark.parametrize(
    "words", ["", "   ", "🙂", "{}", "?" * 500, "show " * 200, "check claim ²"]
)
def test_any_message_gets_a_reply_and_changes_no_story(words):
    interview = start("painting", ALIBI)
    before = interview.save()
    assert interview.say(words).text
    assert all(interview.save()[slot] == before[slot] for slot in ("covers", "ledger", "inquiry"))


def test_the_slots_are_fixed_and_plain():
    saved = start("boathouse", "Where were you last night?", "Bring in Dana.").save()
    assert sorted(saved) == sorted(SLOTS)
    assert json.loads(json.dumps(saved)) == saved


def test_a_slot_that_stays_empty_after_loading_is_still_saved():
    interview = reloaded(start())
    interview.hint()
    assert sorted(interview.save()) == sorted(SLOTS)


def test_the_state_stops_growing():
    interview, sizes = start(), []
    for _ in range(4):
        for day in range(3, 7):
            for words in (f"What did you do on August {day}?", "Why?", "Did you buy a gun?"):
                interview.say(words)
        saved = interview.save()
        sizes.append(len(json.dumps({**saved, "mood": None, "last_turn": None})))
    assert sizes[3] <= sizes[1] + 10


def test_an_interview_keeps_the_case_that_it_began_with():
    saved = start("painting", ALIBI).save()
    Interview(replace(shipped("painting"), title="Edited", evidence=()))
    assert Interview.load(saved).case == shipped("painting")


def test_an_interview_stored_in_format_1_still_opens():
    interview = Interview.load(json.loads(KEPT.read_text()))
    assert [note.retracted for note in interview.view().notebook] == [True, False, False]
    assert "gallery" in interview.say(ALIBI).text
    assert verdict(interview.say("Did you buy a gun?")) is False
    assert interview.check("2").evidence[-1].id == "fingerprints"


def test_a_context_in_another_shape_costs_only_the_context():
    interview = Interview.load({**start("painting", ALIBI).save(), "last_clause": {"mood": 7}})
    assert len(interview.view().notebook) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": None}, "No interview"),
        ({"version": 2}, "format 2"),
        ({"case": "abc"}, "damaged"),
        ({"ledger": "AAAA"}, "damaged"),
        ({"covers": {"peter": "AAAA"}}, "damaged"),
        ({"covers": {}}, "damaged"),
        ({"mood": None}, "damaged"),
        ({"waiting": {"peter2": 5}}, "damaged"),
        ({"inquiry": {"held": ["chainsaw"], "checks_left": 1}}, "damaged"),
    ],
)
def test_slots_that_cannot_be_opened_say_why(change, message):
    with pytest.raises(StateError, match=message):
        Interview.load({**start().save(), **change})


def test_the_view_tells_nothing_that_was_not_said():
    interview = start("painting", ALIBI, "Did you buy a sword?", "What did you do on Thursday?")
    seen = repr(interview.view()).lower()
    assert not [word for word in ("gun", "david", "cutters", "lie=", "secret") if word in seen]
