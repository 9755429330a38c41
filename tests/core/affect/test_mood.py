import pytest

from suspect_core.affect.mood import POSITIONS, Emotion, Octant, Pad, default_mood, moved
from suspect_core.case.persona import Traits


def test_the_worked_example_of_alma():
    # The paper's "neuroticism" of 0.4 behaves as stability, so a writer's is its negative.
    traits = Traits(
        openness=0.4, conscientiousness=0.8, extraversion=0.6, agreeableness=0.3, neuroticism=-0.4
    )
    mood = default_mood(traits)
    assert mood.axes == pytest.approx((0.38, -0.08, 0.50), abs=0.005)
    assert mood.octant is Octant.RELAXED


def test_a_neurotic_is_less_pleased_and_more_aroused():
    mood = default_mood(Traits(neuroticism=1))
    assert mood.pleasure < 0 < mood.arousal


def test_extreme_traits_stay_in_range():
    assert max(map(abs, default_mood(Traits(1, 1, 1, -1, 1)).axes)) == 1


def test_an_emotion_pulls_the_mood_to_it_and_then_pushes_it_deeper():
    mood, fear = Pad(0.4, -0.3, 0.4), POSITIONS[Emotion.FEAR]
    first = moved(mood, {Emotion.FEAR: 1}, Pad())
    assert first.axes == pytest.approx((-0.12, 0.15, -0.015))
    for _ in range(20):
        mood = moved(mood, {Emotion.FEAR: 1}, Pad())
    assert mood.octant is Octant.ANXIOUS
    assert mood.strength > fear.strength


def test_emotions_pull_to_their_weighted_centre():
    mood = moved(Pad(), {Emotion.JOY: 0.75, Emotion.DISTRESS: 0.25}, Pad())
    assert mood.axes == pytest.approx((0.1, 0.05, -0.025))


def test_without_emotions_the_mood_returns_to_the_default():
    mood, default = Pad(-1, 1, -1), Pad(0.3, -0.1, 0.5)
    for _ in range(40):
        mood = moved(mood, {}, default)
    assert mood.axes == pytest.approx(default.axes, abs=0.01)
