"""Whatever he can say, he can understand: each part of a reply is asked about in his own words."""

import re
from functools import cache

import pytest

from suspect_core import Interview
from suspect_core.case.model import Kind, Role
from suspect_core.english.inflection import gerund, past
from suspect_core.speech.aloud import Tense, predicate
from tests.core.playing import called, moment, verdict, when
from tests.generated import generate_case

DAY = r"(?:on [A-Z][a-z]+day|on [A-Z][a-z]+ \d+(?:st|nd|rd|th)|today)"
CLOCK = r"(?:\d+(?::\d\d)? [ap]m|noon|midnight)"
TIME = re.compile(
    rf"from {CLOCK} {DAY} until {CLOCK} {DAY}|{DAY}, (?:at {CLOCK}|from {CLOCK} until {CLOCK})"
    rf"|at {CLOCK} {DAY}",
    re.IGNORECASE,
)

pytestmark = pytest.mark.parametrize("seed", range(3))


@cache
def accounts(seed):
    """Each event, with what he says of it when asked what, where, with whom and when."""
    case, told = generate_case(seed), []
    for event in case.events:
        interview = Interview(case, mode="honest", seed=seed)
        questions = (f"What did you do {when(moment(event))}?", "Where?", "Who with?", "When?")
        told.append((event, " ".join(interview.say(words).text for words in questions)))
    return case, told


def asked_afresh(case, question, event):
    """Of a new interview, so that only the words can lead to the event."""
    reply = Interview(case, mode="honest").say(question)
    events = [key for step in reply.record.steps for key in step.events]
    assert reply.act.value == "answer" and event.id in events, f"{question} -> {reply.text}"
    return reply


def test_every_name(seed):
    case, told = accounts(seed)
    for event, account in told:
        at = when(moment(event))
        for key in (*event.agents, *event.themes, event.destination or event.place):
            entity, name = case.entities[key], called(case, key)
            said = entity.speech.lower() in account.lower()
            assert said or (entity.name == "home" and "home" in account), account
            question = {
                Kind.PERSON: f"Were you with {name} {at}?",
                Kind.THING: f"What did you do with {name} {at}?",
                Kind.PLACE: f"Were you at {name} {at}?",
            }[entity.kind]
            if key == event.destination:
                question = f"Did you go to {name} {at}?"
            assert verdict(asked_afresh(case, question, event)) is not False, question


def test_every_verb(seed):
    case, told = accounts(seed)
    for event, account in told:
        world = Interview(case, mode="honest").truth(event.subject)
        deed = predicate(
            event,
            world,
            (Role.THEME, Role.PLACE) if event.destination else (Role.THEME,),
            tense=Tense.BASE,
        )
        verb = deed.split()[0]
        assert past(verb) in account or gerund(verb) in account or event.action == "rest", account
        question = f"Did you {re.sub(r'^my | my ', ' your ', deed)} {when(moment(event))}?"
        assert verdict(asked_afresh(case, question, event)), question


def test_every_time(seed):
    case, told = accounts(seed)
    for event, account in told:
        times = TIME.findall(account)
        assert times, account
        for time in times:
            asked_afresh(case, f"What did you do {time}?", event)


def test_his_own_sentence_put_back_to_him_is_true(seed):
    case, told = accounts(seed)
    for event, account in told:
        sentence = re.search(r"\bI [^.]+", account)[0]
        turned = re.sub(
            r"\bmy\b", "your", sentence.replace("I was", "You were").replace("I ", "You ")
        )
        question = f"{turned} {when(moment(event))}, didn't you?"
        assert verdict(asked_afresh(case, question, event)), question
