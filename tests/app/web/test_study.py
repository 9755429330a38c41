"""The example study in a real browser, from consent to the plot."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from suspect_app.cli.main import main
from suspect_app.storage.roster import Roster
from tests.app.conftest import MARKUP
from tests.app.web.visitor import DESKTOP, PHONE
from tests.servers import ROOT, Server

RATINGS = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"]
OWN_SECRET = "delete crypto.getRandomValues;"  # which the other tests fix, for their seeds
_ON_THE_WIRE = """async ([message, subjects]) => {
    const { server } = await import("./room/js/exchange.js");
    return [await server.say(message), ...await Promise.all(subjects.map((s) => server.read(s)))];
}"""


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    text = (ROOT / "suspect_app/study/example.yml").read_text()
    file = folder / "manner.yml"
    file.write_text(text.replace("turns: 25", "turns: 2").replace("18 or over.", MARKUP))
    with Server(folder, "--study", file) as running:
        yield running


def heading(visitor, name):
    expect(visitor.page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def choose(visitor, question, answer):
    group = visitor.page.get_by_role("group", name=question).last
    group.get_by_role("radio", name=answer, exact=True).check()


def enter(visitor):
    visitor.button("I agree").click()
    visitor.page.get_by_label("How old are you?").fill("34")
    choose(visitor, "Have you ever interviewed", "Never")
    choose(visitor, "How good are you", "4")
    visitor.audit()
    visitor.button("Continue").click()
    expect(visitor.page.get_by_text("You have 10 minutes or 2 turns")).to_be_visible()
    visitor.button("Enter the room").click()
    expect(visitor.page.locator("#limit")).to_contain_text("2 turns left")


def finish(visitor, rating, decide="Charge or release"):
    """Gives the participant's code."""
    visitor.button(decide).click()
    visitor.button("Release without charge", "dialog").click()
    choose(visitor, "He was hiding something.", RATINGS[rating - 1])
    choose(visitor, "He seemed guilty to me.", RATINGS[rating - 1])
    choose(visitor, "He answered honestly.", RATINGS[-rating])
    choose(visitor, "How good are you", "7 Very good")
    visitor.audit()
    visitor.button("Finish").click()
    heading(visitor, "Thank you")
    return visitor.page.locator("#code").inner_text()


def play_to_the_limit(visitor):
    """Nothing that the page can send or read tells the condition, or opens another game."""
    visitor.ask("Where were you last night?")
    visitor.page.reload()
    expect(visitor.page.locator("#limit")).to_contain_text("1 turn left")
    for message in ('/start_case{"mode": "honest"}', "play the painting", "/debrief"):
        subjects = ["view", "cases", "games", "debrief"]
        reply, *read = visitor.page.evaluate(_ON_THE_WIRE, [message, subjects])
        assert "you have one interview" in reply["text"]
        hidden = ('"mode"', '"difficulty"', "hostile", "charming", "boathouse", '"report"')
        assert not [word for word in hidden if word in json.dumps(read)]
    visitor.ask("Who were you with?")
    expect(visitor.question).to_be_hidden()
    (reply,) = visitor.page.evaluate(_ON_THE_WIRE, ["Did you do it?", []])
    assert "used all your turns" in reply["text"]
    visitor.audit()


def test_whoever_declines_or_comes_by_another_way_leaves_nothing(study, visit):
    roster = Roster(study.store)
    before = roster.dealt("manner"), study.store.conversations()
    visitor = visit("/study", on=study, **PHONE)
    expect(visitor.page.get_by_text(MARKUP)).to_be_visible()
    visitor.audit()
    visitor.button("No, thank you").click()
    expect(visitor.page.get_by_text("nothing about you has been stored")).to_be_visible()
    assert visitor.page.evaluate("localStorage.length") == 0

    visitor.page.goto(study.url)
    heading(visitor, "Will you take part?")
    assert "runs a study" in study.player().say("Where were you?").text
    assert (roster.dealt("manner"), study.store.conversations()) == before


def test_two_conditions_go_from_consent_to_plot(study, visit, tmp_path, capsys):
    given = {}
    for rating, device in zip((1, 2, 4, 5), (PHONE, DESKTOP) * 2, strict=True):
        visitor = visit("/study", on=study, script=OWN_SECRET, **device)
        enter(visitor)
        if given:
            given[finish(visitor, rating)] = rating
        else:
            play_to_the_limit(visitor)
            given[finish(visitor, rating, "Make your decision")] = rating
    visitor.page.goto(study.url)
    heading(visitor, "Thank you")

    data, plot = ["--data", str(study.data)], tmp_path / "plot.png"
    assert main(["study", "export", *data]) == 0
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    assert {row["player"]: float(row["after_suspicion"]) for row in rows} == given
    assert sorted(row["condition"] for row in rows) == ["charming"] * 2 + ["hostile"] * 2
    assert [row["turns"] for row in rows] == ["2", "0", "0", "0"]

    assert main(["study", "compare", "--plot", str(plot), *data]) == 0
    gap = sum(
        given[row["player"]] * (0.5 if row["condition"] == "hostile" else -0.5) for row in rows
    )
    assert f"hostile - charming {gap:.2f} [" in " ".join(capsys.readouterr().out.split())
    assert plot.read_bytes().startswith(b"\x89PNG")
