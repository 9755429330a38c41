"""`suspect compare`. The expected weights are worked out by hand, or are Saaty's."""

import json

import pytest

from suspect_app.cli.main import main
from suspect_app.cli.output import as_json
from suspect_app.research.ahp import from_judgements
from suspect_app.research.evaluation import evaluate
from suspect_app.research.labelled import Conversation, Label

# Old: 3/4 * 1/5 + 1/4 * 9/10 = 37.5%
MODEL = """\
Version: 2.0
Alternatives: &alternatives
  Old:
  New:
Goal:
  name: Which café bot
  preferences:
    pairwise:
      - [Speed, Sense, 1/3]
  children:
    Speed:
      preferences:
        pairwise:
          - [Old, New, 9]
      children: *alternatives
    Sense:
      preferences:
        pairwise:
          - [New, Old, 4]
      children: *alternatives
"""
SENSE = "pairwise:\n          - [New, Old, 4]"


@pytest.fixture
def compare(tmp_path, capsys):
    def run(model, *options, encoding="utf-8"):
        path = tmp_path / "model.yml"
        path.write_bytes(model.encode(encoding))
        status = main(["compare", str(path), *map(str, options)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def result(tmp_path):
    """A result file, for ten questions of one kind and ten of another."""

    def write(name, where, when, question="Well?"):
        labels = [Label(question, kind, yes_no="yes") for kind in ["where"] * 10 + ["when"] * 10]
        replies = iter(
            ["Yes." if n < right else "No." for right in (where, when) for n in range(10)]
        )
        conversations = [Conversation(1, tuple(labels))]
        found = evaluate(conversations, lambda: lambda _: (next(replies), "answer"), "a", "core")
        (tmp_path / name).write_text(as_json(found))
        return tmp_path / name

    return write


def test_weights_come_first_and_then_each_attributes_part(compare):
    status, out, _ = compare(MODEL)
    lines = out.splitlines()
    assert (status, lines[:2]) == (0, ["New: 62.5%", "Old: 37.5%"])
    assert lines[-2].split() == ["Sense", "75.0%", "60.0%", "15.0%", "0.0%"]
    assert lines[-1].split() == ["Speed", "25.0%", "2.5%", "22.5%", "0.0%"]


def test_json_gives_the_same_table(compare):
    goal = json.loads(compare(MODEL, "--json")[1])[0]
    assert goal["alternatives"] == pytest.approx({"Old": 0.375, "New": 0.625})


def test_consistent_judgements_give_back_the_weights_behind_them():
    found = from_judgements("abc", {("a", "b"): 2, ("a", "c"): 6, ("b", "c"): 3})
    assert found.shares == pytest.approx({"a": 0.6, "b": 0.3, "c": 0.1})
    assert found.inconsistency == pytest.approx(0)


def test_judgements_that_go_in_a_circle_are_inconsistent():
    found = from_judgements("abc", {("a", "b"): 3, ("b", "c"): 3, ("c", "a"): 3})
    eigenvalue = 1 + 3 + 1 / 3
    assert found.inconsistency == pytest.approx((eigenvalue - 3) / 2 / 0.58)


def test_high_inconsistency_is_warned_of(compare):
    circle = "{pairwise: [[a, b, 3], [b, c, 3], [c, a, 3]]}"
    model = f"Alternatives: &all [a, b, c]\nGoal: {{preferences: {circle}, children: *all}}"
    status, out, err = compare(model)
    assert status == 0
    assert "a: 33.3%" in out
    assert "114.9% inconsistent" in err


@pytest.mark.parametrize(
    "same",
    [
        "score: {Old: 20, New: 80}",
        "priority:\n          - Old: 0.2\n          - New: 0.8",
        "Pairwise: [[Old, New, .25]]",
        "pairwise: [[Old, New, 1 / 4]]",
    ],
)
def test_other_ways_to_write_a_preference(compare, same):
    assert compare(MODEL.replace(SENSE, same)) == compare(MODEL)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows(compare, encoding):
    assert compare(MODEL.replace("\n", "\r\n"), encoding=encoding) == compare(MODEL)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("[New, Old, 4]", "[New, Olde, 4]", 19, "'Olde' is not known"),
        ("[New, Old, 4]", "[New, Old, 40]", 19, "off the scale"),
        ("[New, Old, 4]", "[New, Old, 0]", 19, "off the scale"),
        ("[New, Old, 4]", "[New, Old, 1/0]", 19, "no weight"),
        ("[New, Old, 4]", "[New, Old, 0,25]", 19, "Write a judgement as"),
        ("[New, Old, 4]", "[New, Old, 4]\n          - [Old, New, 4]", 20, "each pair once"),
        (SENSE, "pairwise: []", 18, "A judgement is missing"),
        (SENSE, "score: {Old: 1}", 18, "Give each of"),
        (SENSE, "score: [Old: 1, Old: 2]", 18, "already on line"),
        (SENSE, "pairwiseFunction: f", 17, "R code"),
        (SENSE, "measure: success", 18, "Add --results"),
        ("Goal:", "Aim:", 1, "'Goal' is missing"),
        ("  New:\n", "", 2, "two alternatives"),
    ],
)
def test_a_fault_is_named_with_its_line(compare, old, new, line, cause):
    status, out, err = compare(MODEL.replace(old, new))
    assert (status, out) == (1, "")
    assert f"model.yml:{line}:" in err
    assert cause in err


@pytest.mark.parametrize(
    ("measure", "judgement"),
    [
        ("success", "[New, Old, 3]"),  # 80% against 75%
        ("wrong", "[New, Old, 3]"),
        ("where", "[Old, New, 5]"),  # 60% against 70%
        ("when", "[New, Old, 9]"),
        ("[where, when]", "[New, Old, 3]"),
    ],
)
def test_a_measured_attribute_counts_as_a_judgement(compare, result, measure, judgement):
    results = result("old.json", 7, 8), result("new.json", 6, 10)
    measured = compare(MODEL.replace(SENSE, f"measure: {measure}"), "--results", *results)
    assert measured == compare(MODEL.replace("[New, Old, 4]", judgement))


def test_results_that_cannot_be_compared_are_refused(compare, result, tmp_path):
    old, other = result("old.json", 7, 8), result("other.json", 7, 8, "And?")
    measured = MODEL.replace(SENSE, "measure: success")
    assert "different questions" in compare(measured, "--results", old, other)[2]
    assert "one file for each of Old, New" in compare(measured, "--results", old)[2]
    assert "No attribute takes" in compare(MODEL, "--results", old, old)[2]
    assert "no result of" in compare(measured, "--results", old, tmp_path / "model.yml")[2]
