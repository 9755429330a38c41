"""Evidence, checks, quotes, hints and endings."""

import re
from dataclasses import replace

import pytest

from suspect_core import Interview
from tests.core.playing import ALIBI, held, shipped, start, stock_lines, verdict
from tests.generated import generate_case

COFFEE = "Where were you on August 3rd at 10:15 am?"
THEFT = ("street-camera", "fingerprints", "cutters")


def test_an_item_shown_after_his_claim_catches_him():
    interview = start("painting", ALIBI, all_evidence=True)
    reply = interview.present("street-camera")
    (step,) = reply.record.steps
    assert (reply.act, step.showing.timing, step.retracted) == ("concede", "late", ("1",))
    assert "home" in reply.text and "gallery" in reply.text
    assert verdict(interview.say("Did you steal the painting?")) is False


def test_an_item_shown_first_lets_him_fit_his_story_round_it():
    interview = start(all_evidence=True)
    reply = interview.present("street-camera")
    showing = reply.record.steps[0].showing
    assert (reply.act, showing.timing, showing.adapted) == ("answer", "early", True)
    assert "gallery" in interview.say(ALIBI).text


def test_he_confesses_in_the_writers_lines_and_then_tells_that_part_only():
    interview = start(all_evidence=True)
    *_, last = map(interview.present, THEFT)
    assert last.act == "concede" and "I knew which wire to cut" in last.text
    assert verdict(interview.say("Did you steal the painting?")) is True
    assert verdict(interview.say("Did you buy a gun?")) is False


def test_an_item_shown_twice_changes_nothing():
    interview = start("painting", ALIBI, all_evidence=True)
    interview.present("street-camera")
    before = interview.save()
    assert interview.present("street-camera").record.steps[0].showing.timing == "idle"
    assert all(interview.save()[slot] == before[slot] for slot in ("covers", "ledger", "inquiry"))


def test_an_item_not_yet_found_is_like_one_that_does_not_exist():
    hidden, invented = start().present("cutters"), start().present("chainsaw")
    assert (hidden.text, hidden.act) == (invented.text, "unknown")


def test_a_check_of_a_lie_finds_one_item_and_a_check_of_the_truth_none():
    interview = start("painting", COFFEE)
    checks, before = interview.view().checks_left, held(interview)
    assert interview.say("Check that.").evidence is None
    interview.say(ALIBI)
    assert [item.id for item in interview.say("Check that.").evidence] == [*before, THEFT[0]]
    view = interview.view()
    assert view.checks_left == checks - 2
    assert [note.finding for note in view.notebook] == ["nothing", "evidence"]


@pytest.mark.parametrize(
    ("question", "item"), [("Did you buy a gun?", "barman"), ("Do you have any debts?", "letter")]
)
def test_a_denial_or_a_fact_can_be_checked(question, item):
    assert held(start("painting", question, "Check that."))[-1] == item


@pytest.mark.parametrize(
    "words", ["Check his alibi.", "check claim 1", "Check where he was on Wednesday at 4:15 am"]
)
def test_an_earlier_claim_is_found_by_its_description(words):
    assert start("painting", ALIBI, COFFEE).say(words).record.steps[0].checked == "1"


def test_a_check_that_is_not_carried_out_is_not_spent():
    interview = start("painting", COFFEE, "Check that.", "What did you do on August 6th?")
    checks = interview.view().checks_left
    acts = [interview.say("Check that.").act, interview.check("1").act, interview.check("99").act]
    assert acts == ["clarify", "refuse", "unknown"]
    assert interview.view().checks_left == checks


def test_checks_run_out():
    interview = Interview(replace(shipped("painting"), checks=1))
    for words in (COFFEE, "Check that.", ALIBI):
        interview.say(words)
    reply = interview.say("Check that.")
    assert (reply.act, reply.evidence, interview.view().checks_left) == ("refuse", None, 0)


def test_harder_levels_allow_fewer_checks():
    levels = ("easy", "normal", "hard")
    easy, normal, hard = (start(difficulty=level).view().checks_left for level in levels)
    assert easy > normal > hard > 0


def test_what_he_is_said_to_have_said_is_tested_against_the_ledger():
    interview, at = start(all_evidence=True), "on August 5th at 4:15 am"
    interview.say(ALIBI)
    assert verdict(interview.say(f"You said you were at home {at}.")) is True
    misquoted = interview.say(f"Earlier you told me you were at the gallery {at}.")
    assert verdict(misquoted) is not True and "home" in misquoted.text
    interview.present("street-camera")
    (step,) = interview.say(f"You said you were at home {at}.").record.steps
    assert step.reply in stock_lines("quoted taken back")


def test_he_does_not_own_to_words_that_he_never_said():
    reply = start().say("You said you drank coffee.")
    assert not re.match(r"Yes\b", reply.text), reply.text


def test_a_fair_quote_that_leads_to_a_question_gets_only_the_answer():
    reply = start("painting", ALIBI).say("You said you were at home then. Was James with you?")
    assert verdict(reply) is False


