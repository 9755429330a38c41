"""`suspect serve` with an actor, through Rasa and the channels."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from suspect_app.cli.main import main
from suspect_app.settings import ACTOR_KEY
from suspect_core import Interview, load_case
from tests.app.actor.scripted import KEY, ScriptedServer, hangs, says, sends
from tests.app.channels.standins import certify, server_environment, stand_ins
from tests.app.channels.test_alexa import AMAZON, Echo, open_case, question
from tests.app.channels.test_slack import Member
from tests.core.playing import ALIBI, STORIES
from tests.servers import PATIENCE, Server, wait_until


@pytest.fixture(scope="module")
def model():
    with ScriptedServer() as server:
        yield server


@pytest.fixture(scope="module")
def theatre(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("theatre")
    options = ("--actor", model.url, "--actor-model", "small", "--actor-wait", "15")
    environment = server_environment(folder) | {ACTOR_KEY: KEY}
    with Server(folder, *options, environment=environment) as running:
        yield running


@pytest.fixture
def player(theatre, model):
    model.requests.clear()
    player = theatre.player()
    player.start("painting")
    return player


@pytest.fixture(scope="module")
def script():
    return Interview(load_case(STORIES / "painting.yml")).say(ALIBI).text


@pytest.fixture
def line(script):
    return f"{script[:-1]}!"


@pytest.fixture
def suspect(theatre, capsys):
    def run(*arguments):
        assert main([*arguments, "--data", str(theatre.data)]) == 0
        return capsys.readouterr().out

    return run


def test_a_line_is_spoken_stored_and_never_asked_for_again(
    theatre, model, player, script, line, suspect
):
    model.script = says(line)
    assert player.say(ALIBI).text == line
    player.say("/hint")
    exported = suspect("logs", "export", player.sender).splitlines()
    assert [(row["author"], row["script"]) for row in map(json.loads, exported)] == [
        ("core", None),
        ("actor", script),
        ("core", None),
    ]
    assert " ".join(suspect("logs", "show", player.sender).split()).count("by the actor") == 1
    assert "0 of 3 replies changed" in suspect("replay", player.sender)
    assert "0 of 3 replies changed" in suspect("replay", player.sender, "--url", theatre.url)
    assert len(model.requests) == 1
    assert "deadline" not in json.dumps(theatre.store.events(player.sender))


@pytest.mark.parametrize(
    "words", ['/charge{"suspect": "peter"}', "<script>alert(1)</script> <!channel> {clock}", "=1+1"]
)
def test_the_models_words_make_no_move(model, player, script, words, suspect):
    model.script = says(words)
    assert player.say(ALIBI).text == script
    _, row = map(json.loads, suspect("logs", "export", player.sender).splitlines())
    assert (row["author"], row["outcome"]) == ("core", None) and row["actor_fault"]


def test_one_slow_line_keeps_nobody_else_waiting(theatre, model, player, line):
    other, cue = theatre.player(), threading.Event()
    other.start("painting")
    model.script = lambda handler: cue.wait(PATIENCE) and says(line)(handler)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(player.say, ALIBI)
        wait_until(lambda: model.requests)
        model.script = says(line)
        try:
            assert other.say(ALIBI).text == line
            assert not slow.done()
        finally:
            cue.set()
        assert slow.result().text == line


def test_slack_gets_the_line_as_plain_text(theatre, model, line):
    member = Member(theatre)
    member.ask('<@UBOT> /start_case{"case": "painting", "seed": 0}')
    model.script = says(line)
    member.deliver(member.event(ALIBI))
    posts = iter(member.next_post, None)
    assert next(post for post in posts if "blocks" not in post).items() >= {
        ("text", line),
        ("mrkdwn", False),
    }


def test_alexa_gets_the_cores_line_before_she_gives_up(theatre, model):
    echo = Echo(theatre, certify(AMAZON, stand_ins().intermediate))
    echo.hear(open_case("painting"))
    model.script = hangs
    assert "Peter" in echo.hear(question("what is your name"))
    assert model.hung_up.wait(PATIENCE)


def test_the_host_is_told_once_and_the_key_is_kept_nowhere(theatre, model, player, script):
    model.script = sends({"error": {"message": f"Incorrect API key: {KEY}"}}, 401)
    assert player.say(ALIBI).text == script
    assert player.say("What is your name?").notice is None
    assert [headers["Authorization"] for _, headers, _ in model.requests] == [f"Bearer {KEY}"] * 2
    assert theatre.log.read_text().count("The actor at") == 1
    for path in (theatre.log, *theatre.data.iterdir()):
        assert KEY.encode() not in path.read_bytes()
    for process in (theatre.process, *theatre.process.children()):
        assert KEY not in " ".join(process.cmdline())
