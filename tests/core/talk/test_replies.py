import re
from itertools import pairwise

import pytest

from suspect_core.affect.appraisal import Stimulus, feel
from suspect_core.affect.colour import colour
from suspect_core.affect.speaker import Speaker, Tone, wordings
from suspect_core.affect.temper import at_rest
from suspect_core.case.persona import Voice, stock_personas
from suspect_core.case.talk import Gesture, TalkNode
from suspect_core.moves.move import Act
from suspect_core.talk.graph import shipped_nodes
from suspect_core.talk.replies import fallback, reply
from suspect_core.talk.thread import Thread

PERSONAS = stock_personas()
each_persona = pytest.mark.parametrize("persona", PERSONAS.values(), ids=PERSONAS)


def speaker(persona=PERSONAS["plain"], seed=0):
    return Speaker(persona, at_rest(persona), seed)


@each_persona
def test_every_node_has_a_finished_reply_in_every_voice(world, persona):
    for node in shipped_nodes().values():
        said, thread = reply(node, "I like the gallery", world, speaker(persona))
        assert re.fullmatch(r"[A-Z][^{}]*[.?!]\"?", said.text)
        assert (said.act, thread.node) == (Act.SOCIAL, node.id)


@pytest.mark.parametrize("voice", Voice)
def test_a_voice_words_only_nodes_and_gestures_that_exist(voice):
    keys = {*shipped_nodes(), *(f"any {gesture.value}" for gesture in Gesture)}
    keys |= {f"{node}.{tone.value}" for node in shipped_nodes() for tone in Tone}
    keys |= {f"{node}.confessed" for node in shipped_nodes()}
    assert set(wordings(voice).replies) <= keys


@each_persona
def test_he_admits_to_being_a_program(world, persona):
    for seed in range(5):
        said, _ = reply(shipped_nodes()["program"], "", world, speaker(persona, seed))
        assert "program" in said.text


def test_a_writers_reply_wins_over_the_voice_and_names_what_was_named(world):
    node = TalkNode("hello", (), ("{place} {indeed}.",))
    said, _ = reply(node, "Ah, the gallery", world, speaker(PERSONAS["hostile"]))
    assert said.text == "The gallery {indeed}."
    assert [world.entities[key].speech for key in said.named] == ["the gallery"]


@each_persona
def test_fallbacks_vary_offer_a_question_and_point_to_help(world, persona):
    temper, thread, texts, offers = at_rest(persona), Thread(), [], []
    for _ in range(12):
        voice = Speaker(persona, feel(temper, persona, "blah"), 0)
        said, thread = fallback(world, voice, thread)
        text, temper = colour(said.text, said.act, "blah", voice)
        texts.append(text)
        offers.append(thread.offer)
    assert len(set(texts)) == len(texts)
    assert all(one and one != other for one, other in pairwise(offers))
    assert '"help"' in texts[2]


@each_persona
def test_he_speaks_of_regret_only_once_he_has_confessed(world, persona):
    def said(*causes):
        voice = Speaker(persona, feel(at_rest(persona), persona, "", causes), 0)
        return reply(shipped_nodes()["remorse"], "", world, voice)[0].text

    regrets = wordings(persona.voice).replies["remorse.confessed"]
    assert said(Stimulus.CONFESSION) in regrets
    assert said(Stimulus.CAUGHT) not in regrets
