"""Habits, further occasions, amounts, intents and witnesses, as they are read and checked."""

from datetime import date

import pytest

from suspect_core.case.amounts import read_amount, totals
from suspect_core.case.series import occasions_of
from suspect_core.tools.check.review import review
from suspect_core.tools.check.timelines import side_by_side
from tests.core.gravel import INNOCENT, TEXT, gravel, start, written

HABIT = """
version: 1
interview: 2024-06-01 10:00
suspects: {{ann: Ann}}
places: {{shop: the shop, till: {{name: the till, in: shop}}, bank: the bank}}
events:
  - {{id: habit, time: 2024-01-31 09:00 to 17:00, action: work, place: shop, {keys}}}
"""
WAGES = "repeats: weekly, subject: una"


def days(case):
    return [f"{event.span.begin:%m-%d}" for event in occasions_of("habit", case.events)]


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ("repeats: daily, until: 3 February", "01-31 02-01 02-02 02-03"),
        ("repeats: weekdays, until: 2024-02-06, except: 1 Feb", "01-31 02-02 02-05 02-06"),
        ("repeats: weekly, until: 2024-02-20", "01-31 02-07 02-14"),
        ("repeats: fortnightly, until: 2024-02-28", "01-31 02-14 02-28"),
        ("repeats: monthly", "01-31 02-29 03-31 04-30 05-31"),
        ("again: [2024-03-04 09:00 to 10:00, Friday 09:00]", "01-31 03-04 03-08"),
    ],
)
def test_a_series_falls_on_the_right_days(load, keys, wanted):
    assert days(load(HABIT.format(keys=keys))) == wanted.split()


def test_a_habit_gives_way_only_to_being_somewhere_else(load):
    case = load(
        HABIT.format(keys="repeats: daily, until: 2024-02-01")
        + "  - {time: 2024-01-31 10:00 to 11:00, action: count, place: till}\n"
        + "  - {time: 2024-02-01 12:00 to 13:00, action: queue, place: bank}\n"
    )
    hours = [(e.span.begin.hour, e.span.end.hour) for e in occasions_of("habit", case.events)]
    assert hours == [(9, 17), (9, 12), (13, 17)]
    assert len({event.id for event in case.events}) == len(case.events)


def test_no_occasion_reaches_past_the_interview():
    case = gravel()
    work = [event for event in case.events if event.action == "work" and event.subject == "una"]
    assert work[-1].span.begin.date() == date(2024, 4, 5)


def test_an_id_names_every_occasion():
    ledger = gravel().evidence[0]
    assert len({proof.event for proof in ledger.establishes}) == 3


def test_amounts_add_up_by_unit_and_keep_their_form():
    amounts = map(read_amount, ["$1,200.5", "3 barrels", "$0.75", "1000 barrels"])
    assert list(map(str, totals(amounts))) == ["$1,201.25", "1,003 barrels"]


@pytest.mark.parametrize("text", ["900", "lots", "1,20 pounds", "-5 pounds", "$5 million", "1e9 g"])
def test_an_amount_that_could_be_added_up_wrongly_is_refused(text):
    assert read_amount(text) is None


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("amount: 900 pounds", "amount: plenty", "bad-value", "a figure and its unit"),
        (WAGES, "until: 2024-03-01, subject: una", "missing-key", "Add 'repeats'"),
        (WAGES, f"until: 2024-01-12, {WAGES}", "bad-time", "never comes round"),
        (WAGES, f"until: Lent, {WAGES}", "bad-time", "Cannot read"),
        (WAGES, f"until: 8000-01-01, {WAGES}", "over-limit", "End it sooner"),
        (WAGES, f"again: 2024-03-02 10:00, {WAGES}", "bad-value", "either 'repeats' or 'again'"),
        ("10:00 to 10:30", "10:00 to 2024-01-30 10:30", "bad-time", "lasts until it comes round"),
        ("interview: 2024-04-08 10:00\n", "", "missing-key", "when this habit ends"),
        ("    incriminatory: 95\n", "", "missing-key", "A guilty 'intent' needs"),
        ("subject: son,", "subject: son, intent: I meant it.,", "wrong-kind", "Only a suspect's"),
        ("shows: [subject, place, time]", "shows: intent", "missing-key", "no intent to show"),
        ("fact: warning}]", "fact: warnings}]", "unknown-name", "Did you mean 'warning'"),
        ("witness: true", "witness: true\n    guilty: true", "bad-value", "hides nothing"),
        ("subject: piet,", "subject: piet, incriminatory: 5,", "bad-value", "hides nothing"),
        ("meeting, subject: driver}", "payments, subject: driver}", "bad-value", "only what they"),
        ("meeting, subject: driver}", "meeting}", "missing-key", "the part that they have wrong"),
        ("heard_from: driver", "heard_from: yard", "wrong-kind", "'yard' is under 'places'"),
        ("My son owns Quillon.,", "He does., believes: I do.,", "bad-value", "Nobody lies about"),
    ],
)
def test_a_fault_gets_one_clear_error(refusal, old, new, code, words):
    found = refusal(written((old, new)))
    assert (found.code.value, words in found.message) == (code, True), found


def checked(tmp_path, *changes):
    (tmp_path / "gravel.yml").write_text(written(*changes), encoding="utf-8")
    return review(tmp_path / "gravel.yml")


def test_the_manual_s_case_is_sound_and_won_by_a_contradiction(tmp_path):
    found = checked(tmp_path)
    assert found.diagnostics == ()
    assert any(move.startswith("Compare") for move in found.walkthrough)
    assert checked(tmp_path, *INNOCENT).diagnostics == ()


def test_derived_evidence_proves_an_intent(tmp_path):
    found = checked(tmp_path, (TEXT[TEXT.index("evidence:") :], ""))
    assert found.diagnostics == ()
    assert any("the message" in move for move in found.walkthrough)


def test_the_timeline_draws_a_habit_once_and_an_intent_beside_its_cover():
    interview = start()
    drawn = side_by_side(interview.truth("una"), interview.cover("una"), 400)
    assert sum(line.startswith(("Monday", "Thursday")) for line in drawn) == 2
    lies = [line for line in drawn if " ! " in line and "I knew that the bills" in line]
    assert len(lies) == 3


def test_gaps_count_only_within_the_key_times(tmp_path):
    longer = checked(tmp_path, ("key_times: 2024-04-05 09:00", "key_times: 2024-04-05 08:00"))
    assert [each.code.value for each in longer.diagnostics] == ["gap", "gap"]
    assert "08:00 to 2024-04-05 09:00" in longer.diagnostics[0].message
    unlimited = checked(tmp_path, ("key_times: 2024-04-05 09:00 to 17:00\n", ""))
    assert any("'key_times'" in each.message for each in unlimited.diagnostics)


@pytest.mark.parametrize(
    "change",
    [
        ('          asked: ["Did you tell anyone?"]\n', ""),
        ("no gravel had come.\n", "no gravel had come.\n          heard_from: driver\n"),
        ("{about: quillon, fact: owner}\n  camera", "{about: rules, fact: procedure}\n  camera"),
    ],
)
def test_an_intent_that_nothing_proves_is_unwinnable(tmp_path, change):
    found = [d for d in checked(tmp_path, change).diagnostics if d.code.value == "unwinnable"]
    assert found
    assert all("'shows' its intent" in each.message for each in found)
