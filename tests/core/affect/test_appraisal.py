import random

import msgspec
import pytest

from suspect_core.affect.appraisal import Stimulus, feel
from suspect_core.affect.temper import Temper, at_rest, mood_word, refuses, willingness
from suspect_core.case.persona import Stressor, stock_personas
from suspect_core.case.talk import Gesture
from tests.core.playing import start

PLAIN, NERVOUS, HOSTILE, PRECISE = map(
    stock_personas().get, ("plain", "nervous", "hostile", "precise")
)
THREATS = [Gesture.THREAT] * 4


def after(persona, causes, temper=None):
    """One turn for each cause; None is a turn in which nothing moves him."""
    temper = temper or at_rest(persona)
    for cause in causes:
        temper = feel(temper, persona, "Well?", [cause] if cause else [])
    return temper


def test_threats_frighten_the_timid_and_anger_the_bold():
    assert mood_word(after(NERVOUS, THREATS)) == "anxious"
    assert mood_word(after(HOSTILE, THREATS)) == "angry"


def test_emotions_fade_and_the_mood_comes_back():
    calm = after(PLAIN, [None] * 30, after(PLAIN, THREATS))
    assert calm.emotions == {}
    assert mood_word(calm) == "composed"


@pytest.mark.parametrize("persona", stock_personas().values(), ids=stock_personas())
def test_kindness_opens_him_up_and_insults_shut_him(persona):
    kind, rude = after(persona, [Gesture.EMPATHY] * 3), after(persona, [Gesture.INSULT] * 3)
    assert rude.rapport < 0 < kind.rapport
    assert willingness(rude) < willingness(at_rest(persona)) < willingness(kind)


@pytest.mark.parametrize("heard", ["Where were you, idiot?", "You're a thief."])
def test_the_words_themselves_move_him(heard):
    civil, rude = (
        start("necklace").say(each).record.feeling for each in ("Where were you?", heard)
    )
    assert rude.pleasure < civil.pleasure


def test_only_a_long_question_counts_as_repeated():
    def bother(question):
        return feel(feel(at_rest(HOSTILE), HOSTILE, question), HOSTILE, question).bother

    assert bother("Where did you go on Monday night?") is Stressor.REPETITION
    assert bother("And after that?") is None


def test_a_stressor_troubles_only_those_who_have_it():
    assert feel(at_rest(PRECISE), PRECISE, "WHERE WERE YOU").bother is Stressor.SHOUTING
    assert feel(at_rest(HOSTILE), HOSTILE, "WHERE WERE YOU").bother is None


def test_a_long_interview_tires_him_unless_he_has_a_break():
    assert after(NERVOUS, [None] * 32).bother is Stressor.LENGTH
    assert after(NERVOUS, [*[None] * 20, Gesture.OFFER, *[None] * 11]).bother is None


def test_he_asks_for_a_lawyer_when_his_patience_ends_and_until_he_gets_one():
    assert not after(HOSTILE, THREATS[1:]).wants_lawyer
    asking = after(HOSTILE, THREATS)
    assert asking.just_asked_for_lawyer
    assert after(HOSTILE, [None] * 50, asking).wants_lawyer
    assert not after(HOSTILE, [Gesture.LAWYER], asking).wants_lawyer


def test_a_bullied_suspect_may_refuse_but_the_plain_one_never_does():
    def refusals(persona):
        temper = after(persona, THREATS * 5)
        return sum(refuses(temper, persona, seed) for seed in range(20))

    assert refusals(HOSTILE) > 10
    assert refusals(PLAIN) == 0
    assert not after(PLAIN, THREATS * 5).wants_lawyer


@pytest.mark.parametrize("persona", stock_personas().values(), ids=stock_personas())
def test_a_temper_stays_in_range_and_survives_saving(persona):
    temper, chance = at_rest(persona), random.Random(1)
    for _ in range(300):
        temper = after(persona, [chance.choice([*Gesture, *Stimulus])], temper)
        assert max(map(abs, (*temper.mood.axes, temper.rapport))) <= 1
        assert msgspec.json.decode(msgspec.json.encode(temper), type=Temper) == temper
    assert len(msgspec.json.encode(temper)) < 1000
