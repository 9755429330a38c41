"""`suspect new`, `check` and `import`, as a writer runs them."""

import json
import re
from pathlib import Path

import pytest

from suspect_app.cli.main import main
from suspect_core.case.load import load_case

ROOT = Path(__file__).parents[3]
ORIGINALS = sorted((ROOT / "tests/core/case/original").glob("*.xml"))
FAULTY = ROOT / "tests/core/tools/check/faulty"


@pytest.fixture
def suspect(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run


def test_a_new_case_passes_a_strict_check_with_a_walkthrough(suspect):
    assert suspect("new", "cases/first")[0] == 0
    status, output = suspect("check", "--strict", "cases")
    assert status == 0, output
    assert re.search(r"first\.yml: 0 errors, 0 warnings; won in \d+ moves", output)
    assert "   1. " in output


def test_a_new_case_points_editors_to_the_schema_beside_it(suspect):
    suspect("new")
    schema = Path("my-case.yml").read_text().splitlines()[0].partition("$schema=")[2]
    assert json.loads(Path(schema).read_text()) == json.loads(suspect("new", "--schema")[1])


@pytest.mark.parametrize("command", [("new",), ("import", ORIGINALS[0], "-o")])
def test_a_writers_file_is_replaced_only_by_force(suspect, command):
    Path("mine.yml").write_text("title: Mine")
    status, output = suspect(*command, "mine.yml")
    assert (status, Path("mine.yml").read_text()) == (1, "title: Mine")
    assert "--force" in output
    assert suspect(*command, "mine.yml", "--force")[0] == 0
    assert load_case("mine.yml").events


def test_the_case_in_the_manual_passes_a_strict_check(suspect):
    manual = (ROOT / "docs/writing-cases.md").read_text(encoding="utf-8")
    Path("marrow.yml").write_text(re.search(r"```yaml\n(version.*?)```", manual, re.DOTALL)[1])
    status, output = suspect("check", "--strict", "marrow.yml")
    assert status == 0, output


@pytest.mark.parametrize("story", ORIGINALS, ids=lambda path: path.name)
def test_an_imported_story_is_the_same_case(suspect, story):
    converted = Path(story.with_suffix(".yml").name)
    assert suspect("import", story, "-o", converted)[0] == 0
    assert load_case(converted) == load_case(story)
    assert converted.read_text(encoding="utf-8").endswith(suspect("import", story)[1])


def test_a_broken_story_is_not_imported(suspect):
    status, output = suspect("import", FAULTY / "syntax.xml", "-o", "story.yml")
    assert (status, Path("story.yml").exists()) == (1, False)
    assert "syntax.xml:3: error[syntax]" in output


def test_errors_fail_a_check_and_warnings_only_a_strict_one(suspect):
    assert suspect("check", FAULTY / "gap.yml")[0] == 0
    assert suspect("check", "--strict", FAULTY / "gap.yml")[0] == 1
    status, output = suspect("check", FAULTY / "two-places.yml", FAULTY / "gap.yml")
    assert status == 1
    assert "error[two-places]" in output
    assert "warning[gap]" in output


def test_diagnostics_as_json(suspect):
    (found,) = json.loads(suspect("check", "--json", FAULTY / "gap.yml")[1])["diagnostics"]
    assert (found["code"], found["line"], found["severity"]) == ("gap", 6, "warning")


def test_the_timeline_sets_each_lie_against_what_it_hides(suspect, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    suspect("new")
    lines = suspect("check", "--timeline", "my-case.yml")[1].splitlines()
    lies = [line.split(" ! ") for line in lines if " ! " in line][1:]  # past the heading
    assert "trophy" in " ".join(lie[0] for lie in lies)
    assert "novel" in lies[0][1]
    assert not any("trophy" in "".join(lie[1:]) for lie in lies)
    assert any("pasta" in line and line.endswith(" =") for line in lines)
