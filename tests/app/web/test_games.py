"""A player with several games, and with several tabs."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.web.visitor import DESKTOP, PHONE

ALIBI = "Where were you on August 5th at 4:15 am?"
# As when a move is made before the news from the other tab has come.
DEAF = "BroadcastChannel.prototype.postMessage = () => {};"


def games(visitor):
    return visitor.page.get_by_role("region", name="Your games").get_by_role("listitem")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desk", "phone"])
def test_a_won_game_can_be_reread_after_another_has_begun(visit, device):
    visitor = visit(**device)
    page = visitor.page
    visitor.begin("The Stolen Necklace")
    visitor.question.fill('/start_case{"case": "painting", "all_evidence": true}')
    visitor.question.press("Enter")
    expect(page.get_by_role("heading", name="Peter Sanders")).to_be_visible()
    visitor.ask(ALIBI)
    visitor.button("Charge or release").click()
    visitor.button("Charge Peter Sanders", "dialog").click()
    visitor.button("Take another case").click()
    visitor.begin("The Boathouse Fire")

    visitor.button("Cases").click()
    expect(games(visitor)).to_contain_text(["Boathouse", "Convicted", "Necklace"])
    visitor.audit()
    visitor.button("Transcript game 2").click()
    expect(visitor.log.get_by_text(ALIBI)).to_be_visible()
    expect(visitor.question).to_be_hidden()
    visitor.button("Cases").click()
    visitor.button("Debrief game 2").click()
    expect(page.get_by_role("heading", name="Convicted")).to_be_visible()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(ALIBI)

    visitor.button("Take another case").click()
    visitor.button("Resume game 1").click()
    expect(page.get_by_role("heading", name="The Stolen Necklace")).to_be_visible()
    assert "Barker" in visitor.ask("What is your name?")


def test_a_move_from_a_stale_tab_changes_nothing(visit, server):
    known = {each.sender for each in server.store.conversations()}
    stale = visit()
    stale.page.context.add_init_script(DEAF)
    stale.begin("The Boathouse Fire")
    stale.button("Charge or release").click()
    other = stale.second_tab()
    other.button("Cases").click()
    other.begin("The Stolen Necklace")
    (sender,) = {each.sender for each in server.store.conversations()} - known
    before = server.store.events(sender)

    stale.button("Release everyone", "dialog").click()
    expect(stale.log).to_contain_text("has not counted")
    assert server.store.events(sender) == before
    stale.audit()
    stale.button("Resume this game").click()
    expect(stale.question).to_be_visible()
    assert server.store.slots(sender)["game"]["case"] == "boathouse"


def test_tabs_keep_up_with_each_other(visit):
    first = visit()
    first.begin("The Boathouse Fire", "Dana Kowalski")
    second = first.second_tab()
    second.bring_in("Owen Pike")
    expect(first.page.get_by_role("heading", name="Owen Pike")).to_be_visible()

    first.button("Charge or release").click()
    second.button("Cases").click()
    second.begin("The Stolen Necklace")
    expect(first.button("Resume this game")).to_be_visible()
    expect(first.page.get_by_role("dialog")).to_be_hidden()
    expect(first.question).to_be_hidden()


def test_a_link_opens_its_case_for_a_returning_player(visit, server):
    visitor = visit()
    visitor.begin("The Stolen Painting")
    visitor.page.goto(f"{server.url}/?case=necklace")
    expect(visitor.page.get_by_role("radio", name="The Stolen Necklace")).to_be_checked()
    expect(visitor.button("Back to The Stolen Painting")).to_be_visible()
    visitor.begin()
    expect(visitor.second_tab().question).to_have_attribute("placeholder", re.compile("Barker"))


def test_back_and_forward_move_between_the_screens(visit):
    first = visit()
    first.begin("The Stolen Necklace")
    visitor = first.second_tab()  # which goes straight to the room
    page = visitor.page
    visitor.close_case("Release")
    page.go_back()
    expect(visitor.button("Verdict")).to_be_visible()
    page.go_back()
    expect(visitor.button("Enter the room")).to_be_visible()
    page.reload()
    expect(visitor.button("Enter the room")).to_be_visible()
    page.go_forward()
    expect(visitor.log).to_be_visible()
