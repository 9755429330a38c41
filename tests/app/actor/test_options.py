import os
from unittest import mock

import pytest

from suspect_app.cli.main import main
from suspect_app.settings import ACTIONS_URL, ACTOR_KEY, ACTOR_MODEL, ACTOR_URL
from suspect_core import Interview, load_case
from tests.app.actor.scripted import KEY, ScriptedServer, says
from tests.core.playing import ALIBI, STORIES

URL = "http://127.0.0.1:1/v1"
ACTOR = ("--actor", URL, "--actor-model", "small")


@pytest.fixture(autouse=True)
def own_environment():
    """The commands put their options into it."""
    with mock.patch.dict(os.environ):
        yield


@pytest.mark.parametrize("command", ["serve", "shell"])
@pytest.mark.parametrize(
    ("options", "variables", "cause"),
    [
        (("--actor", URL), {}, "--actor-model"),
        ((), {ACTOR_MODEL: "small"}, ACTOR_URL),
        (("--actor-wait", "3"), {}, "needs an actor"),
        *[((*ACTOR, "--actor-wait", w), {}, "at most 15") for w in ("0", "16", "nan", "soon")],
        *[
            (("--actor-model", "small"), {ACTOR_URL: url}, "must be like http://")
            for url in ("127.0.0.1:1", f"http://me:{KEY}@127.0.0.1:1", f"{URL}?key={KEY}")
        ],
        (("--actor", "http://127.0.0.1:70000", "--actor-model", "small"), {}, "must be like"),
        (ACTOR, {ACTOR_KEY: f"Bearer {KEY}"}, "key has a space"),
        (ACTOR, {ACTIONS_URL: "http://127.0.0.1:1/webhook"}, "action server"),
    ],
)
def test_a_wrong_setting_is_told_before_any_server_starts(
    command, options, variables, cause, capsys, tmp_path
):
    os.environ.update(variables)
    assert main([command, "--data", str(tmp_path), *options]) == 1
    told = capsys.readouterr().err
    assert cause in told and KEY not in told


def test_explain_says_who_wrote_each_line(capsys):
    script = Interview(load_case(STORIES / "painting.yml")).say(ALIBI).text
    with ScriptedServer() as model:
        options = ["explain", "--case=painting", f"--actor={model.url}", "--actor-model=small"]
        model.script = says(line := f"{script[:-1]}!")
        assert main([*options, ALIBI, "hint"]) == 0
        model.script = says("I was robbing the gallery with Zed.")
        assert main([*options, ALIBI]) == 0
    out = capsys.readouterr().out
    assert f"Actor: passed\nSpoken by the actor: {line}" in out
    assert "Actor: not asked" in out
    assert "Actor: failed (" in out and f"Spoken by the core: {script}" in out and "Zed" not in out
