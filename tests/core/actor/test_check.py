from functools import cache
from pathlib import Path

import huggingface_hub
import pytest
import yaml

from suspect_core.actor import entailment, meaning
from suspect_core.actor.check import fault_in
from suspect_core.actor.clauses import clauses
from suspect_core.actor.cue import Cue
from suspect_core.actor.form import tidied
from tests.core.playing import start

TURNS = yaml.safe_load(Path(__file__).with_name("lines.yml").read_text(encoding="utf-8"))
LINES = [
    (turn, line, outcome)
    for turn in TURNS
    for outcome in sorted(turn.keys() - {"say", "script", "cue"})
    for line in turn[outcome]
]


@cache
def usual():
    interview = start()
    (peter,) = interview.case.suspects
    return {
        **dict.fromkeys(("recent", "notes", "standing", "claimed"), ()),
        "answers": 1,
        "improvise": False,
        "factual": True,
        "unsure": False,
        "polar": True,
        "name": "Peter Sanders",
        "persona": peter.persona,
        "mood": "calm",
        "world": interview.cover(peter.id),
    }


def checked(turn, line):
    said = {"asked": turn["say"], "answered": turn["say"], "script": turn["script"]}
    cue = Cue(**usual() | said | turn.get("cue", {}))
    fault = fault_in(tidied(line, cue), cue)
    return fault.value if fault else "spoken"


@pytest.fixture
def model():
    if not entailment.fetch():
        pytest.skip("The entailment model cannot be fetched.")


@pytest.fixture
def no_hub(monkeypatch):
    def refuse(*_, **__):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)
    for name in ("fetch", "load"):
        monkeypatch.setattr(entailment, name, cache(getattr(entailment, name).__wrapped__))
    monkeypatch.setattr(meaning, "bearing", entailment.bearing.__wrapped__)


@pytest.mark.parametrize(("turn", "line", "outcome"), LINES, ids=[line for _, line, _ in LINES])
def test_a_line_is_spoken_or_has_its_fault(model, turn, line, outcome):
    assert checked(turn, line) == outcome


def test_without_the_model_no_bad_line_is_spoken_and_the_host_is_told_once(no_hub, caplog):
    bad = [(turn, line) for turn, line, outcome in LINES if outcome != "spoken"]
    assert [line for turn, line in bad if checked(turn, line) == "spoken"] == []
    assert checked(TURNS[0], "At home, Detective. Where else would I be?") == "spoken"
    assert caplog.text.count("no route") == 1


def test_a_text_too_long_to_read_quickly_entails_nothing(model):
    assert entailment.bearing("I was at home.", "I was at home.").entails > 0.9
    assert entailment.bearing("I was at home. " * 99, "I was at home.").entails == 0


@pytest.mark.parametrize(
    ("words", "digits"),
    [
        ("at half past seven in the evening", "at 7:30 pm"),
        ("at seven thirty", "at 7:30"),
        ("at ten to eleven", "at 10:50"),
        ("at a quarter to one", "at 12:45"),
        ("until one o'clock", "till 1:00"),
        ("at noon", "at 12 p.m."),
        ("for half an hour", "for 30 minutes"),
        ("two thousand five hundred euros", "2,500 euros"),
        ("on the fifth", "on the 5th"),
    ],
)
def test_a_figure_is_the_same_in_words_and_digits(words, digits):
    assert clauses(words)[0].figures == clauses(digits)[0].figures != ()
