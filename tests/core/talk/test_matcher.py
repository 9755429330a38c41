from dataclasses import replace

import pytest

from benchmarks.small_talk import measure
from suspect_core.case.persona import PetSubject
from suspect_core.case.talk import PLACEHOLDER, Gesture, TalkNode
from suspect_core.talk.graph import ASIDE, PET, shipped_nodes
from suspect_core.talk.matcher import CERTAIN, LIKELY, Matcher
from suspect_core.talk.thread import Thread
from suspect_core.talk.vocabulary import decoys

BEES = TalkNode(
    "bees",
    ("Do you keep bees?",),
    ("I wish I did. Do you?",),
    children=(TalkNode("hives", ("I have two hives",), ("Lucky you.",)),),
)


def node_of(text, world, encoder, nodes=(), after=None, pet=None):
    match = Matcher(world, nodes, Thread(after), encoder, pet).match(text)
    return match and match.node


def test_new_phrasings_are_understood_and_story_questions_left_alone(encoder):
    shares = measure(encoder)
    assert shares["Talk: right gesture"] > (0.85 if encoder else 0.75)
    assert shares["Story: matched as likely"] < 0.04


def test_every_example_finds_its_own_gesture_and_no_decoy_finds_any(world):
    strays = []
    for node in shipped_nodes().values():
        match = Matcher(world, (), Thread(node.after)).match
        found = {text: match(text) for text in node.examples if not PLACEHOLDER.search(text)}
        strays += [text for text, m in found.items() if not m or m.gesture is not node.gesture]
    plain_decoys = [text for text in decoys() if not PLACEHOLDER.search(text)]
    assert strays + list(filter(Matcher(world).match, plain_decoys)) == []


@pytest.mark.parametrize("after", [None, "drink", "threat_vague", "bluff_proof", "program"])
@pytest.mark.parametrize(
    ("text", "gesture"),
    [("Help!", Gesture.HELP), ("Say that again?", Gesture.REPEAT), ("STOP", Gesture.STOP)],
)
def test_help_repeat_and_stop_work_after_any_node(world, encoder, after, text, gesture):
    match = Matcher(world, (), Thread(after), encoder).match(text)
    assert match.gesture is gesture
    assert match.score >= CERTAIN


def test_children_come_first_and_only_after_their_parent(world, encoder):
    assert node_of("No.", world, encoder, after="threat_vague") == "threat_withdrawn"
    assert node_of("No.", world, encoder) == "bare_no"
    assert node_of("Thank you.", world, encoder, after="threat_vague") == "thanks"


def test_a_case_adds_roots_and_children(world, encoder):
    assert node_of("so do u keep any bees", world, encoder, (BEES,)) == "bees"
    assert node_of("I have two hives!", world, encoder, (BEES,), after="bees") == "hives"
    assert node_of("I have two hives!", world, encoder, (BEES,)) != "hives"


def test_a_node_for_another_suspect_is_not_his(world, encoder):
    hers = replace(BEES, suspect="somebody-else")
    assert node_of("Do you keep bees?", world, encoder, (hers,)) != "bees"


def test_a_case_extends_a_shipped_node_and_keeps_its_gesture(world, encoder):
    matcher = Matcher(world, (TalkNode("hello", ("Ahoy, shipmate",), ("Ahoy.",)),), None, encoder)
    assert matcher.match("Ahoy shipmate!").gesture is Gesture.GREETING
    assert matcher.node(matcher.match("Good morning").node).replies == ("Ahoy.",)


def test_a_placeholder_stands_for_an_entity_of_its_kind(world, encoder):
    assert node_of("I love the gallery.", world, encoder) == "remark_on_place"
    assert node_of("Were you at the gallery?", world, encoder) is None


def test_his_name_and_fillers_do_not_count(world, encoder):
    name = world.entities[world.suspect].speech
    assert node_of(f"Um, well, hellooo, Mr {name}", world, encoder) == "hello"


def test_talk_of_his_pet_subject_goes_to_it(world, encoder):
    pet = PetSubject("moths", ("Moths are marvellous.",))
    assert node_of("Do you like moths?", world, encoder, pet=pet) == PET


def test_a_fact_of_the_case_outranks_the_node_on_that_topic(world, encoder):
    assert Matcher(world, encoder=encoder).match("Do you have any hobbies?").score < LIKELY


@pytest.mark.parametrize("text", ["", "   ", "🙂", "{}", "\ud800", "x " * 500])
def test_noise_is_no_gesture(world, encoder, text):
    assert node_of(text, world, encoder) in (None, ASIDE, "acknowledgement")
