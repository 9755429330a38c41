"""Contradictions and slips over REST, through the real servers."""

import pytest

WHERE = "Where were you last night at 10:15 pm?"
OPEN = ["Tell me about Mr Grimshaw.", "Who do you think killed him?", "What do you think happened?"]


@pytest.mark.parametrize(
    "message", ['/compare{"one": 2, "other": "4"}', "compare 2 and 4", "Isolde says that you won."]
)
def test_a_contradiction_breaks_the_alibi(player, message):
    player.start("waxworks", seed=0)
    for words in (WHERE, "Who won?", "Bring in Emeric.", WHERE, "Who won?"):
        player.say(words)
    assert "yard" in player.say(message).text
    player.say("I charge you.")
    assert "could not both be true" in player.say("debrief").text


@pytest.mark.parametrize(
    "message", ['/catch_slip{"words": "the rope"}', "I never said anything about a rope."]
)
def test_a_slip_becomes_evidence(player, message):
    player.start("waxworks", seed=0, suspect="emeric")
    for words in OPEN:
        player.say(words)
    assert "Emeric's slip" in player.say(message).text


@pytest.mark.parametrize(
    "message", ['/compare{"one": 1}', "/catch_slip", '/catch_slip{"words": 3}']
)
def test_a_malformed_challenge_is_refused(player, message):
    player.start("waxworks")
    assert player.say(message).notice == "refused"
