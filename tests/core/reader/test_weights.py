"""The shipped networks, and the corpus that they are made from."""

import re

import pytest

from suspect_core.case.model import Kind
from suspect_core.reader.fitness import GRADES, fitness
from suspect_core.reader.meaning import bearing
from suspect_core.reader.network import WEIGHTS
from suspect_core.reader.read import read
from tests.core.playing import SHIPPED, shipped
from tools.reader import corpus

MOST_BYTES = 40_000_000
# Each is a little under what the shipped weights score, since a new training moves it.
READER_FLOORS = {
    "held-out-turns": {"intent": 0.9, "topic": 0.9, "tone": 0.95, "phrases": 0.71},
    "held-out-turns-of-trainees": {"intent": 0.66, "topic": 0.9, "tone": 0.83, "phrases": 0.76},
}
JUDGE_FLOOR = 0.83
CHOOSER_FLOOR = 0.88


@pytest.mark.parametrize("network", corpus.FOLDERS)
def test_the_weights_are_not_older_than_the_corpus(network):
    assert not corpus.is_stale(network), "Train again with `python -m tools.reader`."


def test_the_weights_are_small_enough_to_ship():
    sizes = {path.name: path.stat().st_size for path in WEIGHTS.iterdir()}
    assert sizes.keys() >= {
        "reader.onnx.gz",
        "judge.onnx.gz",
        "chooser.onnx.gz",
        "meaning.onnx.gz",
        "words.npz",
    }
    assert sum(sizes.values()) <= MOST_BYTES


def proper_names(case):
    """Names of several words: a first name alone belongs to no story."""
    for entity in case.entities.values():
        if entity.kind is not Kind.THING:
            yield from re.findall(r"[A-Z][\w']+(?: [A-Z][\w']+)+", entity.speech)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_corpus_holds_no_name_of_a_shipped_case(name):
    names = {each.lower() for each in proper_names(shipped(name))}
    texts = {path: path.read_text("utf-8").lower() for path in corpus.DATA.rglob("*.yml")}
    assert names and texts
    assert [(each, path.name) for path in texts for each in names if each in texts[path]] == []


def roles(parts):
    return {(phrase.text, phrase.slot) for part in parts for phrase in part.phrases}


@pytest.mark.parametrize(("writers", "floors"), READER_FLOORS.items())
def test_the_reader_understands_writers_that_it_was_not_trained_on(writers, floors):
    labelled = list(corpus.parts((corpus.DATA / "nlu" / writers).iterdir()))
    readings = [(part, read(part.text)) for part in labelled]
    right = {
        label: sum(getattr(part, label) is getattr(got.main, label) for part, got in readings)
        for label in ("intent", "topic", "tone")
    }
    right["phrases"] = sum(roles([part]) == roles(got.parts) for part, got in readings)
    scores = {label: round(count / len(labelled), 3) for label, count in right.items()}
    print(scores, "of", len(labelled))
    assert all(scores[label] >= floor for label, floor in floors.items()), scores


def test_the_judge_tells_an_answer_in_settings_that_it_was_not_trained_on():
    pairs = [pair for path in corpus.files("pairs", held_out=True) for pair in corpus.pairs(path)]
    right = sum(
        (bearing(pair.question, pair.about, pair.sentence) > 0.5) is (pair.bearing != "none")
        for pair in pairs
    )
    print(f"{right / len(pairs):.1%} of {len(pairs)}")
    assert right / len(pairs) >= JUDGE_FLOOR


def test_the_chooser_ranks_a_good_reply_above_a_wrong_one_in_cases_that_it_never_saw():
    ordered = []
    for choice in list(corpus.choices(corpus.files("replies", held_out=True)))[::3]:
        fit = {grade: [] for grade in GRADES}
        for offer, grade in choice.grades.items():
            fit[grade].append(fitness(choice.lead_up, choice.question, offer))
        ordered += [good > wrong for good in fit["good"] for wrong in fit["wrong"]]
    print(f"{sum(ordered) / len(ordered):.1%} of {len(ordered)}")
    assert sum(ordered) / len(ordered) >= CHOOSER_FLOOR
