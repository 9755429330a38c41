"""Bad input, through the real servers: a clear reply, and no change of state."""

import json
import sqlite3
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from suspect_app.gate.limits import MOST_CHARACTERS, MOST_TURNS
from suspect_app.gate.response import DEBRIEF_OFFER
from suspect_app.reports.access import debrief_text
from suspect_app.server.client import WEBHOOK, Client

ALIBI = "Where were you on August 5th at 4:15 am?"


def status_of(url, body=None):
    try:
        with urlopen(Request(url, body)) as answer:
            return answer.status
    except HTTPError as refusal:
        return refusal.code


@pytest.mark.parametrize(
    ("message", "notice", "says"),
    [
        ("", "empty", "Ask a question"),
        (" \t\n\u200b", "empty", "Ask a question"),
        ("🙂", "empty", "Ask a question"),
        ("{", "empty", "Ask a question"),
        ("{}", "empty", "Ask a question"),
        pytest.param("a" * (MOST_CHARACTERS + 1), "too_long", "1,000", id="just too long"),
        pytest.param("why " * 2**18, "too_long", "1,000", id="a megabyte"),
        ("/back", "refused", "no such command"),
        ("/restart", "refused", "no such command"),
        (" /session_start", "refused", "no such command"),
        ('/greet{"game": null}', "refused", "no such command"),
        ('/hint{"ledger": ""}', "refused", "ledger"),
        ("/present_evidence", "refused", "evidence"),
        ('/start_case{"case": "painting"', "refused", "JSON"),
        ('/start_case{"mode": "kind"}', "refused", "lying or honest"),
        ('/start_case{"seed": "seven"}', "refused", "seed"),
        ('/start_case{"case": "unwritten"}', "refused", "necklace, "),
        ('/start_case{"case": "../stories/painting"}', "refused", "no such case"),
        ('/start_case{"suspect": "nobody"}', "refused", "peter"),
    ],
)
def test_a_message_that_cannot_be_played_changes_nothing(server, player, message, notice, says):
    player.start("painting")
    before = server.store.events(player.sender)
    heard = player.say(message)
    assert (heard.status, heard.act, heard.notice) == (200, "fallback", notice)
    assert says in heard.text
    assert server.store.events(player.sender) == before


def test_evidence_that_is_not_held_unlocks_nothing(server, player):
    player.start("painting")
    before = server.store.slots(player.sender)
    heard = player.say('/present_evidence{"evidence": "fingerprints"}')
    after = server.store.slots(player.sender)
    assert (heard.act, heard.evidence) == ("unknown", None)
    assert (after["covers"], after["ledger"]) == (before["covers"], before["ledger"])


@pytest.mark.parametrize("message", ["Who is {name}?", "Who is {case} {0} %s?", "Who\0is \ud83d?"])
def test_braces_and_odd_characters_are_plain_text(player, message):
    player.start("painting")
    heard = player.say(message)
    assert heard.notice is None
    assert 0 < len(heard.text) < 500


def test_a_cases_braces_are_plain_text(server, player):
    story = (server.stories / "painting.yml").read_text()
    odd = story.replace("It has not been found.", "A note said {} {case} in room 10[b].")
    file = server.stories / "braces.yml"
    file.write_text(odd)
    try:
        assert "A note said {} {case} in room 10[b]." in player.start("braces").text
    finally:
        file.unlink()


def test_a_text_that_would_hang_duckling_is_answered(player):
    player.start("painting", "honest")
    assert player.say("monday " * 40).notice is None
    assert "gallery" in player.say(ALIBI).text


def test_a_newcomers_question_opens_the_default_case(server, player):
    heard = player.say(ALIBI)
    assert heard.act == "answer"
    assert {item["id"] for item in heard.evidence} == {"guard", "parcel"}
    assert server.store.slots(player.sender)["game"]["case"] == "painting"


def test_a_newcomers_greeting_gets_the_briefing(player):
    assert "A painting was stolen" in player.say("Hello").text


