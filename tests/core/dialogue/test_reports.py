"""Kinds of fault that users have reported of date parsers, assistants and parser games."""

import re
from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.model import Entity, Kind
from suspect_core.reader import read as reader
from suspect_core.reader.network import MOST_TOKENS, run
from tests.core.dialogue.exchanges import ask, no, table, yes
from tests.core.playing import shipped, start, verdict

ANY = "answer|unknown|clarify"


@table(
    no("Did you talk to anyone but James?"),
    yes("Were you at the mall, I mean the pub, on Wednesday evening?"),
    ask("Were you at the pub a week ago on Wednesday?", act="unknown", lacks="yes"),
    ask("Were you at the pub on Thursday the 5th?", has="5th, Wednesday", act=ANY),
    ask("Where were you Wednesday 0415?", has="home"),
    ask("Did you meet Jameson on Wednesday?", lacks="yes", act=ANY),
    ask("Where is the station?", "the Pacific one", has="Pacific City", lacks="Rose Town"),
)
def test_no_word_of_a_question_is_lost(exchange):
    exchange.check(mode="lying")


def test_the_habit_of_parser_games_works():
    terse, plain = (start().say(words) for words in ("ask about the pub", "tell me about the pub"))
    assert (terse.text, terse.act) == (plain.text, "answer")


def test_a_list_of_names_is_answered_name_by_name():
    text = start("boathouse").say("Did you see Dana, Alan and Margaret?").text
    assert all(name in text for name in ("Dana", "Alan", "Margaret")), text
    assert not re.search(r"(Dana|Kowalski|Alan|Reed) (Alan|Margaret)", text)


def test_a_right_word_is_not_mended():
    reply = start("necklace").say("Do you have any CCTV at your stall?")
    assert not re.search(r"\b(stole|steal)\b", f"{reply.text} {reply.record.steps[0].query}")


def test_a_word_with_a_violent_sense_makes_no_accusation():
    (step,) = start().say("Did you take a shot of whisky?").record.steps
    assert (step.speech_act, step.accusation) == ("question", False)


@pytest.mark.parametrize("piece", ["1 ", "1? ", "Why? "])
def test_the_work_of_reading_does_not_grow_with_a_message(piece, monkeypatch):
    tokens = []

    def counted(network, ids):
        tokens.append(len(ids))
        return run(network, ids)

    monkeypatch.setattr(reader, "run", counted)
    reader.read(piece * 501)
    assert 0 < sum(tokens) <= 3 * MOST_TOKENS


@pytest.mark.parametrize(("building", "room"), [("library", "study"), ("hotel", "lodge")])
def test_a_near_synonym_of_the_building_is_not_the_room_that_he_was_in(building, room):
    case = shipped("painting")
    outer = Entity("mall", Kind.PLACE, building, f"the {building}", type=building)
    inner = Entity("coffee-shop", Kind.PLACE, "attic", "the attic", type="room", parent="mall")
    case = replace(case, entities={**case.entities, outer.id: outer, inner.id: inner})
    interview = Interview(case, mode="honest")
    assert verdict(interview.say(f"Were you in the {building} on Monday at 10:15 am?")) is True
    assert verdict(interview.say(f"Were you in the {room} on Monday at 10:15 am?")) is False
