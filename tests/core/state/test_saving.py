"""What is saved, and what can be opened again."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from suspect_core import Interview, StateError
from suspect_core.state.state import SLOTS, VERSION
from tests.core.playing import ALIBI, reloaded, shipped, start, verdict
from tests.core.readings import heard

KEPT = Path(__file__).with_name("kept") / "interview-1.json"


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


def test_an_interview_stored_in_format_2_opens_whole_and_plays_on():
    stored = json.loads(KEPT.with_name("interview-2.json").read_text())
    interview = Interview.load(stored)
    assert any(note.retracted for note in interview.view().notebook)
    assert [item.id for item in interview.view().evidence] == stored["inquiry"]["held"]
    assert "home" in interview.say("Where were you last night at 11:10?").text
    assert reloaded(interview).save()["version"] == VERSION


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": None}, "No interview"),
        ({"version": VERSION + 1}, f"format {VERSION + 1}"),
        ({"last_part": {"intent": 7}}, "damaged"),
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


def test_an_interview_stored_in_format_1_resumes_with_its_follow_up():
    """He had just denied buying a gun."""
    resumed = reloaded(Interview.load(json.loads(KEPT.read_text())))
    assert (resumed.save()["version"], resumed.save()["last_denied"]) == (VERSION, True)
    reply = resumed.say(heard("follow_up", "And [a ticket](object)?"))
    assert verdict(reply) is True and "bought a ticket" in reply.text
