"""`suspect logs` and `suspect replay`."""

import csv
import io
import json

import pytest

from suspect_app.cli.main import main
from tests.app.reports.archives import Archive
from tests.core.tools.debrief.played import BY_THE_BOOK, FOOLED, WHERE


@pytest.fixture
def archive(tmp_path, capsys):
    return Archive(tmp_path, capsys)


def exported(archive, *options):
    return [json.loads(line) for line in archive.run("logs", "export", *options).splitlines()]


def test_each_start_is_an_interview_of_its_own(archive):
    first = archive.play("secret-sender", FOOLED, label="Ann")
    second = archive.play("secret-sender", [WHERE], mode="honest")
    listed = archive.run("logs")
    rows = [line.split() for line in listed.splitlines()[1:]]
    assert [(row[0], *row[3:]) for row in rows] == [
        (first, "dairy", "lying", "Ann", "2", "wrongly", "released"),
        (second, "dairy", "honest", "1", "unfinished"),
    ]
    assert "secret-sender" not in listed + archive.run("logs", "export")


@pytest.mark.parametrize(
    ("options", "found"),
    [
        (["--case", "Dairy"], True),
        (["--case", "other"], False),
        (["--since", "2024-03-09"], True),
        (["--since", "2024-03-12"], False),
    ],
)
def test_filters(archive, options, found):
    assert (archive.play("ann", FOOLED) in archive.run("logs", *options)) is found


def test_show_gives_the_transcript(archive):
    shown = archive.run("logs", "show", archive.play("ann", FOOLED))
    assert f"1. You: {WHERE}" in shown
    assert "2. You: [charges nobody]" in shown


def test_json_lines_and_csv_hold_the_same_row_for_each_turn(archive, tmp_path):
    archive.play("ann", ['Café, "noir"?\nWell?', *FOOLED], label="Zoë")
    rows = exported(archive)
    assert [(row["turn"], row["seconds"], row["lie"], row["outcome"]) for row in rows] == [
        (0, 0, False, None),
        (1, 10, False, None),
        (2, 20, True, None),
        (3, 30, False, "wrongly_released"),
    ]
    archive.run("logs", "export", "-o", tmp_path / "turns.csv")
    with (tmp_path / "turns.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file)) == [
            {key: "" if value is None else str(value) for key, value in row.items()} for row in rows
        ]


def test_an_export_tells_how_each_message_was_read_and_answered(archive):
    archive.play("ann", FOOLED)
    opening, asked, charged = exported(archive)
    assert (asked["intent"], asked["source"]) == ("ask_where", "story")
    assert 0.5 < asked["confidence"] <= 1
    for row in opening, charged:
        assert (row["intent"], row["confidence"], row["source"]) == (None, None, "")


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("I'm Detective Amara Okafor.", "I'm Detective [name] [name]."),
        ("hi, my name is amara", "hi, my name is [name]"),
        ("Trainee Lindqvist here.", "Trainee [name] here."),
        (
            "Write to a.b@example.org or ring 0161 496 0000.",
            "Write to [contact] or ring [contact].",
        ),
        ("I'm Rita Moss's friend.", "I'm Rita Moss's friend."),
        ("Where were you on 2024-03-09 21:00?", "Where were you on 2024-03-09 21:00?"),
        ("This is Saturday we are talking about.", "This is Saturday we are talking about."),
    ],
)
def test_anonymising_takes_out_the_player_and_keeps_the_case(archive, said, kept):
    archive.play("ann", [said], label="Lindqvist")
    row = exported(archive, "--anonymise")[1]
    assert (row["interview"], row["player"], row["label"], row["time"]) == (
        "P1-1",
        "P1",
        None,
        None,
    )
    assert row["question"] == kept


def test_the_runs_of_evaluate_are_listed_but_exported_only_by_name(archive):
    scripted = archive.play(f"research-{32 * 'a'}", FOOLED, label="evaluate")
    assert scripted in archive.run("logs")
    assert exported(archive) == []
    assert len(exported(archive, "evaluate")) == 3


def test_a_nul_does_not_stop_an_export(archive):
    archive.play("ann", ["a\0b?"], label="A\0nn", all_evidence=True)
    *_, row = csv.DictReader(io.StringIO(archive.run("logs", "export", "--format", "csv")))
    assert (row["label"], row["all_evidence"]) == ("A\ufffdnn", "True")
    assert exported(archive)[-1]["label"] == "A\0nn"


def test_delete_needs_a_choice_and_consent(archive):
    gone, kept = archive.play("ann", FOOLED), archive.play("bob", FOOLED)
    assert "--all" in archive.refusal("logs", "delete", "--yes")
    assert "--yes" in archive.refusal("logs", "delete", gone)
    assert archive.run("logs", "delete", gone, "--yes") == "Interviews deleted: 1\n"
    assert archive.store.events("ann") == []
    assert kept in archive.run("logs")


def test_delete_takes_no_interview_that_was_not_chosen(archive):
    first, second = archive.play("ann", FOOLED), archive.play("ann", FOOLED)
    assert second in archive.refusal("logs", "delete", first, "--yes")
    assert "deleted: 2" in archive.run("logs", "delete", first.partition("-")[0], "--yes")


@pytest.mark.parametrize("damage", [{"last_turn": {"number": "x"}}, {"settings": 3}, {"game": []}])
def test_a_damaged_interview_is_named_and_does_not_hide_the_others(archive, damage):
    damaged, sound = archive.play("ann", FOOLED), archive.play("bob", FOOLED)
    archive.append("ann", "Hello.", damage)
    for command in ["logs", "export"], ["report", "--class"]:
        status, out, err = archive.attempt(*command)
        assert (status, sound in out, damaged in out, damaged in err) == (0, True, False, True)
    assert sound in archive.run("logs")
    assert "deleted: 1" in archive.run("logs", "delete", damaged, "--yes")


def test_a_folder_without_interviews_is_named_and_not_created(tmp_path, capsys):
    assert main(["logs", "--data", str(tmp_path / "typo")]) == 1
    assert "typo" in capsys.readouterr().err
    assert not (tmp_path / "typo").exists()


def test_a_replay_of_an_unchanged_case_changes_nothing(archive):
    played = archive.play("ann", BY_THE_BOOK, seed=7, difficulty="hard")
    assert "0 of 10 replies changed" in archive.run("replay", played, "--stories", archive.stories)


def test_a_replay_shows_what_an_edit_has_changed(archive):
    played, file = archive.play("ann", [WHERE]), archive.stories / "dairy.yml"
    file.write_text(file.read_text().replace("the farm", "the mill"))
    status, out, _ = archive.attempt("replay", played, "--stories", archive.stories)
    question, old, new, _, count, caveat = out.splitlines()
    assert (status, question) == (1, f"Turn 1: {WHERE}")
    assert (old[0], "farm" in old, new[0], "mill" in new) == ("-", True, "+", True)
    assert "1 of 2" in count
    assert "another release may differ" in caveat
    file.unlink()
    assert "--stored-case" in archive.refusal("replay", played, "--stories", archive.stories)
    assert "0 of 2" in archive.run("replay", played, "--stored-case")
