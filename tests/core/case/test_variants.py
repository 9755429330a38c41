"""Several truths in one file."""

from collections import Counter
from datetime import datetime
from pathlib import Path

import pytest

from suspect_core import Interview, load_case
from suspect_core.case.diagnostics import Code
from suspect_core.state.variants import each_variant
from suspect_core.tools.check.review import review
from tests.core.playing import SHIPPED, reloaded, shipped

FILE = Path(__file__).parent / "marrow.yml"
MARROW = FILE.read_text(encoding="utf-8")
NAMES = ["edith", "sam", "nobody"]


def variant(name):
    return Interview(load_case(FILE), variant=name).case


def event(case, key):
    return next((each for each in case.events if each.id == key), None)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("name", "guilty", "means"),
    [("edith", ["edith"], ("weedkiller",)), ("sam", ["sam"], ("salt",)), ("nobody", [], ())],
)
def test_a_variant_changes_only_the_keys_that_it_gives(name, guilty, means):
    case = variant(name)
    crime = event(case, "poisoning")
    assert [each.id for each in case.suspects if each.guilty] == guilty
    assert (crime.action, crime.themes, crime.manners) == ("poison", ("marrow",), means)
    assert [each.home for each in case.suspects] == ["bungalow", "flat"]


def test_what_is_left_out_takes_its_confession_and_moves_no_time():
    case = variant("sam")
    assert event(case, "scrumping") is None
    assert case.suspects[1].confessions == ()
    assert [item.id for item in case.evidence] == ["prints", "bag"]
    assert event(case, "night").span.begin == datetime(2024, 9, 7, 21, 30)


def test_a_fact_and_a_list_of_proofs_are_replaced_whole():
    case = variant("sam")
    assert case.entities["edith"].facts["debts"].cover is None
    assert [proof.event for proof in case.evidence[0].establishes] == ["poisoning"]
    assert variant("nobody").entities["edith"].facts["debts"].cover == "I have no debts."


def test_the_first_seeds_follow_the_file_and_every_later_run_has_each_variant():
    case = load_case(FILE)
    picked = [Interview(case, seed=seed).case.variant for seed in range(-6, 30)]
    assert picked[6:9] == NAMES
    assert Counter(picked) == dict.fromkeys(NAMES, 12)
    assert len(set(picked[::3])) == 3


def test_a_pin_holds_whatever_the_seed_and_must_exist():
    case = load_case(FILE)
    assert {Interview(case, seed=n, variant="Sam").case.variant for n in range(3)} == {"sam"}
    with pytest.raises(ValueError, match="edith, sam, nobody"):
        Interview(case, variant="vicar")


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("name", [None, *SHIPPED])
def test_all_variants_look_alike_at_the_start(name, difficulty):
    case = shipped(name) if name else load_case(FILE)
    games = [Interview(case, difficulty=difficulty, variant=v.variant) for v in each_variant(case)]
    assert len({(game.opening.text, game.view()) for game in games}) == 1


def test_derived_evidence_gives_no_tip_that_would_tell_variants_apart(load):
    text = MARROW[: MARROW.index("evidence:")] + (
        "variants:\n  nobody: {solution: Nobody did.}\n  edith:\n    without: knitting\n"
        "    events: {id: poisoning, subject: edith, incriminatory: 95}\n"
    )
    assert len({Interview(load(text), variant=v).opening.text for v in ("edith", "nobody")}) == 1


def test_a_stored_game_keeps_its_variant_and_no_other():
    interview = Interview(load_case(FILE), seed=1)
    opening = interview.opening.text
    interview.hint()
    again = reloaded(interview)
    assert (again.case.variant, again.case.others, again.opening.text) == ("sam", (), opening)
    assert again.charge("edith").record.ending.outcome == "wrongly_charged"


@pytest.mark.parametrize(
    ("added", "code", "words"),
    [
        ("    briefing: Another.", Code.VARIANT_SHOWS, "shared part"),
        ("    suspects: {sam: {persona: nervous}}", Code.VARIANT_SHOWS, "'persona'"),
        ("    suspects: {vicar: {guilty: true}}", Code.UNKNOWN_NAME, "edith, sam"),
        ("    without: kniting", Code.UNKNOWN_NAME, "Did you mean 'knitting'?"),
        ("    evidence: {print: {held: false}}", Code.MISSING_KEY, "'nobody': Add 'text'"),
        ("    evidence: {prints: {text: Other.}}", Code.VARIANT_SHOWS, "held from the start"),
        ("    events: {id: poisoning, place: flat}", Code.VARIANT_SHOWS, "place of 'poisoning'"),
        ("    events: {id: night, place: flta}", Code.UNKNOWN_NAME, "In the variant 'nobody'"),
        (
            "    events: {time: 19:00, subject: sam, action: eat, place: flat}",
            Code.BAD_TIME,
            "has no date",
        ),
    ],
)
def test_a_fault_in_a_variant_is_told_on_its_line(refusal, added, code, words):
    found = refusal(MARROW + added)
    assert (found.code, found.line) == (code, MARROW.count("\n") + 1)
    assert words in found.message


def test_a_shared_fault_is_told_once_and_names_no_variant(refusal):
    found = refusal(MARROW.replace("action: read, place: bungalow", "action: read, place: hut"))
    assert found.line == line_of(MARROW, "action: read")
    assert "variant" not in found.message


def test_check_wins_each_variant_and_allows_what_only_one_uses():
    result = review(FILE)
    assert result.diagnostics == ()
    assert list(result.walkthroughs) == NAMES
    for name, moves in result.walkthroughs.items():
        interview = Interview(result.case, variant=name)
        assert [interview.say(move) for move in moves][-1].record.ending.won


def test_check_names_the_variant_that_cannot_be_won(tmp_path):
    text = MARROW.replace(
        "[subject, action, theme, manner]}\n    solution", "manner}\n    solution"
    )
    (tmp_path / "case.yml").write_text(text)
    result = review(tmp_path / "case.yml")
    (found,) = result.diagnostics
    assert (found.code, found.line) == (Code.UNWINNABLE, line_of(text, "subject: sam, manner"))
    assert found.message.startswith("In the variant 'sam': ")
    assert [name for name, moves in result.walkthroughs.items() if moves] == ["edith", "nobody"]


def test_hints_do_not_run_out_sooner_when_nobody_is_guilty():
    hints = {name: Interview(load_case(FILE), variant=name).hint().text for name in NAMES}
    assert all("Try:" in text for text in hints.values()), hints
