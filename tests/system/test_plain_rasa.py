"""The checkout is a plain Rasa project, for those who know Rasa's own commands."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pexpect
import psutil
import pytest
import yaml

from suspect_app.runtime.enter import environment
from suspect_app.server.client import WEBHOOK
from suspect_app.server.supervisor import Service
from suspect_app.settings import DATA, DUCKLING_URL
from tests.app.channels.standins import post
from tests.servers import PATIENCE, ROOT, SUSPECT, free_port, wait_until

RASA = [sys.executable, "-m", "rasa"]
STORIES = "tests/test_stories.yml"


class Project:
    """A copy, with free ports in place of the usual ones."""

    def __init__(self, folder):
        self.folder = folder
        for name in ("actions", "data"):
            shutil.copytree(ROOT / name, folder / name)
        (folder / "tests").mkdir()
        self.actions, self.duckling = free_port(), free_port()
        for name in ("config.yml", "credentials.yml", "domain.yml", "endpoints.yml", STORIES):
            text = (ROOT / name).read_text()
            (folder / name).write_text(text.replace(":5055", f":{self.actions}"))
        variables = {
            DATA: str(folder / "interviews"),
            DUCKLING_URL: f"http://127.0.0.1:{self.duckling}",
        }
        self.options = {"cwd": folder, "env": environment() | variables}

    def rasa(self, *arguments):
        done = subprocess.run([*RASA, *arguments], capture_output=True, text=True, **self.options)
        assert done.returncode == 0, done.stdout + done.stderr

    @contextmanager
    def serving(self, command, port, probe):
        with subprocess.Popen([*command, "--port", str(port)], **self.options) as process:
            try:
                wait_until(Service("", "", port, probe).answers)
                yield process
            finally:
                process.terminate()


def listens_on(process):
    sockets = psutil.Process(process.pid).net_connections()
    return {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    project.rasa("train")
    with project.serving([*SUSPECT, "duckling"], project.duckling, "/"):
        yield project


def test_rasa_data_validate(project):
    project.rasa("data", "validate")


def test_rasa_test_nlu_scores_the_readers_intents_and_phrases(project):
    project.rasa("test", "nlu", "--nlu", "data/nlu/held-out-turns", "--no-plot")
    reports = {
        path.stem: json.loads(path.read_text())
        for path in project.folder.glob("results/*_report.json")
    }
    assert reports["intent_report"]["weighted avg"]["f1-score"] > 0.7
    assert reports["Reader_report"]["phrase.time"]["f1-score"] > 0.7
    assert "part" not in reports["Reader_report"]


def test_rasa_test_passes_every_story(project):
    project.rasa("test", "core", "--stories", STORIES, "--fail-on-prediction-errors", "--no-plot")
    report = json.loads((project.folder / "results/story_report.json").read_text())
    written = len(yaml.safe_load((ROOT / STORIES).read_text())["stories"])
    played = report["conversation_accuracy"]
    assert played["correct"] == played["total"] == written > 0


def test_rasa_shell_with_rasa_run_actions(project):
    port = free_port()
    program, *arguments = [*RASA, "shell", "--port", str(port)]
    with (
        project.serving([*RASA, "run", "actions"], project.actions, "/health") as actions,
        pexpect.spawn(program, arguments, timeout=PATIENCE, **project.options) as terminal,
    ):
        for line, reply in [
            ('/start_case{"case": "painting", "mode": "honest"}', "twelve hours"),
            ("Where were you on Wednesday at 8:15pm?", "Hog's Head"),
            ("/restart", "no such command"),
        ]:
            terminal.expect_exact("Your input")
            terminal.sendline(line)
            terminal.expect_exact(reply)
            assert b"Custom json" not in terminal.before
        assert listens_on(actions) == listens_on(terminal) == {"127.0.0.1"}
        url, body = f"http://127.0.0.1:{port}{WEBHOOK}", b'{"sender": "page", "message": "Hi"}'
        assert post(url, body, {"Origin": "https://other.example"})[0] == 403


@pytest.mark.parametrize(
    ("command", "interface"),
    [("run", "127.0.0.1"), ("shell", "127.0.0.1"), ("run -i 0.0.0.0", "0.0.0.0")],
)
def test_rasa_listens_on_loopback_unless_told_otherwise(command, interface):
    from rasa.__main__ import create_argument_parser

    assert create_argument_parser().parse_args(command.split()).interface == interface
