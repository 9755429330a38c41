"""Each file in faulty/ marks its faults: `# expect: CODE`, then any words of the message."""

import re
from pathlib import Path

import pytest

from suspect_core.case.diagnostics import Code, Severity
from suspect_core.tools.check.review import review

ROOT = Path(__file__).parents[4]
FAULTY = sorted((Path(__file__).parent / "faulty").iterdir())
EXPECTATION = re.compile(r"(?:#|<!--) expect: ([a-z-]+) ?(.*?)(?: ?-->)?$")


def expected(path):
    lines = enumerate(path.read_text(encoding="utf-8").split("\n"), start=1)
    return {(n, found[1]): found[2] for n, line in lines if (found := EXPECTATION.search(line))}


@pytest.mark.parametrize("path", FAULTY, ids=lambda path: path.name)
def test_a_faulty_file_gets_its_code_on_its_line_and_no_other(path):
    found = review(path).diagnostics
    wanted = expected(path)
    assert wanted
    assert [(each.line, each.code.value) for each in found] == list(wanted), found
    for each in found:
        assert wanted[each.line, each.code.value] in each.message
        assert str(each).startswith(f"{path}:{each.line}: {each.severity.value}[")


def test_a_missing_file_is_unreadable(tmp_path):
    (found,) = review(tmp_path / "absent.yml").diagnostics
    assert (found.code, found.line) == (Code.UNREADABLE, 1)


def test_every_code_has_a_fixture():
    covered = {code for path in FAULTY for _, code in expected(path)}
    assert covered | {Code.UNREADABLE.value, Code.SAME_CONDITION.value} == {
        code.value for code in Code
    }


def test_every_code_is_in_the_manual_under_its_severity():
    manual = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
    errors, warnings = manual.split("## Warnings")
    for severity, section in ((Severity.ERROR, errors), (Severity.WARNING, warnings)):
        listed = set(re.findall(r"^\| `([a-z][a-z-]+)` \|", section, re.MULTILINE))
        assert listed == {code.value for code in Code if code.severity is severity}
