"""The case that a player makes with a charge."""

from dataclasses import replace

import pytest

from suspect_core import Interview
from suspect_core.case.model import Solution
from suspect_core.state.variants import each_variant
from suspect_core.tools.debrief.build import debrief
from tests.core.playing import SHIPPED, reloaded, shipped, start, whole
from tests.core.readings import message, part

CULPRITS = {"boathouse": "margaret", "painting": "peter", "necklace": "peter"}


def marks(reply):
    return {point.aspect.value: point.mark.value for point in reply.record.ending.points}


def charged(name="boathouse", **case):
    return start(name, all_evidence=True).charge(CULPRITS[name], **case)


ANSWERS = [
    # The case, the aspect, answers that are right, and answers that are wrong
    (
        ("boathouse", "how"),
        "petrol | with gasoline | a can of petrol | she soaked the office in fuel and lit it",
        "with a candle | a can of beer | a cigarette | she burned the boathouse with matches"
        " | the club's ledgers | an electrical fault | a fishing rod",
    ),
    (
        ("boathouse", "why"),
        "to hide something | for money | the audit | to get rid of the books | she was embezzling"
        " | she had stolen from the club | to cover up the missing funds | she needed the money"
        " | because she was scared of the auditor | to pay for her husband's nursing home",
        "out of anger or revenge | for the insurance | she hated Dana | to destroy the boats"
        " | by accident | to protect someone | money, revenge, love or ambition | to frame Owen"
        " | to claim the insurance money | she hated the club",
    ),
    (
        ("painting", "how"),
        "the wire cutters | he cut the alarm | crowbar | he broke in at the back door",
        "with a gun | through the window | he bribed the guard | with a stolen key",
    ),
    (
        ("painting", "why"),
        "for money | greed | he owed rent | to sell it | he had lost his job | debts",
        "he loves art | out of love or jealousy | to hang it on his wall | to hide something",
    ),
    (
        ("necklace", "how"),
        "the copied key | he had a copy of the key | using a screwdriver",
        "with a gun | he smashed the window | with a crowbar",
    ),
    (
        ("necklace", "why"),
        "for money | gambling | he was in debt to his bookie",
        "as a present for his daughter | out of ambition | to ruin the jeweler",
    ),
]


@pytest.mark.parametrize(
    ("name", "aspect", "answer", "mark"),
    [
        (*asked, answer, mark)
        for asked, *lists in ANSWERS
        for mark, answers in zip(("right", "wrong"), lists, strict=True)
        for answer in answers.split(" | ")
    ],
)
def test_how_and_why_are_judged_by_meaning(name, aspect, answer, mark):
    others = dict.fromkeys(("how", "why", "evidence"), "missing")
    assert marks(charged(name, **{aspect: answer})) == others | {aspect: mark}


@pytest.mark.parametrize(
    ("cited", "mark", "said"),
    [
        (["owen-statement", "lab-report"], "right", "proves the charge"),
        (["owen-statement", "lab-report", "bank", "boots"], "right", "left out the muddy boots"),
        (["receipt"], "partly", "not enough"),
        (["owen-statement", "lab-report", "boots", "waiter", "parking"], "partly", "buried"),
        (["boots"], "wrong", "does not support"),
        (["confession"], "wrong", "does not support"),
    ],
)
def test_the_evidence_cited_must_prove_the_charge_by_itself(cited, mark, said):
    reply = charged(evidence=cited)
    assert marks(reply)["evidence"] == mark and said in reply.text


def test_a_confession_can_be_cited_once_it_is_made():
    interview = start("boathouse", all_evidence=True, suspect="margaret")
    interview.present("owen-statement")
    interview.present("lab-report")
    reply = interview.say(message(part("charge", "I charge you, on your own confession.")))
    assert marks(reply)["evidence"] == "right"


def test_an_item_that_is_not_held_leaves_the_case_open():
    unfound, unknown = (start("boathouse").charge("owen", evidence=[k]) for k in ("bank", "x"))
    assert unfound.record.ending is None and unfound.text == unknown.text


def test_the_grade_changes_no_verdict():
    assert charged(how="a candle", why="spite", evidence=["boots"]).record.ending.won
    reply = start("boathouse", all_evidence=True).charge("dana", how="petrol", evidence=["receipt"])
    assert not reply.record.ending.won
    assert marks(reply) == {"how": "right", "why": "missing", "evidence": "wrong"}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("boathouse", "Charge Margaret."),
        ("boathouse", "I charge Mrs Ashdown with arson."),
        ("boathouse", "Thank you for your time. I charge Margaret with burning the boathouse."),
        ("painting", "I charge you with the theft of the painting."),
        ("painting", "You stole it. You're under arrest."),
    ],
)
def test_a_bare_charge_gives_the_verdict_alone(name, words):
    reply = start(name, all_evidence=True).say(words)
    assert reply.text == charged(name).text and reply.text.endswith(reply.record.ending.text)
    assert reply.record.ending.points == ()


