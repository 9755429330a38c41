"""A witness in the room."""

from playwright.sync_api import expect


def test_a_witness_is_marked_as_one_and_is_not_offered_for_a_charge(visit):
    visitor = visit()
    expect(visitor.page.get_by_text("2 suspects, 1 witness")).to_be_visible()
    visitor.begin("The Penguin Account")
    visitor.ask("How much did you pay Kittiwake in all?")
    expect(visitor.log).to_contain_text("23,950 pounds")
    visitor.bring_in("Tobit Sprake")
    expect(visitor.page.locator("#mood")).to_contain_text("is a witness")
    visitor.ask("What did you see on Thursday evening?")
    expect(visitor.log).to_contain_text("Jolyon use the scanner")
    visitor.button("Charge or release").click()
    expect(visitor.page.locator("#charges button")).to_have_text(
        ["Charge Dilys Prewitt", "Charge Jolyon Ferraby"]
    )
