import pytest

from suspect_app.cli.main import main
from tests.core.playing import ALIBI, STORIES


@pytest.fixture
def run(capsys):

    def run(*arguments):
        return main(["explain", *arguments]), *capsys.readouterr()

    return run


def test_it_shows_the_reading_the_match_and_his_mind(run):
    status, out, _ = run(ALIBI)
    assert status == 0
    for part in ("Read as: ask_where", "  time: ", "Query: place", "(invented)", "theft (95)"):
        assert part in out
    assert "Goal: keep secret\nStrategy: alibi\nClaim 1 (false)" in out


def test_several_messages_make_one_interview(run):
    _, out, _ = run("--honest", "Who is James?", "Did you meet him?", "hint")
    assert "james" in [line for line in out.splitlines() if line.startswith("Query:")][-1]
    assert "Move: hint" in out and "Believes" not in out


def test_a_file_can_be_named_and_evidence_shown(run):
    case = str(STORIES / "boathouse.yml")
    _, out, _ = run("--case", case, "Where were you last night at 11 pm?", "Show the boots.")
    assert "Item: boots, shown late" in out
    assert "Believes provable:\n  poaching" in out and "Claims taken back: 1" in out


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--case=nothing", "no such case"), ("--case=gone.yml", "gone.yml"), ("--suspect=x", "peter")],
)
def test_a_wrong_choice_is_named(run, option, cause):
    status, _, err = run(option, ALIBI)
    assert status == 1 and cause in err
