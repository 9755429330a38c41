"""The tools on what a real server has stored, and against a real server."""

import csv
import io
import json
import shutil
import uuid

import pytest

from suspect_app.cli.main import main
from tests.core.tools.debrief.played import CASE_FILE, WHERE
from tests.servers import free_port


@pytest.fixture
def case(server):
    path = server.stories / CASE_FILE.name
    shutil.copy(CASE_FILE, path)
    yield path.stem
    path.unlink()


def test_an_interview_is_debriefed_and_replayed_from_the_tracker_store(server, case, capsys):
    player, label = server.player(), uuid.uuid4().hex
    player.start(case, label=label, seed=3)
    player.say(WHERE)
    assert "dairy" not in player.say("debrief").text
    for move in '/present_evidence{"evidence": "camera"}', "/hint", '/charge{"suspect": null}':
        player.say(move)
    assert "Evidence held back: 1 of 1" in player.say("debrief").text

    data = ["--data", str(server.data)]
    assert main(["report", label, *data]) == 0
    assert "2. You: [shows the camera footage]" in capsys.readouterr().out
    for where in ["--stories", str(server.stories)], ["--url", server.url]:
        status = main(["replay", label, *where, *data])
        assert status == 0, capsys.readouterr()


def test_a_host_withholds_the_debrief_and_then_releases_it(classroom):
    player, label = classroom.player(), uuid.uuid4().hex
    player.start("necklace", label=label)
    player.say('/charge{"suspect": null}')
    assert "holding the debrief back" in player.say("debrief").text
    assert main(["report", label, "--release", "--data", str(classroom.data)]) == 0
    assert f"Debrief for {label}" in player.say("debrief").text


def test_each_of_a_trainees_games_is_released_and_has_its_row(classroom, capsys):
    player, label = classroom.player(), uuid.uuid4().hex
    for _ in range(2):
        player.start("necklace", label=label)
    for move in '/charge{"suspect": null}', "resume game 1", '/charge{"suspect": null}':
        assert player.say(move).notice is None
    player.start("necklace", label=label)
    options = [label, "--data", str(classroom.data)]
    assert main(["report", "--release", *options]) == 0
    assert capsys.readouterr().out.startswith("Debriefs released: 3 (1 unfinished")
    assert all(label in player.say(f"debrief game {number}").text for number in (1, 2))

    assert main(["report", "--class", "--format", "csv", *options]) == 0
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert [row["attempt"] for row in rows] == ["2", "1", "3"]  # the first was finished second


@pytest.fixture
def labelled(tmp_path):
    path = tmp_path / "set.jsonl"
    path.write_text(json.dumps({"id": 1, "turns": [{"say": WHERE, "has": [["dairy"]]}]}))
    return str(path)


def test_a_server_is_evaluated_in_honest_mode(server, case, labelled, capsys):
    assert main(["evaluate", labelled, "--case", case, "--url", server.url]) == 0
    assert "Success rate: 100.0%" in capsys.readouterr().out


def test_a_refusal_by_the_server_is_not_scored(server, labelled, capsys):
    assert main(["evaluate", labelled, "--case", "missing", "--url", server.url]) == 1
    assert "no such case" in capsys.readouterr().err


def test_a_server_that_is_not_running_is_named(labelled, capsys):
    url = f"http://127.0.0.1:{free_port()}"
    assert main(["evaluate", labelled, "--case", "dairy", "--url", url]) == 1
    assert f"No reply from {url}" in capsys.readouterr().err
