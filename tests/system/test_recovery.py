"""Servers are killed and stalled for real, and nothing that was answered is lost."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import urlopen

from sqlalchemy import text

from suspect_app.nlu.message import reading_of
from suspect_app.settings import DATABASE_URL
from tests.servers import Server, is_alive, says_yes, wait_until

ALIBI = "Where were you on August 5th at 4:15 am?"
THEFT = "Did you steal the painting?"
PROOF = [f'/present_evidence{{"evidence": "{item}"}}' for item in ("fingerprints", "cutters")]


def health(server):
    try:
        return json.load(urlopen(f"{server.url}/health"))
    except HTTPError as refusal:
        return json.load(refusal)


def replies_stored(server, player):
    events = server.store.events(player.sender)
    return [event["text"] for event in events if event["event"] == "bot"]


def chatter(player, answered):
    """Keeps a turn in flight until the server goes away."""
    with suppress(OSError):
        for minute in range(600):
            answered.append(player.say(f"Where were you on Monday at 2:{minute % 60:02} pm?").text)


def test_every_server_is_killed_in_mid_interview_and_nothing_is_lost(server):
    liar, confessor = server.player(), server.player()
    answered = [liar.start("painting", seed=3).text, liar.say(ALIBI).text]
    confessor.start("painting", all_evidence=True)
    for move in PROOF:
        confessor.say(move)
    assert "home" in answered[-1]
    assert says_yes(confessor.say(THEFT))

    with ThreadPoolExecutor() as background:
        background.submit(chatter, liar, answered)
        wait_until(lambda: len(answered) > 10)
        server.kill()
    server.launch()
    server.await_ready()

    stored = replies_stored(server, liar)
    assert stored[: len(answered)] == answered
    assert len(stored) <= len(answered) + 1  # the turn in flight may be stored and not yet sent
    assert "home" in liar.say(ALIBI).text
    assert says_yes(liar.say(THEFT)) is False
    assert says_yes(confessor.say(THEFT))


def without(server, part, player):
    """The reply and the health while that server is dead. It is back afterwards."""
    victim = server.part(part)
    server.process.suspend()  # or the supervisor might be quicker than the player
    try:
        victim.kill()
        wait_until(lambda: not is_alive(victim))
        heard, state = player.say(ALIBI), health(server)
    finally:
        server.process.resume()
    wait_until(lambda: health(server)["status"] == "ok")
    return heard, state


def test_a_dead_action_server_is_started_again_and_the_player_is_told(server, player):
    player.start("painting", "honest")
    before = server.store.events(player.sender)
    heard, state = without(server, "action_server", player)
    assert (heard.notice, state["status"], state["database"]) == ("unavailable", "down", "ok")
    assert "try again" in heard.text
    assert server.store.events(player.sender) == before
    assert "gallery" in player.say(ALIBI).text


def test_a_dead_duckling_is_started_again_and_costs_no_turn(server, player):
    player.start("painting", "honest")
    heard, state = without(server, "duckling_server", player)
    assert (heard.notice, state["status"], state["duckling"]) == (None, "degraded", "down")
    assert "gallery" in heard.text
    assert replies_stored(server, player)[-1] == heard.text


def test_a_stalled_duckling_costs_no_turn_and_is_asked_again_later(server, player):
    def duckling_reads():
        player.say(ALIBI)
        *_, said = (each for each in server.store.events(player.sender) if each["event"] == "user")
        return reading_of(said["parse_data"]).times

    player.start("painting", "honest")
    with server.paused("duckling_server"):
        assert "gallery" in player.say(ALIBI).text
    wait_until(duckling_reads)


def test_two_servers_on_postgresql_give_one_servers_transcript(server, postgresql, tmp_path):
    script = [
        '/start_case{"case": "painting", "seed": 5, "all_evidence": true}',
        *(ALIBI, "Who were you with?", "What did you do next?", THEFT, *PROOF),
        *(THEFT, "Why?", "Where were you on Thursday at noon?", "Why?", ALIBI),
    ]
    alone = server.player()
    expected = [alone.say(line) for line in script]

    first, second = (
        Server(tmp_path / name, environment={DATABASE_URL: postgresql}) for name in "ab"
    )
    first.launch()  # side by side with the second
    with second, first:
        here, there = first.player(alone.sender), second.player(alone.sender)
        transcript = [(here, there)[turn % 2].say(line) for turn, line in enumerate(script[:8])]

        # The first dies in the middle of a turn, holding the conversation's lock.
        first.part("action_server").suspend()
        with ThreadPoolExecutor() as background:
            lost = background.submit(here.say, "Who is James?")
            wait_until(lambda: advisory_locks(second))
            first.kill()
        assert isinstance(lost.exception(), OSError)
        transcript += [there.say(line) for line in script[8:]]

        assert transcript == expected
        assert replies_stored(second, there) == [heard.text for heard in expected]
        assert not (second.data / "interviews.db").exists()

        helpers = second.process.children(recursive=True)
    assert second.process.returncode == 0
    wait_until(lambda: not any(map(is_alive, helpers)))


def advisory_locks(server):
    with server.store.database.transaction() as connection:
        return connection.scalar(text("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"))
