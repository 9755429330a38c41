"""A player's many games, over REST, and what a withheld ending tells."""

import asyncio
import json

import pytest

from suspect_app.gate.mentions import case_named, number_named
from suspect_app.gate.requests import request_in
from suspect_app.library import Library
from suspect_app.research.archive import interviews_of
from suspect_core.moves.reading import Intent, Part, Reading
from suspect_core.reader.read import read
from tests.servers import ROOT

ALIBI = "Where were you on August 5th at 4:15 am?"
RELEASE = '/charge{"suspect": null}'
TITLES = {"ring": "The Stolen Ring", "vase": "The Stolen Vase", "game": "A New Game", "b2": "Fire"}


def request_of(reading):
    return asyncio.run(request_in(reading, Library(ROOT / "stories")))


def in_play(server, player):
    return server.store.current_game(player.sender), server.store.slots(player.sender)["game"][
        "case"
    ]


@pytest.mark.parametrize(
    ("text", "request_name"),
    [
        ("New game", "new_case"),
        ("Let's play the boathouse, please.", "new_case"),
        ("start over", "new_case"),
        ("Start a case", "new_case"),
        ("What are my games?", "list_games"),
        ("resume game two", "resume_game"),
        ("Can I see my debrief?", "debrief"),
        ("Play the tape.", None),
        ("Play the boathouse tape.", None),
        ("Show the necklace.", None),
        ("Did you play the piano?", None),
        ("Let's start again from the beginning.", None),
        ("Were you at the debrief on Monday?", None),
        ("Did you attend the debrief?", None),
        ("How did I do?", "debrief"),
        ("Go back to the gallery.", None),
    ],
)
def test_a_request_is_told_from_words_to_the_suspect(text, request_name):
    assert request_of(read(text)) == request_name


@pytest.mark.parametrize(("confidence", "heard"), [(0.9, Intent.NEW_CASE), (0.4, None)])
def test_a_doubtful_request_is_left_to_the_suspect(confidence, heard):
    assert request_of(Reading("again", (Part("again", Intent.NEW_CASE, confidence),))) == heard


@pytest.mark.parametrize(
    ("text", "case"),
    [("play the stolen vase", "vase"), ("play fire", "b2"), ("play the stolen one", None)],
)
def test_a_case_is_found_by_its_id_or_title(text, case):
    assert case_named(text, TITLES) == case


def test_a_games_number_may_be_spoken():
    texts = ("resume 12", "debrief game two", "resume the other one")
    assert [number_named(text) for text in texts] == [12, 2, None]


def test_a_resumed_game_goes_on_as_if_it_had_never_been_left(server, player):
    steady, moves = server.player(), ("Alone?", '/check_claim{"claim": "1"}', "/hint")
    for each in (player, steady):
        each.start("painting", seed=3)
        each.say(ALIBI)
    assert "resume game 1" in player.say("Play the necklace").text
    player.say("What is your name?")
    assert in_play(server, player) == (2, "necklace")

    assert player.say("Resume the painting").evidence
    assert [player.say(move) for move in moves] == [steady.say(move) for move in moves]
    first, second = interviews_of(server.store, player.sender)
    assert first.records == interviews_of(server.store, steady.sender)[0].records
    assert len(second.records) == 2
    player.say("/resume_game")
    assert in_play(server, player) == (2, "necklace")


def test_after_the_end_plain_words_start_a_case_and_the_debrief_stays_in_reach(server, player):
    player.start("necklace", label="Ann", difficulty="hard")
    player.say(RELEASE)
    debrief = player.say("debrief").text
    assert "Necklace" in debrief
    assert '"new game"' in player.say("What is your name?").text

    player.say("new game")
    assert in_play(server, player) == (2, "necklace")
    settings = server.store.slots(player.sender)["settings"]
    assert (settings["label"], settings["difficulty"]) == ("Ann", "hard")
    for asked in ("debrief", "debrief game one", '/debrief{"game": 1}'):
        assert player.say(asked).text == debrief
    first, second = player.say("my games").text.splitlines()[1:3]
    assert "lost" in first
    assert "in play" in second


@pytest.mark.parametrize(
    ("message", "notice"),
    [
        ("start over", None),
        ("my games", None),
        ("resume game 9", "refused"),
        ('/resume_game{"game": 0}', "refused"),
        ('/resume_game{"game": 1}', "refused"),
        ("resume the boathouse", "refused"),
        ('/charge{"suspect": null, "game": 1}', "stale"),
    ],
)
def test_these_leave_the_game_in_play_alone(server, player, message, notice):
    player.start("necklace")
    player.say(RELEASE)
    player.start("painting")
    player.say("/hint")
    before = server.store.events(player.sender)
    assert player.say(message).notice == notice
    assert server.store.events(player.sender) == before


def test_players_without_a_seed_get_seeds_of_their_own_which_replay(server):
    players = [server.player() for _ in range(3)]
    heard = [each.say(ALIBI).text for each in players]
    seeds = [server.store.slots(each.sender)["settings"]["seed"] for each in players]
    assert len(set(seeds)) == 3
    again = server.player()
    again.start("painting", seed=seeds[0])
    assert again.say(ALIBI).text == heard[0]


def test_a_withheld_ending_tells_no_result_until_that_game_is_released(classroom):
    player = classroom.player()
    heard = []
    for _ in range(2):
        heard += [player.say(text) for text in ("/start_case", RELEASE, "Did I win?", "debrief")]
    heard.append(player.say("my games"))
    told = json.dumps([(each.text, each.act) for each in heard if each.evidence is None])
    assert [word for word in ("culprit", "You lose", "lost", "%", "secret") if word in told] == []

    classroom.store.release(player.sender, 1)
    first, second = player.say("my games").text.splitlines()[1:3]
    assert ("lost" in first, "lost" in second) == (True, False)
    assert "Case lost" in player.say("debrief game 1").text
    assert "trainer" in player.say("debrief game 2").text