def test_an_alibi_is_for_the_time_in_the_briefing():
    interview = start("painting", "What's your alibi?")
    assert [note.span for note in interview.view().notebook] == [
        e.span for e in interview.case.events if e.id == "theft"
    ]


def test_a_witness_speaks_only_once_his_own_secret_is_out():
    interview = start("boathouse")
    seen = "What did Margaret do on October 14th at 10:55 pm?"
    assert interview.say(seen).evidence is None
    for words in ("Where were you on October 14th at 11 pm?", "Check that.", "Show it."):
        interview.say(words)
    assert interview.say(seen).evidence[-1].id == "owen-statement"


def test_each_suspect_keeps_a_mood_and_claims_of_his_own():
    interview = start("boathouse", "Where were you on October 14th at 11 pm?", "You idiot.")
    owen = interview.view().suspects[0]
    interview.switch("dana")
    assert "flat" in interview.say("Where were you on October 14th at 11 pm?").text.replace(
        "home", "flat"
    )
    interview.switch("owen")
    assert interview.view().suspects[0] == owen
    assert [note.suspect for note in interview.view().notebook] == ["owen", "dana"]
    assert interview.switch("victor").act == "unknown"


@pytest.mark.parametrize("case", ["painting", "boathouse"])
def test_following_the_hints_wins(case):
    interview = start(case)
    for _ in range(60):
        advised = re.search(r'Try: "(.+)"$', interview.hint().text)
        if not advised:
            break
        interview.say(advised[1])
    culprit = next(suspect.id for suspect in interview.case.suspects if suspect.guilty)
    assert interview.charge(culprit).record.ending.won


def test_hints_on_the_hard_level_name_no_time():
    assert not re.search(r"\d", start(difficulty="hard").hint().text)


@pytest.mark.parametrize(
    ("case", "charged", "outcome"),
    [
        ("painting", "peter", "unproven"),
        ("painting", None, "wrongly_released"),
        ("boathouse", "owen", "wrongly_charged"),
    ],
)
def test_ways_to_lose(case, charged, outcome):
    interview = start(case)
    ending = interview.charge(charged).record.ending
    assert (ending.outcome, ending.won, ending.percent_found) == (outcome, False, 0)
    assert interview.say(ALIBI).act == "refuse"
    assert interview.view().ending == ending


def test_a_conviction_tells_how_much_of_the_truth_was_found():
    interview = start("painting", ALIBI, *["Check that.", "Show it."] * len(THEFT))
    reply = interview.say("I charge you.")
    ending = reply.record.ending
    assert ending.outcome == "convicted" and 0 < ending.percent_found < 50
    assert f"{ending.percent_found}%" in reply.text


def test_letting_an_innocent_go_wins():
    case = generate_case(1)
    case = replace(case, suspects=(replace(case.suspects[0], guilty=False),))
    assert Interview(case).say("I let you go.").record.ending.outcome == "rightly_released"


def test_letting_one_of_several_go_leaves_the_case_open():
    assert start("boathouse").say("I let you go.").record.ending is None


@pytest.mark.parametrize("seed", range(3))
def test_derived_items_each_prove_little_and_are_mostly_to_be_found(seed):
    case = generate_case(seed)
    assert len(held(Interview(case))) == 1
    grave = {event.id for event in case.events if event.incriminatory >= 90}
    for item in Interview(case).case.evidence:
        interview = Interview(case, all_evidence=True)
        interview.present(item.id)
        assert grave.isdisjoint(interview.confessed(case.suspects[0].id))


@pytest.mark.parametrize(
    ("words", "bluff"),
    [
        ("A priest saw you in the alley on Monday.", True),
        ("We found your DNA.", True),
        ("When was the last time you actually saw James?", False),
        ("Let's say you went out on Monday.", False),
        ("So you actually saw James on Wednesday.", False),
    ],
)
def test_only_a_claim_to_have_proof_is_a_bluff(words, bluff):
    assert any(step.bluff for step in start().say(words).record.steps) is bluff


def test_the_notebook_holds_only_the_times_that_he_spoke_of():
    interview = start("painting", ALIBI, "Where were you on August 5th at 6 pm?")
    assert [note.span.instant for note in interview.view().notebook] == [True, True]


def test_a_false_denial_is_on_record_with_its_time():
    (step,) = start().say("Did you meet James on Monday?").record.steps
    (lie,) = (claim for claim in step.claims if claim.lie and claim.secrets == ("gun-deal",))
    assert "August 3rd" in lie.text


def test_patter_round_a_move_gets_no_reply_of_its_own():
    reply = start("painting", ALIBI).say("I don't believe you. Verify that.")
    assert [step.play for step in reply.record.steps] == ["check"]


def test_a_false_confession_proves_nothing():
    interview = start("boathouse", "You burned the boathouse, didn't you?")
    replies = [interview.say("Confess, or you will go to prison.") for _ in range(10)]
    (admission,) = (a for reply in replies for step in reply.record.steps for a in step.admissions)
    assert admission.event is None and "petrol" not in admission.text
    assert interview.view().suspects[0].confessed
    assert interview.charge("owen").record.ending.outcome == "wrongly_charged"
