"""Which written exchange a remark goes to, once its intent is known."""

from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.talk.graph import PET
from tests.core.playing import shipped
from tests.core.readings import heard

BEES = TalkNode(
    "bees",
    ("Do you keep bees?",),
    ("I wish I did. Do you?",),
    children=(TalkNode("hives", ("I have two hives",), ("Lucky you.",)),),
)
THREAT = heard("threaten", "You'll regret this.")
NO = heard("deny", "No.")


def last_step(*turns, talk=(), pet=None):
    case = shipped("painting")
    (peter,) = case.suspects
    peter = replace(peter, persona=replace(peter.persona, pet_subject=pet))
    interview = Interview(replace(case, talk=talk, suspects=(peter,)))
    return [interview.say(words) for words in turns][-1].record.steps[-1]


@pytest.mark.parametrize("before", [heard("offer_comfort", "Would you like a drink?"), THREAT])
@pytest.mark.parametrize(
    ("words", "gesture"),
    [("Help!", Gesture.HELP), ("Say that again?", Gesture.REPEAT), ("STOP", Gesture.STOP)],
)
def test_help_repeat_and_stop_work_after_any_node(before, words, gesture):
    assert last_step(before, heard(gesture.value, words)).gesture == gesture.value


def test_children_come_first_and_only_after_their_parent():
    assert last_step(THREAT, NO).node == "threat_withdrawn"
    assert last_step(NO).node == "bare_no"
    assert last_step(THREAT, heard("thank", "Thank you.")).node == "thanks"


def test_a_case_adds_roots_and_children():
    bees, hives = heard("chat", "so do u keep any bees"), heard("remark", "I have two hives!")
    assert last_step(bees, talk=(BEES,)).node == "bees"
    assert last_step(bees, hives, talk=(BEES,)).node == "hives"
    assert last_step(hives, talk=(BEES,)).node != "hives"


def test_a_writers_exchange_is_found_though_it_reads_as_a_question():
    question = heard("verify", "Do you [keep](verb) [bees](object)?")
    assert last_step(question, talk=(BEES,)).node == "bees"


def test_a_node_for_another_suspect_is_not_his():
    hers = replace(BEES, suspect="somebody-else")
    assert last_step(heard("chat", "Do you keep bees?"), talk=(hers,)).node != "bees"


def test_a_case_extends_a_shipped_node_and_keeps_its_gesture():
    talk = (TalkNode("hello", ("Ahoy, shipmate",), ("Ahoy.",)),)
    assert last_step(heard("chat", "Ahoy shipmate!"), talk=talk).gesture == Gesture.GREETING.value
    assert last_step(heard("greet", "Good morning"), talk=talk).reply == "Ahoy."


def test_a_placeholder_stands_for_an_entity_of_its_kind():
    assert last_step(heard("chat", "I love the gallery.")).node == "remark_on_place"
    assert last_step(heard("verify", "Were you [at the gallery](place)?")).node is None


def test_talk_of_his_pet_subject_goes_to_it():
    pet = PetSubject("moths", ("Moths are marvellous.",))
    assert last_step(heard("chat", "Do you like moths?"), pet=pet).node == PET


def test_a_fact_of_the_case_outranks_the_node_on_that_topic():
    pet = PetSubject("moths", ("Moths are marvellous.",))
    question = heard("verify", "Do you have any hobbies?", "hobby")
    assert "football" in last_step(question, pet=pet).reply
