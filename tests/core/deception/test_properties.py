"""What must hold of any case, tried on seeded ones with a player who moves at random."""

import random
from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.model import Evidence, Proof, Role
from tests.core.deception.checker import Map, impossible_events, impossible_sightings, proved
from tests.core.playing import called, deed, moment, reloaded, verdict, when
from tests.generated import generate_case

SEEDS = range(6)


def with_random_evidence(case, dice):
    """Items that prove any mix of parts, which derived evidence never does."""
    secrets = [event for event in case.events if event.incriminatory]
    parts = [role for role in Role if role is not Role.SUBJECT]
    proofs = (
        Proof(dice.choice(secrets).id, (Role.SUBJECT, *dice.sample(parts, dice.randint(1, 3))))
        for _ in range(10)
    )
    items = (Evidence(f"x{n}", "A find.", establishes=(proof,)) for n, proof in enumerate(proofs))
    return replace(case, evidence=tuple(items))


def game(seed):
    """An interview, and its items in the order in which they will be shown."""
    dice, case = random.Random(seed), generate_case(seed)
    if seed % 2:
        case = with_random_evidence(case, dice)
    interview = Interview(case, seed=seed, all_evidence=True)
    return interview, dice.sample(interview.case.evidence, 10), dice


def questions(case, dice, count):
    secrets = [event for event in case.events if event.incriminatory]
    asked = []
    for event in dice.choices([*secrets, *secrets, *case.events], k=count):
        at = when(moment(event))
        options = [f"Where were you {at}?", f"Were you at {called(case, event.place)} {at}?"]
        options += [f"Were you alone {at}?"]
        if event.themes and event.action != "talk":
            options += [f"Did you {deed(case, event)}?"]
        options += [f"Did you meet {called(case, key)}?" for key in event.agents]
        asked.append(dice.choice(options))
    return asked


def substance(case, question, reply):
    return Map(case).named(reply.text) if question.startswith("Where") else verdict(reply)


def his_events(interview):
    cover = interview.cover(interview.case.suspects[0].id)
    return [event for event in cover.events if event.subject == cover.suspect]


@pytest.mark.parametrize("seed", range(60))
def test_the_cover_is_feasible_after_every_item(seed):
    interview, items, _ = game(seed)
    assert not impossible_events(interview.case, his_events(interview))
    for item in items:
        interview.present(item.id)
        assert not impossible_events(interview.case, his_events(interview)), item


@pytest.mark.parametrize("seed", SEEDS)
def test_all_claims_fit_one_feasible_timeline(seed):
    interview, items, dice = game(seed)
    case, sightings = interview.case, set()
    for item in items[:4]:
        for event in dice.sample(case.events, len(case.events)):
            reply = interview.say(f"Where were you {when(moment(event))}?")
            if place := Map(case).named(reply.text):
                sightings.add((moment(event), place))
        assert len(sightings) > len(case.events) / 2
        assert not impossible_sightings(case, sightings)
        if interview.present(item.id).act == "concede":
            sightings.clear()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_standing_claim_changes_only_in_a_concede_turn(seed):
    interview, items, dice = game(seed)
    case, standing = interview.case, {}
    for item in items:
        for question in [*standing, *questions(case, dice, 5)]:
            reply = interview.say(question)
            said = substance(case, question, reply)
            assert reply.act != "concede"
            assert standing.setdefault(question, said) == said, (question, reply.text)
        if interview.present(item.id).act == "concede":
            standing.clear()


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_proved_is_denied(seed):
    interview, items, _ = game(seed)
    case, tested = interview.case, 0
    for count, item in enumerate(items, start=1):
        interview.present(item.id)
        for key, roles in proved(items[:count]).items():
            event = next(event for event in case.events if event.id == key)
            asked = []
            if roles >= {"subject", "place", "time"} and not event.destination:
                asked += [f"Were you at {called(case, event.place)} {when(moment(event))}?"]
            if roles >= {"subject", "action", "theme"} and event.themes and event.action != "talk":
                asked += [f"Did you {deed(case, event)}?"]
            if roles >= {"subject", "agent"}:
                asked += [f"Did you meet {called(case, agent)}?" for agent in event.agents]
            for question in asked:
                assert verdict(interview.say(question)) is True, question
            tested += len(asked)
    assert tested


def without(case, secret):
    """The case as it would be had the secret never been written."""
    events = tuple(event for event in case.events if event is not secret)
    used = {key for e in events for key in (*e.agents, *e.themes, *e.manners)}
    gone = {*secret.agents, *secret.themes, *secret.manners} - used - {secret.place}
    entities = {key: entity for key, entity in case.entities.items() if key not in gone}
    return replace(case, events=events, entities=entities)


@pytest.mark.parametrize("seed", SEEDS)
def test_deleting_an_unproved_secret_changes_no_reply_to_a_guess_about_it(seed):
    case = generate_case(seed)
    briefed = {proof.event for proof in case.briefing.establishes}
    for secret in (e for e in case.events if e.incriminatory >= 70 and e.id not in briefed):
        guesses = [f"{opening} {deed(case, secret)}?" for opening in ("Did you", "When did you")]
        guesses += [f"Why did you {deed(case, secret)}?", f"I know you did {deed(case, secret)}."]
        for key in secret.agents:
            guesses += [f"Who is {called(case, key)}?", f"Did you meet {called(case, key)}?"]
        guilty, blameless = (Interview(each, seed=seed) for each in (case, without(case, secret)))
        for guess in guesses:
            one, other = guilty.say(guess), blameless.say(guess)
            assert (one.text, one.act) == (other.text, other.act), guess


@pytest.mark.parametrize("seed", SEEDS)
def test_real_events_never_change(seed):
    interview, items, dice = game(seed)
    case, real = interview.case, generate_case(seed).events
    for item in items:
        interview.say(*questions(case, dice, 1))
        interview.present(item.id)
        assert interview.case.events == interview.truth(case.suspects[0].id).events == real
        told = his_events(interview)
        for event in (event for event in real if not event.incriminatory):
            covering = [each for each in told if each.span.holds(moment(event))]
            assert (event.action, event.place) in [(e.action, e.place) for e in covering]


@pytest.mark.parametrize("seed", SEEDS)
def test_saving_and_loading_between_any_two_turns_changes_nothing(seed):
    (straight, items, dice), (resumed, _, _) = game(seed), game(seed)
    others = ["Check that.", "Why?", "hint", "Confess.", "Who with?", "blorp", "Say that again."]
    moves = [*questions(straight.case, dice, 14), *others]
    moves += [f"Show item {straight.case.evidence.index(item) + 1}." for item in items[:5]]
    for words in [*dice.sample(moves, len(moves)), "I charge you."]:
        resumed = reloaded(resumed)
        assert resumed.say(words) == straight.say(words)
    assert resumed.save() == straight.save()
    assert reloaded(resumed).view() == straight.view()


@pytest.mark.parametrize("seed", SEEDS)
def test_all_the_derived_evidence_brings_out_every_grave_event(seed):
    interview = Interview(generate_case(seed), seed=seed, all_evidence=True)
    case = interview.case
    for item in random.Random(seed).sample(case.evidence, len(case.evidence)):
        interview.present(item.id)
    assert his_events(interview) == list(case.events)
    for event in (event for event in case.events if event.incriminatory >= 90):
        assert verdict(interview.say(f"Did you {deed(case, event)}?")) is True