def test_the_debrief_is_offered_at_the_end_and_not_given_before(server, player):
    player.start("painting")
    assert player.say("/debrief").text == debrief_text(server.store, player.sender)
    assert player.say("Were you at the debrief on Monday?").act != "social"
    assert player.say('/charge{"suspect": "peter"}').text.endswith(DEBRIEF_OFFER)
    assert player.say("Can I see my debrief?").text == debrief_text(server.store, player.sender)


def test_a_full_interview_can_only_be_ended_or_begun_again(server, player):
    player.start("painting")
    game = server.store.slots(player.sender)["game"] | {"turn": MOST_TURNS - 1}
    server.store.append(player.sender, [{"event": "slot", "name": "game", "value": game}])
    assert player.say(ALIBI).notice is None
    assert player.say(ALIBI).notice == "interview_full"
    assert player.say('/charge{"suspect": "peter"}').notice is None
    player.start("painting")
    assert player.say(ALIBI).notice is None


def test_a_locked_database_gives_an_error_and_not_a_reply_that_is_forgotten(server, player):
    player.start("painting")
    before = server.store.events(player.sender)
    with closing(sqlite3.connect(server.store.database.name)) as other:
        other.execute("BEGIN IMMEDIATE")
        heard = player.say(ALIBI)
    assert (heard.status, heard.notice) == (503, "not_stored")
    assert server.store.events(player.sender) == before
    assert player.say(ALIBI).act == "answer"


def test_a_full_disk_gives_an_error_and_not_a_reply_that_is_forgotten(server, player):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    player.start("painting")
    before = server.store.events(player.sender)
    rasa = server.part("rasa_server").pid
    usual = resource.prlimit(rasa, resource.RLIMIT_FSIZE)
    resource.prlimit(rasa, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        heard = player.say(ALIBI)
    finally:
        resource.prlimit(rasa, resource.RLIMIT_FSIZE, usual)
    assert (heard.status, heard.notice) == (503, "not_stored")
    assert server.store.events(player.sender) == before
    assert player.say(ALIBI).act == "answer"


@pytest.mark.parametrize(
    "body", [b"", b"hello", b"[]", b"\xff", b'{"sender": "me"}', b'{"message": 5}', b"[" * 9999]
)
def test_a_request_that_is_no_message_is_a_bad_request(server, body):
    assert status_of(server.url + WEBHOOK, body) == 400


def test_rest_cannot_speak_for_another_channels_player(server):
    assert Client(server.url, "slack:U1").say("Hello").status == 403


def test_the_rate_limit_is_per_sender_and_off_on_loopback(server, classroom):
    hasty, at_home = classroom.player(), server.player()
    assert [hasty.say("").status for _ in range(121)] == [200] * 120 + [429]
    assert classroom.player().say("").status == 200
    assert {at_home.say("").status for _ in range(130)} == {200}


@pytest.mark.parametrize(
    "options",
    [{"case": "painting"}, {"mode": "honest"}, {"difficulty": "easy"}, {"all_evidence": True}],
)
def test_the_hosts_locks_hold(classroom, options):
    heard = classroom.player().say(f"/start_case{json.dumps(options)}")
    assert heard.notice == "refused"
    assert "locked" in heard.text


def test_the_admin_api_is_off_unless_a_token_is_set(server, classroom):
    tracker = "/conversations/me/tracker"
    assert status_of(server.url + tracker) == 404
    assert status_of(classroom.url + tracker) == 401
    assert status_of(f"{classroom.url}{tracker}?token=the-trainers-token") == 200


def test_the_admin_api_replaces_a_conversations_events(classroom):
    player = classroom.player()
    player.start("necklace")
    opened = classroom.store.events(player.sender)
    player.say("What is your name?")
    url = f"{classroom.url}/conversations/{player.sender}/tracker/events?token=the-trainers-token"
    urlopen(Request(url, json.dumps(opened).encode(), method="PUT")).close()
    assert len(classroom.store.events(player.sender)) == len(opened)
    assert player.say("What is your name?").act == "answer"
    assert classroom.store.slots(player.sender)["game"]["turn"] == 1
