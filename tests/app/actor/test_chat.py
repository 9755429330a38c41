import asyncio
import logging
import subprocess
import sys

import pytest

from suspect_app.actor import chat
from suspect_app.actor.chat import ChatActor
from tests.app.actor.scripted import KEY, ScriptedServer, hangs, hangs_up, says, sends, streams
from tests.servers import PATIENCE, free_port

MESSAGES = [{"role": "user", "content": "Where were you?"}]


@pytest.fixture
def model():
    with ScriptedServer() as server:
        yield server


def warnings(caplog):
    return [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING]


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_it_asks_the_named_model_with_the_key(model, ending):
    assert ChatActor(model.url + ending, "small", key=f"{KEY}\n")(MESSAGES) == "Hello."
    ((path, headers, body),) = model.requests
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert (body["model"], body["messages"]) == ("small", MESSAGES)


def test_it_can_be_called_inside_an_event_loop(model):
    async def game():
        return ChatActor(model.url, "small")(MESSAGES)

    assert asyncio.run(game()) == "Hello."


def test_what_is_set_for_other_servers_is_not_used(model, monkeypatch):
    with ScriptedServer() as other:
        for name in ("OPENAI_BASE_URL", "http_proxy"):
            monkeypatch.setenv(name, other.url)
        for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
            monkeypatch.setenv(f"OPENAI_{name}", "foreign")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: foreign\nX-Token: foreign")
        assert ChatActor(model.url, "small")(MESSAGES) == "Hello."
    ((_, headers, _),) = model.requests
    assert "foreign" not in str(headers) and "Authorization" not in headers
    assert not other.requests


def test_players_words_follow_no_redirect(model):
    with ScriptedServer() as other:
        model.script = sends(b"", 307, {"Location": f"{other.url}/chat/completions"})
        assert ChatActor(model.url, "small")(MESSAGES) is None
    assert not other.requests


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (hangs_up, "hung up"),
        (streams(b"la " * 10_000, 0), "far more than a line"),
        (streams(b"la " * 10_000, 0, 500), "status 500"),
        (sends({"error": {"message": f"Incorrect API key: {KEY}"}}, 401), "check the key"),
        (sends(b"", 404), "ends in /v1"),
        (sends(b"", 429), "status 429"),
        (sends(b"<html>"), "other than a chat completion"),
        (sends(b"[" * 100_000), "other than a chat completion"),
        (sends({"choices": []}), "other than a chat completion"),
        (says(None), "other than a chat completion"),
        (says(" \n"), "empty line"),
        (says("I was at", "length"), "did not finish"),
        (says(f"Your key is {KEY}."), "sent the key back"),
    ],
)
def test_a_failure_is_not_retried_and_is_told_once_without_the_key(model, caplog, script, cause):
    caplog.set_level(logging.DEBUG)
    model.script, actor = script, ChatActor(model.url, "small", key=KEY)
    assert [actor(MESSAGES), actor(MESSAGES)] == [None, None]
    (warning,) = warnings(caplog)
    assert cause in warning and len(model.requests) == 2
    assert KEY not in caplog.text + repr(actor)


@pytest.mark.parametrize("script", [hangs, streams(b" ", 0.01)])
def test_the_wait_covers_the_whole_exchange(model, caplog, script):
    model.script = script
    assert ChatActor(model.url, "small", wait=0.3)(MESSAGES) is None
    assert "no line within 0.3 s" in warnings(caplog)[0]


def test_the_server_is_told_to_stop_when_the_wait_is_over(model):
    model.script = hangs
    assert asyncio.run(ChatActor(model.url, "small", wait=PATIENCE).line(MESSAGES, 1)) is None
    assert model.hung_up.wait(PATIENCE)


def test_a_dead_server_gives_no_line(caplog):
    assert ChatActor(f"http://127.0.0.1:{free_port()}/v1", "small")(MESSAGES) is None
    assert "cannot be reached" in warnings(caplog)[0]


@pytest.mark.parametrize(("recovery", "told"), [(chat.RECOVERY, 1), (0, 2)])
def test_trouble_is_news_again_only_after_a_recovery(model, caplog, monkeypatch, recovery, told):
    monkeypatch.setattr(chat, "RECOVERY", recovery)
    actor = ChatActor(model.url, "small")
    for model.script in (hangs_up, hangs_up, says("Hello."), hangs_up):
        actor(MESSAGES)
    assert len(warnings(caplog)) == told


def test_a_line_cannot_steer_a_terminal(model):
    model.script = says("At\x1b[2J home.\x00\r\u202e")
    assert ChatActor(model.url, "small")(MESSAGES) == "At [2J home."


def test_with_no_actor_the_client_is_never_imported():
    program = (
        "import sys, suspect_app.cli.explain, actions.interview as actions;"
        "actions.Answer(); sys.exit('openai' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
