"""No suspect says, knows or shows a part of a secret that the player has not earned."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from suspect_core import Interview, load_case
from suspect_core.case.model import Confession, Evidence, Fact, Proof, Role
from tests.core.playing import called, moment, start, when
from tests.generated import HARMLESS, TELLTALE, generate_case, with_company

MARROW = Path(__file__).parents[1] / "tools/check/faulty/leak.yml"
CUFFLINK = """\
version: 1
briefing: {text: Ed died., establishes: {event: m, shows: [action, theme]}}
suspects: {vera: Vera, hugh: {name: Hugh, guilty: true}}
people: {ed: Ed}
places: {hall: the hall}
things: {poker: the poker}
events:
  - {id: m, time: 1926-10-16 22:00, subject: hugh, action: kill, theme: ed, manner: poker,
     place: hall, incriminatory: 100, names: [the killing, Hugh's revenge]}
evidence:
  cufflink: {held: true, text: A cufflink., establishes: {event: m, shows: [subject, place, time]}}
  film: {held: true, text: A film., establishes: {event: m, shows: [subject, action]}}
"""


def test_a_bystander_learns_who_did_it_only_from_an_item_that_shows_the_deed(tmp_path):
    (tmp_path / "case.yml").write_text(CUFFLINK)
    interview = Interview(load_case(tmp_path / "case.yml"))
    interview.present("cufflink")
    assert "Hugh" not in interview.say("Who killed Ed?").text
    (death,) = interview.cover("vera").events
    assert (death.subject, death.place, death.names) == (None, None, ("the killing",))
    assert "poker" not in interview.cover("vera").entities
    interview.present("film")
    assert interview.cover("vera").events[0].subject == "hugh"


def test_only_the_sentences_that_tell_a_secret_are_withheld():
    interview = Interview(load_case(MARROW))
    edith, sam = interview.cover("edith"), interview.cover("sam")
    for world in (edith, sam):
        assert {topic: fact.text for topic, fact in world.entities["marrow"].facts.items()} == {
            "value": "It was poisoned, so it is worth nothing. I never poisoned it.",
            "details": "It was huge.",
        }
    assert edith.entities["edith"].facts["hobbies"].text == "I knit."
    assert list(sam.entities["edith"].facts) == ["relationship"]
    reading = next(event for event in edith.events if event.subject == "edith")
    assert (reading.details, reading.reasons) == ("The book was dull.", ("to pass the time",))
    assert edith.motives == {}


def test_a_withheld_sentence_is_no_lie_and_is_told_after_the_confession():
    interview = Interview(load_case(MARROW), all_evidence=True)
    assert not interview.say("Tell me about the marrow.").record.steps[0].lie
    for item in interview.case.evidence:
        interview.present(item.id)
    assert "I poisoned it" in interview.cover("edith").entities["marrow"].facts["details"].text
    assert not [
        note for note in interview.view().notebook if note.retracted and "huge" in note.text
    ]


@pytest.mark.parametrize(
    "text",
    [
        "I didn't mean to steal it.",
        "Nobody saw me take it.",
        "I am the thief.",
        "I was behind the theft.",
        "It was sold in the park.",
    ],
)
def test_a_secret_is_withheld_in_other_words_too(text):
    case = start().case
    painting = replace(case.entities["painting"], facts={"size": Fact(f"It is small. {text}")})
    interview = Interview(replace(case, entities={**case.entities, "painting": painting}))
    assert interview.cover("peter").entities["painting"].facts["size"].text == "It is small."


def test_the_confession_of_a_lesser_deed_keeps_back_the_crime():
    case = start().case
    lines = Confession("gun-deal", "I bought the gun. Then I stole the painting.")
    proof = Evidence("proof", "Proof.", establishes=(Proof("gun-deal", tuple(Role)),), held=True)
    suspect = replace(case.suspects[0], confessions=(lines,))
    reply = Interview(replace(case, suspects=(suspect,), evidence=(proof,))).present("proof")
    assert [each.text for each in reply.record.steps[0].admissions] == ["I bought the gun."]


def test_one_who_comes_clean_learns_nothing_of_the_secrets_of_others():
    interview = start("boathouse", all_evidence=True)
    interview.present("bailiff")
    world = interview.cover("owen")
    assert world.motives == {"to sell the fish": "my wages were three weeks late"}
    assert "contract" not in world.entities


@pytest.mark.parametrize("seed", range(12))
def test_nothing_unearned_is_in_any_reply_cover_or_view(seed):
    dice, case = random.Random(seed), with_company(generate_case(seed), seed)
    theft = next(event for event in case.events if event.action == "steal")
    culprit, loot = case.suspects[0].id, called(case, theft.themes[0])
    # None shows the deed, nor where he was: so each of the indiscreet sentences stays unearned.
    parts = [(Role.SUBJECT, Role.TIME), (Role.SUBJECT, Role.MANNER), (Role.THEME, Role.MANNER)]
    proofs = [Proof(theft.id, roles) for roles in parts] + [Proof("walter", tuple(Role))]
    items = [Evidence(f"x{n}", "A find.", establishes=(p,)) for n, p in enumerate(proofs)]
    interview = Interview(replace(case, evidence=tuple(items)), seed=seed, all_evidence=True)
    errand = dice.choice([event for event in case.events if event.details])
    questions = [f"Tell me about {loot}.", f"Tell me about {called(case, culprit)}."]
    questions += [f"What did you do {when(moment(errand))}?", "Why?", "Why?", f"Who stole {loot}?"]
    for suspect in case.suspects:
        interview.switch(suspect.id)
        replies = []
        for item in dice.sample(items, len(items)):
            replies.append(interview.present(item.id).text)
            world = interview.cover(suspect.id)
            assert TELLTALE not in repr(world) and HARMLESS in repr(world)
            assert [event.subject for event in world.events if event.action == "steal"] == [None]
            if suspect.id != culprit:
                assert not world.motives
                assert not [event for event in world.events if event.subject == culprit]
        replies += [interview.say(question).text for question in questions]
        assert TELLTALE not in repr((replies, interview.view()))
        assert called(case, culprit) not in replies[-1]
    assert interview.confessed("walter") == {"walter"}
