"""What the pipeline hands to the actions, and that it decides the turn."""

import json
from datetime import datetime
from urllib.request import Request, urlopen

import pytest

from suspect_app.nlu.message import entities_for, intent_for, reading_of
from suspect_core import Interview, load_case
from suspect_core.moves.reading import Intent
from suspect_core.reader.read import read
from tests.servers import ROOT

ALIBI = "Where were you on August 5th at 4:15 am?"
ROUTES = {
    "Good morning. Would you like some water?": "action_talk",
    ALIBI: "action_answer",
    "Who was with you?": "action_answer",
    "And on Thursday at noon?": "action_answer",
    "You went to the pub on Wednesday. Who did you meet there?": "action_answer",
    "What were you wearing?": "action_answer",
    "Check claim 1.": "action_follow_order",
    "Show him the fingerprints.": "action_follow_order",
    "Why did you lie to me?": "action_answer",
    "Give me a hint.": "action_follow_order",
    "Thank you.": "action_talk",
}


def parsed(text):
    reading = read(text)
    return {"text": text, "intent": intent_for(reading), "entities": list(entities_for(reading))}


def events(server, player, kind):
    return [each for each in server.store.events(player.sender) if each["event"] == kind]


@pytest.mark.parametrize("text", [*ROUTES, "", "Zoë 🙂 said no, did she? Why? When?"])
def test_a_reading_survives_as_an_intent_and_entities(text):
    assert reading_of(json.loads(json.dumps(parsed(text)))) == read(text)


def test_the_server_routes_each_message_and_replies_as_the_library_does(server, player):
    interview = Interview(load_case(ROOT / "stories/painting.yml"), seed=4, all_evidence=True)
    assert player.start("painting", seed=4, all_evidence=True).text == interview.opening.text
    for text, action in ROUTES.items():
        assert player.say(text).text == interview.say(text).text
        assert events(server, player, "action")[-2]["name"] == action
    assert player.say("/hint").text == interview.hint().text
    assert events(server, player, "action")[-2]["name"] == "action_make_move"


def test_an_intent_that_rasa_is_given_decides_the_turn(classroom):
    player = classroom.player()
    player.start("necklace")

    def post(route, body):
        url = f"{classroom.url}/conversations/{player.sender}/{route}?token=the-trainers-token"
        with urlopen(Request(url, json.dumps(body).encode())) as reply:
            return json.load(reply)

    message = parsed(ALIBI) | {"intent": {"name": "list_notebook", "confidence": 1.0}}
    post("messages", {"text": ALIBI, "sender": "user", "parse_data": message})
    action = post("predict", {})["scores"][0]["action"]
    post("execute", {"name": action})
    (step,) = classroom.store.slots(player.sender)["last_turn"]["steps"]
    assert (action, step["play"]) == ("action_follow_order", "review")


def test_an_intent_that_the_core_does_not_know_is_not_understood():
    message = parsed(ALIBI) | {"intent": {"name": "nlu_fallback", "confidence": 0.3}}
    assert reading_of(message).main.intent is Intent.NONSENSE


def test_duckling_reads_against_the_cases_clock_and_not_the_hosts(server, player):
    text = "Where were you yesterday at 3 pm?"
    player.start("painting")
    player.say(text)
    (time,) = reading_of(events(server, player, "user")[-1]["parse_data"]).times
    assert text[time.start : time.end] == "yesterday at 3 pm"
    assert (time.begin, time.grain) == (datetime(2020, 8, 6, 15), "hour")


def test_a_year_beyond_the_calendar_is_no_time():
    found = {"type": "value", "value": "12020-08-07T00:00:00.000+00:00", "grain": "year"}
    entity = {"entity": "time", "start": 0, "end": 14, "additional_info": found}
    assert reading_of({"text": "in 10000 years", "entities": [entity]}).times == ()
