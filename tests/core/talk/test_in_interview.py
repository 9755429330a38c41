"""Small talk and personas, as a player meets them."""

from dataclasses import replace
from itertools import combinations

import pytest

from suspect_core import Interview, load_case
from suspect_core.case.persona import stock_personas
from suspect_core.english.sentences import sentences, words
from suspect_core.moves.move import Act
from suspect_core.talk.suggestions import suggestions
from tests.servers import ROOT

STORIES = sorted((ROOT / "stories").glob("*.yml"))
STARTER = load_case(ROOT / "suspect_core" / "case" / "starter.yml")


def interview_with(persona):
    suspect = replace(STARTER.suspects[0], persona=stock_personas()[persona])
    return Interview(replace(STARTER, suspects=(suspect,)))


@pytest.mark.parametrize("path", STORIES, ids=lambda path: path.stem)
def test_whatever_he_offers_to_tell_he_can(path):
    case = load_case(path)
    for suspect in case.suspects:
        interview = Interview(case, suspect=suspect.id, mode="honest")
        world = interview.truth(suspect.id)
        for offer in suggestions(world):
            assert interview.say(offer.question).act is Act.ANSWER, offer


def test_a_fallback_leads_on_to_an_answer():
    interview = interview_with("plain")
    assert interview.say("asdf qwer").act is Act.FALLBACK
    assert interview.say("Yes, please.").act is Act.ANSWER


@pytest.mark.parametrize(
    "message",
    [
        "You wanker.",
        "wanker",
        "Who is Wanker?",
        "Did you meet the wanker?",
        "Where were you last night, wanker?",
        "Are you a wanker?",
        "Did you wanker the trophy?",
        "What do you know about a wanker club?",
    ],
)
def test_abuse_is_never_echoed(message):
    assert "wanker" not in interview_with("plain").say(message).text.lower()


@pytest.mark.parametrize("answer", ["Fine.", "Do you want a lawyer?", "We'll get you a lawyer."])
def test_a_lawyer_can_be_granted_in_many_ways(answer):
    interview = interview_with("hostile")
    assert [interview.say("You'll regret this.").record.lawyer for _ in range(4)][-1]
    assert not interview.say(answer).record.lawyer


def test_personas_give_the_same_facts_in_words_of_their_own():
    talk = ["Hello.", "How are you?", "Would you like some water?", "You're lying.", "Thank you."]
    said = []
    for persona in stock_personas():
        interview = interview_with(persona)
        said.append({s for text in talk for s in sentences(interview.say(text).text)})
        assert "juniors" in words(interview.say("What is your job?").text)
    assert all(len(one & other) <= 1 for one, other in combinations(said, 2))