@pytest.mark.parametrize(
    "parts",
    [
        [
            part(
                "charge",
                "I charge [Margaret](object) with burning it with [petrol](means) [because she had "
                "stolen from the club](reason), on [the lab report](evidence) and "
                "[Owen's statement](evidence).",
            )
        ],
        [
            part(
                "charge",
                "charge [margaret](object) she used fuel to destroy the books see the lab report "
                "and owen's statement",
            )
        ],
        [
            part("cite_evidence", "Items [9](number) and [10](number) prove it."),
            part("assert", "She [poured](verb) [petrol](object) over the desk."),
            part("charge", "I charge [Margaret](object)."),
            part("assert", "She did it [to hide the missing money](reason)."),
        ],
        [
            part("charge", "I charge [Margaret](object)."),
            part("ask_how", "How: [petrol](object)."),
            part("ask_why", "Why: [to destroy the ledgers](reason)."),
            part("read_item", "Evidence: items [9](number) and [10](number)"),
        ],
    ],
)
def test_a_case_is_made_in_words_however_they_are_tagged(parts):
    reply = start("boathouse", all_evidence=True).say(message(*parts))
    assert set(marks(reply).values()) == {"right"} and len(reply.record.steps) == 1
    assert "3 of 3" in reply.text and reply.text.endswith(reply.record.ending.story)


@pytest.mark.parametrize(
    ("words", "accused"),
    [
        ("I charge you with a fire that was meant to frame [Dana](object).", "owen"),
        ("You're under arrest for cheating [Alan Reed](object).", "owen"),
        ("I charge you because [Dana](subject) saw you.", "owen"),
        ("For the record, I charge [Dana](object) with framing [Owen](object).", "dana"),
    ],
)
def test_whoever_is_named_in_the_grounds_is_not_the_accused(words, accused):
    assert start("boathouse").say(message(part("charge", words))).record.ending.charged == accused


@pytest.mark.parametrize(("words", "accused"), [("Charge her.", "dana"), ("I charge you.", "owen")])
def test_a_pronoun_means_the_suspect_just_spoken_of(words, accused):
    said = message(part("assert", "[Dana](subject) was there."), part("charge", words))
    assert start("boathouse").say(said).record.ending.charged == accused


def test_an_order_before_the_charge_is_still_played():
    words = message(part("interview", "Bring in [Dana](object)."), part("charge", "I charge you."))
    assert [s.play.value for s in start("boathouse").say(words).record.steps] == [
        "switch",
        "charge",
    ]


def test_without_a_solution_the_events_give_the_answers():
    case = replace(shipped("boathouse"), solution=Solution())
    reply = Interview(case).charge("margaret", how="fuel", why="to pay for her husband's care")
    assert marks(reply) == {"how": "right", "why": "right", "evidence": "missing"}
    assert "Margaret Ashdown burned the boathouse with a can of petrol" in reply.text


def test_only_what_has_come_up_can_be_picked():
    early, late = (start("boathouse", all_evidence=all).view().picks for all in (False, True))
    assert "petrol" in " ".join(late.how) and not any("petrol" in each for each in early.how)
    assert early.why == late.why


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("aspect", ["how", "why"])
def test_picks_alone_can_make_the_case_and_most_do_not(name, aspect):
    for case in each_variant(whole(name)):
        culprit = next((suspect.id for suspect in case.suspects if suspect.guilty), None)
        answers = getattr(Interview(case, all_evidence=True).view().picks, aspect)
        replies = (Interview(case).charge(culprit, **{aspect: answer}) for answer in answers)
        found = [marks(reply).get(aspect) for reply in replies]
        if any(found):
            assert 0 < found.count("right") <= len(answers) / 2, (case.variant, answers, found)


def test_the_grades_and_the_story_are_saved_and_reach_the_debrief():
    interview = start("boathouse")
    records = [interview.opening.record, interview.charge("owen", why="the audit").record]
    ending = reloaded(interview).view().ending
    told = " ".join(remark.text for remark in debrief(interview, records).verdict)
    assert ending == records[-1].ending and ending.story in told
    assert all(point.text in told for point in ending.points)
