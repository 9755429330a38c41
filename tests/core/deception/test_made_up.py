"""What must hold of made-up details, prose and stances in any case."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from suspect_core import Interview
from suspect_core.case.model import Kind, Suspect
from suspect_core.dialogue.sources.stocks import stocks
from suspect_core.english.sentences import sentences
from suspect_core.moves.move import Source
from tests.core.deception.test_properties import without
from tests.core.playing import called, moment, progress, reloaded, sources, when
from tests.core.readings import heard
from tests.generated import generate_case

SEEDS = range(4)
EVERYDAY = {
    "clothes": ("ask_what", "What were you [wearing](verb) [{}](time)?"),
    "weather": ("ask_about", "What was the weather like [{}](time)?"),
    "food": ("ask_what", "What did you [eat](verb) [{}](time)?"),
    "crowd": ("ask_about", "How busy was it [{}](time)?"),
    "phone": ("ask_where", "Where was [your phone](subject) [{}](time)?"),
    "carrying": ("ask_what", "What were you [carrying](verb) [{}](time)?"),
}
SHARED = ("weather", "crowd")
PERCEPTION = {
    "sight": ("ask_what", "What did you [see](verb) [{}](time)?"),
    "sound": ("verify", "Did you [hear](verb) anything [{}](time)?"),
    "unusual": ("verify", "Did you [notice](verb) anything odd [{}](time)?"),
    "confirm": ("ask_doer", "Who can confirm where you were [{}](time)?"),
}
OPINIONS = [
    heard("ask_doer", "Who do you think did it?", "culprit"),
    heard("ask_why", "Why would anyone do it?", "motive"),
    heard("ask_what", "What should [happen](verb) to the thief?", "punishment"),
    heard("verify", "Do you [regret](verb) anything?", "regret"),
    heard("ask_how", "How do you [feel](verb)?", "feeling"),
    heard("hypothetical", "What if I searched your flat?"),
]


def about(event, topic):
    intent, words = (EVERYDAY | PERCEPTION)[topic]
    return heard(intent, words.format(when(moment(event))), topic)


def plain_words(reply):
    """Before his manner is added."""
    return " ".join(step.reply for step in reply.record.steps if step.reply)


def everyday_questions(case, seed):
    innocent = [event for event in case.events if not event.incriminatory]
    events = random.Random(seed).sample(innocent, 2)
    return [about(event, topic) for event in events for topic in EVERYDAY]


def draws(said):
    """The options of the stock that hold these words."""
    return {option for stock in stocks() for option in stock.options if said in option}


@cache
def asked_again(seed):
    """Each question, its answer in a new interview, and its answers over one long interview."""
    case, dice = generate_case(seed), random.Random(seed)
    interview, asked = Interview(case, seed=seed), everyday_questions(case, seed)
    replies = {question: [] for question in asked}
    for _ in range(3):
        for question in dice.sample(asked, len(asked)):
            replies[question].append(interview.say(question))
        interview = reloaded(interview)
    return [(q, plain_words(Interview(case, seed=seed).say(q)), replies[q]) for q in asked]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_detail_is_drawn_once_whatever_was_asked_before_and_after_loading(seed):
    made_up = [
        (first, plain_words(reply))
        for _, first, replies in asked_again(seed)
        for reply in replies
        if sources(reply) == [Source.MADE_UP]
    ]
    assert made_up
    assert [pair for pair in made_up if not draws(pair[0]) & draws(pair[1])] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_the_same_question_gets_the_same_detail_all_through(seed):
    for question, first, replies in asked_again(seed):
        assert [plain_words(reply) for reply in replies] == [first] * 3, question.text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_made_up_detail_is_marked_claims_nothing_and_names_nothing_of_the_case(seed):
    case = generate_case(seed)
    names = [e.speech for e in case.entities.values() if e.id != case.suspects[0].home]
    for question in everyday_questions(case, seed):
        interview = Interview(case, seed=seed)
        before = progress(interview)
        (step,) = interview.say(question).record.steps
        assert step.source is Source.MADE_UP, (question.text, step.reply)
        assert (step.claims, step.named, step.lie) == ((), (), False)
        assert progress(interview) == before
        assert not [name for name in names if re.search(rf"\b{name}\b", step.reply)]


def test_another_seed_makes_up_other_details():
    case = generate_case(0)
    question = about(case.events[1], "clothes")
    assert len({plain_words(Interview(case, seed=seed).say(question)) for seed in range(8)}) > 1


@pytest.mark.parametrize("seed", SEEDS)
def test_two_who_shared_an_event_agree_on_it(seed):
    case = generate_case(seed)
    shared = next(event for event in case.events if event.action == "talk")
    shared, others = replace(shared, incriminatory=0), [e for e in case.events if e is not shared]
    events = tuple(sorted([shared, *others], key=lambda event: event.span.begin))
    case = replace(case, events=events, suspects=(*case.suspects, Suspect(shared.agents[0])))
    for topic in SHARED:
        one, other = (
            Interview(case, seed=seed, suspect=suspect.id).say(about(shared, topic))
            for suspect in case.suspects
        )
        assert sources(one) == sources(other) == [Source.MADE_UP]
        assert plain_words(one) == plain_words(other)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sentence_of_prose_is_the_same_whenever_he_is_asked(seed):
    case = generate_case(seed)
    interview = Interview(case, seed=seed, mode="honest")
    people = [each for each in case.entities.values() if each.kind is Kind.PERSON and each.facts]
    for person in people * 2:
        question = heard(
            "ask_where", f"Where does [{person.speech}](subject) [live](verb)?", "home"
        )
        interview = reloaded(interview)
        assert sentences(plain_words(interview.say(question)))[0].endswith("near the river.")


def probes(case, secret, occasion):
    yield from (about(occasion, topic) for topic in (*EVERYDAY, *PERCEPTION))
    yield from OPINIONS
    for name in (called(case, key) for key in (*secret.agents, *secret.themes)):
        yield heard("ask_about", f"What do you think of [{name}](object)?", "opinion")
        yield heard("bait", f"Would anyone have seen you with [{name}](object)?")
        yield heard("verify", f"Did you [see](verb) [{name}](object)?", "sight")


def unproved_secrets(case):
    briefed = {proof.event for proof in case.briefing.establishes}
    return [e for e in case.events if e.incriminatory >= 70 and e.id not in briefed]


def assert_alike(guilty, blameless, questions):
    for question in questions:
        one, other = guilty.say(question), blameless.say(question)
        assert (one.text, one.act) == (other.text, other.act), question.text


@pytest.mark.parametrize("seed", SEEDS)
def test_deleting_an_unproved_secret_changes_no_detail_opinion_or_reply_to_bait(seed):
    case, dice = generate_case(seed), random.Random(seed)
    errands = [event for event in case.events if event.themes and not event.incriminatory]
    for secret in unproved_secrets(case):
        both = (Interview(each, seed=seed) for each in (case, without(case, secret)))
        assert_alike(*both, probes(case, secret, dice.choice(errands)))


@pytest.mark.parametrize("seed", SEEDS)
def test_of_a_secrets_own_hour_he_speaks_as_one_whose_cover_is_true(seed):
    """To delete the secret would leave a gap, so here his cover takes its place."""
    case = generate_case(seed)
    (culprit,) = case.suspects
    cover = Interview(case, seed=seed).cover(culprit.id)
    twin = replace(
        case,
        suspects=(replace(culprit, guilty=False, cover=()),),
        entities=dict(cover.entities),
        events=tuple(replace(event, incriminatory=0) for event in cover.events),
        motives=dict(cover.motives),
    )
    for secret in unproved_secrets(case):
        bait = f"Could [your prints](evidence) be [at {called(case, secret.place)}](place)?"
        both = (Interview(each, seed=seed) for each in (case, twin))
        assert_alike(*both, [*probes(case, secret, secret), heard("bait", bait)])
