import pytest

from suspect_app.gaps.tasks import Task, as_text, read_tasks
from suspect_core.case.diagnostics import CaseError

AWKWARD = ("no", "4:30", "- a: b # c", "{thing} [x]", "*alias", "null", "café? " * 30 + "end")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "gaps.yml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_whatever_players_typed_comes_back_as_text(path, encoding):
    text = as_text([Task("case", AWKWARD, suspect="nora", asked=7, context=AWKWARD)])
    path.write_text(text.replace("replies:\n", "replies: Well, no.\n"), encoding, newline="\r\n")
    (task,) = read_tasks(path)
    assert (task.examples, task.replies, task.suspect) == (AWKWARD, ("Well, no.",), "nora")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("replies:\n", "replys: Hm.\n", "Did you mean 'replies'"),
        ("replies:\n", "replies: You are my #1 fan.\n", "Quote the text"),
        ("version: 1", "version: 2", "'version'"),
    ],
)
def test_a_slip_is_named(path, old, new, cause):
    path.write_text(as_text([Task("case", ("Hm?",))]).replace(old, new))
    with pytest.raises(CaseError, match=cause):
        read_tasks(path)
