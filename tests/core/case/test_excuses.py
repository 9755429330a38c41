"""What he says when evidence breaks a lie: the writer's excuse, or one that fits the scene."""

import pytest

from suspect_core.case.diagnostics import Code
from suspect_core.case.model import Proof, Role
from suspect_core.deception.dossier import Dossier
from suspect_core.deception.planner import first_cover, revise
from suspect_core.tools.check.review import review

CASE = """\
version: 1
suspects:
  ada:
    name: Ada Finch
    guilty: true
    home: lodge
    {more}
people:
  ben: Ben Hale
places:
  lodge: {{name: the lodge, type: house}}
  scene: {scene}
things:
  ring: the ring
  hat: a hat
events:
  - {{time: {year}-05-01 12:00 to 23:00, action: wear, theme: hat, place: lodge}}
  - {{id: theft, time: 23:00 to 23:15, action: steal, theme: ring, place: scene, incriminatory: 95}}
  - {{id: sale, time: 23:15 to 23:45, action: sell, theme: ring, agent: ben, place: scene,
     incriminatory: 60}}
  - {{id: plot, time: {year}-05-02 00:00 to 12:00, action: plan, place: lodge, incriminatory: 50}}
"""
SEEN = (Role.SUBJECT, Role.PLACE, Role.TIME)
WRITTEN = """excuses:
      - {event: theft, action: look for, theme: hat, reason: it was raining, details: It was wet.}
      - {event: sale, theme: hat}"""


def text(more="", scene="the kitchen", year=1926):
    return CASE.format(more=more, scene=scene, year=year)


def retreats(case, key, roles):
    dossier = Dossier(case, case.suspects[0])
    covers = (revise(dossier, first_cover(dossier, n), [Proof(key, roles)], n) for n in range(12))
    return [lie.event for cover in covers for lie in cover.lies if lie.excuses == key]


def test_placed_at_the_scene_he_gives_the_writers_excuse(load):
    told = {
        (e.action, e.themes, e.reasons, e.details, e.place)
        for e in retreats(load(text(WRITTEN)), "theft", SEEN)
    }
    assert told == {("look for", ("hat",), ("it was raining",), "It was wet.", "scene")}


def test_an_excuse_without_an_action_waits_until_the_deed_is_proved(load):
    case = load(text(WRITTEN))
    assert "sell" not in {event.action for event in retreats(case, "sale", SEEN)}
    proved = retreats(case, "sale", (*SEEN, Role.ACTION, Role.AGENT))
    assert {(e.action, e.themes, e.agents) for e in proved} == {("sell", ("hat",), ("ben",))}


def test_an_excuse_that_leaves_out_what_is_proved_is_not_given(load):
    told = retreats(load(text(WRITTEN)), "theft", (*SEEN, Role.THEME))
    assert {event.themes for event in told} == {("ring",)}


@pytest.mark.parametrize(
    ("scene", "deeds"),
    [("the kitchen", {"fetch", "warm"}), ("the shop", {"look at"}), ("the river", {"watch"})],
)
def test_his_own_excuse_fits_the_place_and_the_hour(load, scene, deeds):
    assert {event.action for event in retreats(load(text(scene=scene)), "theft", SEEN)} == deeds


@pytest.mark.parametrize(("year", "watches"), [(1926, False), (1996, True)])
def test_his_pastimes_belong_to_the_period(load, year, watches):
    case = load(text(year=year))
    dossier = Dossier(case, case.suspects[0])
    lies = (lie for seed in range(30) for lie in first_cover(dossier, seed).lies)
    assert any("prop:television" in lie.event.themes for lie in lies) is watches


@pytest.mark.parametrize(
    ("excuse", "code"),
    [("{event: theft}", Code.MISSING_KEY), ("{event: thef, action: sit}", Code.UNKNOWN_NAME)],
)
def test_an_unreadable_excuse_is_refused(refusal, excuse, code):
    found = refusal(text(f"excuses: [{excuse}]"))
    assert (found.code, found.line) == (code, 7)


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ("excuses: [{event: event-1, action: sit}]", Code.UNUSED),
        ("excuses: [{event: theft, action: sitting}]", Code.UNKNOWN_WORD),
        ("excuses: [{event: theft, action: rob}]", Code.LEAK),
        ("excuses: [{event: theft, action: sit, details: I stole the ring.}]", Code.LEAK),
        ("persona: {entrance: I stole the ring.}", Code.LEAK),
        ("persona: {phrases: [No doubt]}", Code.TALK_STATES_FACT),
    ],
)
def test_check_names_the_line_of_a_faulty_excuse_or_habit(tmp_path, more, code):
    path = tmp_path / "case.yml"
    path.write_text(text(more), encoding="utf-8")
    assert [found.code for found in review(path).diagnostics if found.line == 7] == [code]
