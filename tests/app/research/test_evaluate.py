"""`suspect evaluate`."""

import json

import pytest

from suspect_app.cli.main import main
from suspect_app.research.evaluation import read_evaluation
from tests.core.tools.debrief.played import CASE_FILE, WHERE

RIGHT = {"say": WHERE, "kind": "where", "has": [["dairy"]], "act": ["answer"]}
WRONG = {"say": WHERE, "kind": "where", "has": [["moon"]], "ideal": "On the moon."}
MISSED = {"say": "Qwzx vvk.", "act": ["answer"]}
SET = [{"id": "a", "turns": [RIGHT]}, {"id": "b", "turns": [RIGHT, WRONG, MISSED, MISSED]}]
LINES = "".join(f"{json.dumps(conversation)}\n" for conversation in SET)


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(text, *options, encoding="utf-8", case="dairy"):
        path = tmp_path / "set.jsonl"
        path.write_bytes(text.encode(encoding))
        where = ["--case", case, "--stories", CASE_FILE.parent]
        return main(["evaluate", *map(str, (path, *where, *options))]), *capsys.readouterr()

    return run


def test_success_is_the_mean_of_the_conversations_rates_and_not_of_the_turns(evaluate, tmp_path):
    status, out, _ = evaluate(LINES, "-o", tmp_path / "result.json")
    result = read_evaluation(tmp_path / "result.json")
    assert (status, result.success, result.wrong) == (0, (100 + 25) / 2, 20)
    assert [each.outcome.value for each in result.kinds["other"]] == ["missed", "missed"]
    assert "Success rate: 62.5%" in out
    assert "ideal: On the moon.\n  wrong: it lacks 'moon'" in out


def test_a_floor_sets_the_exit_status(evaluate):
    assert [evaluate(LINES, "--at-least", floor)[0] for floor in (62.5, 63)] == [0, 1]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (LINES.replace("\n", "\r\n\r\n"), "utf-8-sig"),
        (json.dumps(SET, indent=2), "utf-16"),
        (LINES.replace('"answer"', '" Answer"'), "utf-8"),
    ],
    ids=["windows", "indented", "keywords"],
)
def test_other_ways_to_save_a_set(evaluate, text, encoding):
    assert "Success rate: 62.5%" in evaluate(text, encoding=encoding)[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": 3, "turns": [{"say": "Hi", "hass": [["a"]]}]}', "hass"),
        ('{"id": 3, "turns": [{"say": "Hi"}]}', "needs one of"),
        ('{"id": 3, "turns": [{"say": "Hi", "clock": ["4 pm"]}]}', "clock"),
        ('{"id": 3, "turns": []}', "turns"),
        ("{'id': 3}", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:50],
)
def test_a_fault_in_the_set_is_named_with_its_line(evaluate, line, cause):
    status, out, err = evaluate(LINES + line)
    assert (status, out) == (1, "")
    assert "set.jsonl:3:" in err
    assert cause in err


def test_an_unknown_case_is_refused_with_the_choices(evaluate):
    assert "dairy" in evaluate(LINES, case="diary")[2]
