"""A study file is read, and faulted, as a case file is."""

import pytest

from suspect_app.cli.main import main
from suspect_app.study.model import Item, Limit
from suspect_core.case.diagnostics import CaseError
from tests.app.study.lab import STUDY


def test_a_file_becomes_a_study(lab):
    study = lab.load()
    assert (study.id, study.block, study.limit) == ("manners", 4, Limit(minutes=5, turns=2))
    assert study.consent == ("We keep what you type.", "You may stop.")
    cross = study.condition("cross")
    assert (cross.mode, cross.difficulty, cross.persona.name) == ("honest", "hard", "hostile")
    assert study.before[1].options == ("Yes", "No")
    assert study.after[0].labels == ("Not at all", "", "", "", "Fully")
    assert study.after[0].items[1] == Item("trust_sly", "She was sly.", reversed=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_the_same_as_windows_saves_it(lab, encoding):
    lab.edit("Manners", "Façons")
    clean = lab.load()
    lab.file.write_bytes(lab.file.read_text().replace("\n", "\r\n").encode(encoding))
    assert lab.load() == clean


def test_rare_characters_in_utf_8_are_not_taken_for_western_ones(lab):
    title = "徽躬狡疵" * 2
    lab.file.write_bytes(STUDY.replace("Manners", title).encode())
    assert lab.load().title == title


@pytest.mark.parametrize(
    ("old", "new", "line", "code", "fix"),
    [
        ("version: 1", "version: 2", 1, "bad-value", "from 1 to 1"),
        ("seed: 7\n", "", 1, "missing-key", "Add 'seed'"),
        ("seed: 7", "seed: 7\nblock: 3", 4, "bad-value", "multiple of 2"),
        ("minutes: 5", "minutes: 0", 9, "bad-value", "remove this key"),
        ("turns: 2", "turn: 2", 9, "unknown-key", "Did you mean 'turns'?"),
        ("case: dairy", "case: diary", 11, "unknown-name", "Did you mean 'dairy'?"),
        ("persona: plain", "variant: maid", 11, "unknown-name", "It has none"),
        ("hostile", "hostil", 12, "bad-value", "Did you mean 'hostile'?"),
        ("  cross:", "  Calm:", 12, "duplicate", "line 11"),
        ("least: 18", "least: 180", 14, "bad-value", "not below 'most'"),
        ("[Yes, No]", "[Yes]", 15, "missing-key", "two 'options'"),
        ("[Yes, No]", "[Yes, No, No]", 15, "duplicate", "'No' comes twice"),
        ("type: choice", "type: text", 15, "unknown-key", "belongs to 'type: choice'"),
        ("Fully]", "Partly, Fully]\n    points: 7", 21, "bad-value", "takes 7 labels"),
        ("  notes:", "  trust sly:", 26, "duplicate", "column 'trust_sly'"),
        ("    ask: Do", "\task: Do", 20, "syntax", "not tabs"),
    ],
)
def test_a_fault_gets_its_line_and_its_fix(lab, old, new, line, code, fix):
    lab.edit(old, new)
    with pytest.raises(CaseError) as raised:
        lab.load()
    (found,) = raised.value.diagnostics
    assert (found.line, found.code.value) == (line, code)
    assert fix in found.message


def test_check_tells_of_a_broken_case_and_of_twin_conditions(lab, capsys):
    check = ["check", str(lab.file), "--stories", str(lab.stories)]
    lab.file.write_text(STUDY.replace("hostile, mode: honest, difficulty: hard", "plain"))
    assert (main(check), main([*check, "--strict"])) == (0, 1)
    assert "manners.yml:12: warning[same-condition]" in capsys.readouterr().out

    lab.edit("version: 1", "version: 9", lab.stories / "dairy.yml")
    assert main(check) == 1
    assert "11: error[bad-value]: That case cannot be played" in capsys.readouterr().out


def test_the_example_is_written_once_and_has_no_fault(lab):
    lab.run("study", "new", "mine")
    assert main(["check", "--strict", "mine.yml"]) == 0
    assert main(["study", "new", "mine.yml"]) == 1
