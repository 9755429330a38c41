"""The yardstick: the bot of `rasa init`, unchanged but for one trivial custom action."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.resources import files

from suspect_app.runtime.enter import environment
from suspect_app.runtime.steps import announce
from suspect_app.server.stack import free_ports
from suspect_app.server.supervisor import Service
from suspect_app.settings import LOOPBACK
from tests.servers import ROOT, wait_until

QUESTIONS = ("are you a bot?", "are you a human?", "am I talking to a bot?")
REPLY = "I am a bot."

_FOLDER = ROOT / "build" / "stock-bot"
_RASA = (sys.executable, "-m", "rasa")
_ACTION = f"""
from rasa_sdk import Action


class Reply(Action):
    def name(self):
        return "action_reply"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text={REPLY!r})
        return []
"""


@contextmanager
def stock_bot() -> Iterator[str]:
    """Runs it with `rasa run` and `rasa run actions`, and gives its address."""
    if not any(_FOLDER.glob("models/*.tar.gz")):
        _create()
    rasa, actions = free_ports([(LOOPBACK, 0), (LOOPBACK, 0)])
    endpoint = f"action_endpoint:\n  url: http://{LOOPBACK}:{actions}/webhook\n"
    (_FOLDER / "endpoints.yml").write_text(endpoint)
    with ExitStack() as running:
        for command in (("actions", "-p", str(actions)), ("-i", LOOPBACK, "-p", str(rasa))):
            running.callback(running.enter_context(_start("run", *command)).kill)
        wait_until(Service("actions", "", actions, "/health").answers)
        wait_until(Service("rasa", "", rasa, "/").answers)
        yield f"http://{LOOPBACK}:{rasa}"


def _create() -> None:
    announce("Training the stock bot, once...")
    shutil.copytree(str(files("rasa") / "cli/initial_project"), _FOLDER, dirs_exist_ok=True)
    (_FOLDER / "actions/actions.py").write_text(_ACTION)
    rules, domain = _FOLDER / "data/rules.yml", _FOLDER / "domain.yml"
    rules.write_text(rules.read_text().replace("utter_iamabot", "action_reply"))
    domain.write_text(domain.read_text() + "\nactions:\n  - action_reply\n")
    if _start("train").wait():
        raise RuntimeError(f"The stock bot did not train. See {_FOLDER / 'log'}.")


def _start(*command: str) -> subprocess.Popen[bytes]:
    variables = environment() | {"PYTHONPATH": os.curdir, "SANIC_HOST": LOOPBACK}
    with (_FOLDER / "log").open("a") as log:
        return subprocess.Popen(
            [*_RASA, *command], cwd=_FOLDER, env=variables, stdout=log, stderr=log
        )
