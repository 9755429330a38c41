import json
import re
from pathlib import Path

import pytest

from suspect_app.cli.main import main
from suspect_core.case.load import load_case

STORIES = Path(__file__).parents[3] / "stories"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("alexa") / "model.json"
    assert main(["alexa-model", "--stories", str(STORIES), "-o", str(path)]) == 0
    return json.loads(path.read_text())["interactionModel"]["languageModel"]


def named(entries, name):
    return next(entry for entry in entries if entry["name"] == name)


def test_no_carrier_phrase_takes_a_word_of_the_question(model):
    intent = named(model["intents"], "QuestionIntent")
    assert intent["samples"] == ["{question}"]
    # Amazon allows a sample that is only a slot for a custom type, not for AMAZON.SearchQuery.
    assert named(model["types"], intent["slots"][0]["type"])


def test_the_intents_that_amazon_requires_are_there(model):
    required = {f"AMAZON.{name}Intent" for name in ("Help", "Stop", "Cancel", "Fallback")}
    assert required <= {intent["name"] for intent in model["intents"]}


def test_the_cases_and_the_names_in_them_are_slot_values(model):
    cases = {value["id"] for value in named(model["types"], "CASE")["values"]}
    values = {value["name"]["value"] for value in named(model["types"], "QUESTION")["values"]}
    painting = load_case(STORIES / "painting.yml")
    assert cases == {path.stem for path in STORIES.glob("*.yml")}
    assert f"charge {painting.entities['peter'].speech.lower()}" in values
    assert any(value.startswith("were you at") and "gallery" in value for value in values)


def test_values_are_written_as_they_are_spoken(model):
    values = [value["name"]["value"] for kind in model["types"] for value in kind["values"]]
    assert all(re.fullmatch(r"[\w' ]{1,140}", value) and value.islower() for value in values)


def test_a_bad_invocation_name_is_refused(capsys):
    assert main(["alexa-model", "--invocation", "Suspect2"]) == 1
    assert "invocation name" in capsys.readouterr().err


def test_a_folder_without_cases_is_refused(tmp_path, capsys):
    assert main(["alexa-model", "--stories", str(tmp_path)]) == 1
    assert "no case" in capsys.readouterr().err
