"""What the pipeline hands to the core, as the real servers stored it."""

from datetime import datetime

from suspect_app.nlu.reading import utterance_of


def heard_by_the_core(server, player, text):
    player.start("painting")
    player.say(text)
    *_, message = (each for each in server.store.events(player.sender) if each["event"] == "user")
    return utterance_of(message["parse_data"])


def test_duckling_reads_against_the_cases_clock_and_not_the_hosts(server, player):
    text = "Where were you yesterday at 3 pm?"
    (time,) = heard_by_the_core(server, player, text).times
    assert text[time.start : time.end] == "yesterday at 3 pm"
    assert (time.begin, time.grain) == (datetime(2020, 8, 6, 15), "hour")


def test_the_intent_and_the_parts_of_speech_arrive(server, player):
    text = "Why did you borrow the ladder?"
    utterance = heard_by_the_core(server, player, text)
    tags = {text[word.start : word.end]: word.tag for word in utterance.words}
    assert (utterance.intent, tags["borrow"], tags["ladder"]) == ("ask_why", "VERB", "NOUN")


def test_a_year_beyond_the_calendar_is_no_time():
    found = {"type": "value", "value": "12020-08-07T00:00:00.000+00:00", "grain": "year"}
    entity = {"entity": "time", "start": 0, "end": 14, "additional_info": found}
    assert utterance_of({"text": "in 10000 years", "entities": [entity]}).times == ()
