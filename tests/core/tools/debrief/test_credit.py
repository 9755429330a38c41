"""What the debrief gives credit for, and what it tells of the truth."""

import pytest

from suspect_core import Interview
from suspect_core.moves.record import Given, Play
from suspect_core.moves.settings import Settings
from suspect_core.tools.walkthrough import solve
from tests.core.playing import SHIPPED, shipped, whole
from tests.core.tools.debrief.played import RELEASE, THREAT, WHERE, after
from tests.core.tools.debrief.steps import pointed

COLIN = Given(Play.SWITCH, target="colin")
ACCUSED = "I know that you stole the cheese."


def practices(found):
    return pointed(each.remark for each in found.peace)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ((WHERE, "Did you steal the cheese?", RELEASE), "open_mind"),
        ((WHERE, ACCUSED, RELEASE), "guilt_presumed"),
        ((WHERE, THREAT, RELEASE), "guilt_presumed"),
        ((WHERE, Given(Play.CHARGE, target="colin")), "innocent_charged"),
    ],
)
def test_an_open_mind_about_an_innocent(moves, code):
    codes = {"open_mind", "guilt_presumed", "innocent_charged"}
    assert practices(after(COLIN, *moves)).keys() & codes == {code}
    assert not practices(after(*moves)).keys() & codes  # Rita did it


def test_a_witness_is_owed_no_caution():
    moves = Given(Play.SWITCH, target="tobit"), "Tell me about Thursday evening."
    codes = practices(after(*moves, case=whole("penguins")))
    assert "witness_heard" in codes
    assert not any(code.startswith("rights") for code in codes)


def test_closing_an_exit_before_the_item_is_credited():
    case = shipped("waxworks")
    item = next(each for each in Interview(case).case.evidence if each.exit)
    show, terms = (
        Given(Play.PRESENT, target=item.id),
        {"all_evidence": True, "suspect": item.exit.by},
    )
    closed, left = (
        after(item.exit.asked[0], show, case=case, **terms),
        after(show, case=case, **terms),
    )
    assert pointed(closed.exits) == {"exit_closed": (1, 2)}
    assert (left.exits, left.disclosures[0].remark.code) == ((), "exit_open")
    (excuse,) = left.lies
    assert excuse.truth


@pytest.mark.parametrize("name", SHIPPED)
def test_a_trainee_who_asks_nothing_uncovers_nothing(name):
    ending = after(RELEASE, case=shipped(name)).ending
    assert (ending.percent_found, any(each.found for each in ending.secrets)) == (0, False)


@pytest.mark.parametrize(("name", "variant"), [("necklace", None), ("penguins", "clerk")])
def test_the_verdict_and_the_timeline_count_the_same_secrets(name, variant):
    moves = solve(whole(name), Settings(variant=variant)).moves
    for played in (moves[: len(moves) // 2], moves[:-1]):
        found = after(*played, RELEASE, case=whole(name), variant=variant)
        drawn = [h for t in found.timelines for h in t.happenings if h.secret and not h.again]
        assert sorted(h.proved for h in drawn) == sorted(s.found for s in found.ending.secrets)
    assert any(each.proved for each in drawn)


def test_a_made_up_detail_of_an_alibi_is_set_beside_what_really_happened():
    moves = "Where were you on Thursday at 7:30 pm?", "Where did you sit?"
    found = after(*moves, case=whole("penguins"), variant="clerk")
    assert any(lie.turn == 2 for lie in found.lies)
    assert all(lie.truth for lie in found.lies)
