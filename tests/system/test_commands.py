"""`suspect shell` in a terminal, and what `suspect serve` says when it cannot start."""

import os
import subprocess
from urllib.parse import urlsplit

import pexpect
import psutil
import pytest

from suspect_app.cli.shell import PROMPT
from tests.servers import PATIENCE, ROOT, SUSPECT, is_alive, wait_until


def test_an_interview_in_the_shell(tmp_path):
    case = os.path.relpath(ROOT / "stories/painting.yml", tmp_path)
    program, *arguments = [*SUSPECT, "shell", case, "--honest", "--data", "kept"]
    options = {"encoding": "utf-8", "timeout": PATIENCE, "dimensions": (40, 400)}
    with pexpect.spawn(program, arguments, cwd=tmp_path, **options) as terminal:

        def ask(question):
            terminal.sendline(question)
            terminal.expect_exact(PROMPT)
            return terminal.before

        terminal.expect_exact(PROMPT)
        opening = terminal.before
        servers = psutil.Process(terminal.pid).children(recursive=True)
        first_line = opening.partition("Starting the servers...")[2].strip().splitlines()[0]
        assert "A painting was stolen" in first_line  # with no warning before it
        answer = ask("Where were you on August 5th at 4:15 am?")
        assert "gallery" in answer
        assert "{" not in answer  # the custom object is for programs
        assert "Ask a question" in ask("")
        assert "painting" in ask("Why?")

        terminal.sendintr()
        terminal.expect(pexpect.EOF)
        assert "Traceback" not in terminal.before
    assert terminal.exitstatus == 0
    assert (tmp_path / "kept/interviews.db").is_file()
    wait_until(lambda: not any(map(is_alive, servers)))


def complaint(folder, *arguments):
    done = subprocess.run(
        [*SUSPECT, *arguments], cwd=folder, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    assert "Starting the servers" not in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port 0 --stories nowhere", "nowhere is not a folder"),
        ("serve --port 0 --lock-case unwritten", "no such case"),
        ("serve --port 0 --lock-mode kind", "lying"),
        ("serve --port 0 --rate-limit fast", "a number"),
        ("serve --port 99999", "Cannot listen"),
        ("shell unwritten", "necklace"),
        ("shell painting --suspect nobody", "peter"),
        ("shell --resume nobody --data kept", "no interview nobody"),
    ],
)
def test_a_mistake_is_named_before_any_server_starts(tmp_path, arguments, cause):
    assert cause in complaint(tmp_path, *arguments.split())


def test_a_port_that_is_taken_is_named(server, tmp_path):
    port = str(urlsplit(server.url).port)
    assert f"port {port}" in complaint(tmp_path, "serve", "--port", port)
