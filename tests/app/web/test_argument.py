"""Making a case in the room."""

import pytest
from playwright.sync_api import expect

from tests.app.conftest import MARKUP
from tests.app.web.test_room import MOST_ROUNDS, check_and_show
from tests.app.web.visitor import DESKTOP, PHONE


def open_form(visitor):
    visitor.button("Charge or release").click()
    visitor.page.get_by_text("Make your case").click()
    return visitor.page.get_by_role("dialog")


def test_a_case_is_made_by_picking_alone(visit):
    visitor = visit()
    visitor.begin("The Stolen Painting")
    form = open_form(visitor)
    expect(form).not_to_contain_text("cutters")
    visitor.button("for money", "dialog").click()
    visitor.button("Keep asking").click()
    for _ in range(MOST_ROUNDS):
        check_and_show(visitor)
        if "has confessed" in visitor.page.locator("#mood").inner_text():
            break

    visitor.button("Charge or release").click()
    expect(form.get_by_role("textbox", name="Why?")).to_have_value("for money")
    visitor.button("the wire cutters", "dialog").click()
    form.get_by_role("checkbox", name="the wire cutters").check()
    form.get_by_role("checkbox", name="the confession").check()
    visitor.audit()
    visitor.button("Charge Peter Sanders", "dialog").click()
    expect(visitor.page.get_by_role("region", name="Your case")).to_contain_text("3 of 3")
    story = visitor.page.get_by_role("region", name="What really happened")
    expect(story).to_contain_text("four months of rent")
    visitor.audit()

    visitor.button("Take another case").click()
    visitor.begin("The Stolen Necklace")
    expect(open_form(visitor).get_by_role("textbox", name="Why?")).to_be_empty()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_typed_case_is_graded_and_stays_text(visit, device):
    visitor = visit(**device)
    visitor.begin("The Stolen Necklace")
    form = open_form(visitor)
    form.get_by_role("textbox", name="How was it done?").fill(MARKUP)
    form.get_by_role("textbox", name="Why?").fill("he owed his bookie")
    visitor.page.keyboard.press("Enter")  # charges nobody
    visitor.audit()
    visitor.button("Charge Peter", "dialog").click()
    grades = visitor.page.get_by_role("region", name="Your case").get_by_role("listitem")
    expect(grades).to_contain_text(["Wrong", "Right", "Not said"])
    visitor.audit()
    visitor.button("Reread the interview").click()
    expect(visitor.log).to_contain_text(MARKUP)


def test_a_bare_charge_gets_no_grades(visit):
    visitor = visit()
    visitor.begin("The Stolen Necklace")
    visitor.close_case("Charge Peter")
    expect(visitor.page.get_by_role("heading", name="Not proven")).to_be_visible()
    expect(visitor.page.get_by_role("region", name="Your case")).to_be_hidden()
