"""A stock Socket.IO client against the real server."""

import json
import queue

import pytest
import socketio

from suspect_core.case.load import load_case
from tests.app.channels.standins import PATIENCE

ALIBI = "Where were you on August 5th at 4:15 am?"


class Client:
    def __init__(self, server, session=None):
        self.replies, confirmed = queue.Queue(), queue.Queue()
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("session_confirm", confirmed.put)
        self.socket.on("bot_uttered", self.replies.put)
        self.socket.connect(server.url, transports=["polling"], wait_timeout=PATIENCE)
        self.socket.emit("session_request", {"session_id": session})
        self.session = confirmed.get(timeout=PATIENCE)

    def send(self, data):
        self.socket.emit("user_uttered", data)
        return self.replies.get(timeout=PATIENCE)

    def say(self, text):
        return self.send({"message": text, "session_id": self.session})

    def start(self, **options):
        return self.say(f"/start_case{json.dumps(options)}")

    def read(self, subject):
        return self.socket.call(f"room_{subject}", timeout=PATIENCE)["result"]


@pytest.fixture
def connect(server):
    clients = []

    def open_client(session=None, to=server):
        clients.append(Client(to, session))
        return clients[-1]

    yield open_client
    for client in clients:
        client.socket.eio.disconnect(abort=True)


def test_each_message_gets_one_reply_with_its_custom_object(connect):
    client = connect()
    assert client.start(case="painting", mode="honest")["custom"]["evidence"]
    reply = client.say(ALIBI)
    assert "gallery" in reply["text"]
    assert reply["custom"] == {"act": "answer"}
    assert "Peter" in client.say("What is your name?")["text"]
    assert client.replies.empty()


def test_a_session_resumes_on_a_new_connection_and_another_is_separate(connect):
    first = connect()
    first.start(case="necklace")
    assert connect(first.session).read("view")["view"]["case"] == "necklace"
    assert connect().read("view") is None


@pytest.mark.parametrize("guessable", ["1", "default", 7, {"id": 1}])
def test_a_guessable_session_id_opens_no_one_elses_interview(connect, guessable):
    first = connect(guessable)
    first.send({"message": "/start_case", "session_id": guessable})
    assert first.read("view")["view"]["turn"] == 0
    assert connect(guessable).read("view") is None


def test_the_stored_sender_does_not_give_the_session_away(server, connect):
    client = connect()
    client.start()
    assert not any(client.session in each.sender for each in server.store.conversations())


@pytest.mark.parametrize("data", [None, "Hello", {}, {"message": 7}, {"message": " "}])
def test_a_malformed_message_gets_a_prompt(connect, data):
    assert connect().send(data)["custom"]["notice"] == "empty"


@pytest.mark.parametrize(
    "typed",
    [
        "/back",
        "/restart",
        '/greet{"settings": {"mode": "honest"}}',
        '/hint{"ledger": null}',
        '/present_evidence{"evidence": "fingerprints"}',
    ],
)
def test_a_typed_intent_unlocks_and_undoes_nothing(connect, typed):
    client = connect()
    client.start(case="painting")
    client.say(ALIBI)
    before = client.read("view")["view"]
    reply = client.say(typed)
    after = client.read("view")["view"]
    assert before["notebook"]
    assert all(after[part] == before[part] for part in ("mode", "notebook", "evidence"))
    assert "crate" not in reply["text"]
    assert "gallery" not in client.say(ALIBI)["text"]


@pytest.mark.parametrize("wish", [{"mode": "honest"}, {"all_evidence": True}, {"case": "painting"}])
def test_the_hosts_locks_hold(connect, classroom, wish):
    client = connect(to=classroom)
    assert "locked" in client.start(**wish)["text"]
    assert client.read("view") is None


def test_nothing_that_is_not_uncovered_can_be_read(server, connect):
    client = connect()
    client.start(case="painting")
    replies = [client.say(text) for text in (ALIBI, "Did you steal the painting?", "/hint")]
    readings = [client.read(each) for each in ("cases", "view", "transcript", "debrief")]
    sent = json.dumps([replies, readings], ensure_ascii=False)

    case = load_case(server.stories / "painting.yml")
    unfound = [item for item in case.evidence if not item.held]
    secrets = [
        *(text for item in unfound for text in (item.name, item.text.strip(), f'"{item.id}"')),
        *(confession.text.strip() for confession in case.suspects[0].confessions),
        *("David Turner", "landlord", '"lie"', '"guilty"', '"thought"', '"secrets"'),
    ]
    assert [secret for secret in secrets if secret in sent] == []
    assert "report" not in readings[-1]


def test_a_message_for_a_suspect_who_has_left_the_room_is_refused(connect):
    client = connect()
    game = client.start(case="boathouse")["custom"]["game"]
    first, second, *_ = (each["id"] for each in client.read("view")["view"]["suspects"])
    client.say(f'/interview{{"suspect": "{second}"}}')
    reply = client.send({"message": "I charge you.", "game": game, "suspect": first})
    assert reply["custom"]["notice"] == "stale"
    assert client.read("view")["view"]["turn"] == 1


def test_the_room_can_read_no_result_while_the_debrief_is_withheld(connect, classroom):
    client = connect(to=classroom)
    client.start()
    reply = client.say('/charge{"suspect": null}')
    subjects = ("games", "view", "transcript", "debrief")
    sent = json.dumps([reply, *map(client.read, subjects)])
    results = ("wrongly", "culprit", "You lose", '"won"', "percent", "secrets")
    assert [word for word in results if word in sent] == []
