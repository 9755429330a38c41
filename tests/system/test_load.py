"""Long interviews, old ones and crowds. How fast they are is for `make bench` to say."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from urllib.request import Request, urlopen

from benchmarks.questions import questions
from suspect_core.case.load import load_case
from tests.servers import says_yes

ALIBI = "Where were you on August 5th at 4:15 am?"


def size(value):
    return len(json.dumps(value))


def test_the_alibi_is_the_same_after_600_questions_and_a_turn_is_no_heavier(server, player):
    asking = questions(load_case(server.stories / "painting.yml"), seed=1)
    player.start("painting")
    assert "home" in player.say(ALIBI).text

    stored, loaded = [], []
    for _ in range(2):
        assert {player.say(question).notice for question in islice(asking, 300)} == {None}
        stored.append(size(server.store.events(player.sender)))
        loaded.append(size(server.store.slots(player.sender)))

    assert "home" in player.say(ALIBI).text
    assert stored[1] < 2.2 * stored[0]
    assert loaded[1] < 1.2 * loaded[0]


def test_an_admission_outlives_a_year_of_silence_and_a_new_session(classroom):
    player = classroom.player()
    player.start("necklace")
    question = "Did you follow the delivery guy on Friday?"
    assert says_yes(player.say(question)) is False
    player.say('/check_claim{"claim": "1"}')
    assert player.say('/present_evidence{"evidence": "courier"}').act == "concede"

    with classroom.store.database.transaction(write=True) as connection:
        aged = "json_set(data, '$.timestamp', json_extract(data, '$.timestamp') - 366 * 86400)"
        update = f"UPDATE suspect_events SET data = {aged} WHERE sender = ?"
        connection.exec_driver_sql(update, (player.sender,))
    assert says_yes(player.say(question))

    url = f"{classroom.url}/conversations/{player.sender}/execute?token=the-trainers-token"
    urlopen(Request(url, b'{"name": "action_session_start"}')).close()
    assert says_yes(player.say(question))


def test_five_messages_at_once_are_each_handled_once(server, player):
    other = server.player()
    for each in (player, other):
        each.start("painting")
    messages = [f"Where were you on Monday at {hour} pm?" for hour in range(1, 6)]

    with ThreadPoolExecutor(6) as senders:
        replies = senders.map(player.say, messages)
        assert other.say(ALIBI).act == "answer"
        assert [heard.notice for heard in replies] == [None] * 5

    events = server.store.events(player.sender)
    assert sorted(each["text"] for each in events if each["event"] == "user")[1:] == messages
    assert server.store.slots(player.sender)["game"]["turn"] == 5


def test_an_interview_keeps_the_case_that_it_began_with(server, player):
    file = server.stories / "withdrawn.yml"
    file.write_text((server.stories / "painting.yml").read_text())
    player.start("withdrawn", "honest")
    file.unlink()
    assert "gallery" in player.say(ALIBI).text
