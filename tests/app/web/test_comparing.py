"""Picking two entries in the room."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.web.visitor import DESKTOP, FIRST_VARIANT, PHONE

WHERE = "Where were you last night at 10:15 pm?"


def pick(visitor, name, within="#notebook"):
    return visitor.button(re.compile(f"^Compare {name}"), within)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_two_claims_are_picked_and_the_alibi_breaks(visit, device):
    visitor = visit(script=FIRST_VARIANT, **device)
    visitor.begin("Murder at the Waxworks")
    for words in (WHERE, "Who won?", "Bring in Emeric.", WHERE, "Who won?"):
        visitor.ask(words)
    visitor.open_tab("Notebook")
    visitor.button("Side by side").click()
    notice = visitor.page.locator("#notebook").get_by_role("status")
    pick(visitor, "claim 1").click()
    pick(visitor, "claim 1").click()
    expect(notice).to_be_empty()
    pick(visitor, "claim 3").click()
    visitor.button("Cancel").click()
    expect(notice).to_be_empty()

    pick(visitor, "claim 2").click()
    expect(pick(visitor, "claim 2")).to_have_attribute("aria-pressed", "true")
    expect(notice).to_contain_text("Emeric won")
    visitor.audit()
    with visitor.turn():
        pick(visitor, "claim 4").click()
    expect(visitor.log).to_contain_text("Compare claim 2 and claim 4")
    expect(visitor.replies.last).to_contain_text("Story changed")

    visitor.open_tab("Notebook")
    expect(visitor.page.locator("#notebook s")).to_have_count(2)
    expect(visitor.page.locator("#notebook")).to_contain_text("9 checks left")
    expect(notice).to_be_empty()
    visitor.audit()
    if device is DESKTOP:
        visitor.close_case("Charge Emeric Vasko")
        debrief = visitor.page.frame_locator("iframe").locator("#detecting")
        expect(debrief).to_contain_text("could not both be true")


def test_a_claim_is_set_against_an_item_by_keyboard(visit):
    visitor = visit()
    visitor.begin("The Stolen Painting")
    visitor.ask("Where were you on August 5th at 4:15 am?")
    visitor.play(re.compile("^Check claim"), "#notebook")
    visitor.tab_to(pick(visitor, "claim 1"))
    visitor.page.keyboard.press("Enter")
    visitor.open_tab("Evidence")
    expect(visitor.page.locator("#evidence").get_by_role("status")).to_contain_text("claim 1")
    visitor.tab_to(pick(visitor, "", "#evidence"))
    with visitor.turn():
        visitor.page.keyboard.press("Enter")
    expect(visitor.replies.last).to_contain_text("Story changed")
