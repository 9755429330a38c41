"""A case made over REST and in the shell's words, through the real servers."""

import json

import pytest

CASE = {"suspect": "peter", "how": "he cut the alarm", "why": "debts", "evidence": ["cutters"]}
WORDS = "I charge you. You cut the alarm wire. You did it to pay the rent. The cutters prove it."


@pytest.mark.parametrize("message", [f"/charge{json.dumps(CASE)}", WORDS], ids=["keys", "words"])
def test_the_ending_grades_the_case_and_tells_the_story(player, message):
    player.start("painting", all_evidence=True)
    text = player.say(message).text
    assert "You win" in text and "3 of 3" in text and "What really happened" in text
    assert "3 of 3" in player.say("debrief").text


@pytest.mark.parametrize("wrong", [{"how": 3}, {"why": "x" * 301}, {"evidence": "cutters"}])
def test_a_malformed_case_is_refused_and_the_game_goes_on(player, wrong):
    player.start("painting", all_evidence=True)
    heard = player.say(f"/charge{json.dumps(CASE | wrong)}")
    assert heard.notice == "refused" and next(iter(wrong)) in heard.text
    assert "You win" in player.say("I charge you.").text


def test_a_withheld_result_keeps_back_the_grades_and_the_story(classroom):
    player = classroom.player()
    player.say("/start_case")
    text = player.say('/charge{"suspect": "peter", "why": "debts"}').text
    assert "Peter" in text and not {"right", "bookmaker", "points"} & set(text.split())
