"""Several suspects: a transcript and a page of claims for each, and all of them side by side."""

from playwright.sync_api import expect

from tests.app.web.visitor import FIRST_VARIANT


def test_each_has_a_transcript_and_claims_and_all_stand_side_by_side(visit):
    visitor = visit(script=FIRST_VARIANT)
    page, notebook = visitor.page, visitor.page.locator("#notebook")
    visitor.begin("Murder at the Waxworks")
    visitor.ask("Where were you last night at 10:15 pm?")
    visitor.ask("Who won?")
    visitor.ask("Bring in Wilf.")
    expect(page.locator("#news")).to_contain_text("Wilf Rudge sits down")
    for name in ("More questions", "Close", "More questions"):
        visitor.button(name).click()
    page.get_by_label("Hour", exact=True).select_option("10 pm")
    page.get_by_label("Minutes past").select_option(":05")
    assert "sewing room" in visitor.play("Ask about that time")
    expect(visitor.log).to_contain_text("Where were you on September 8 at 10:05 pm?")

    page.reload()
    for part in (visitor.log, notebook):
        expect(part).to_contain_text("sewing room")
        expect(part).not_to_contain_text("parlour")
    visitor.button("Transcript of Isolde").click()
    visitor.button("Claims of Isolde").click()
    for part in (visitor.log, notebook):
        expect(part).to_contain_text("parlour")
        expect(part).not_to_contain_text("sewing room")
    expect(page.get_by_role("heading", name="Wilf Rudge")).to_be_visible()
    expect(visitor.question).to_be_hidden()
    visitor.audit()

    visitor.button("Side by side").click()
    names = ["Time", "Isolde Marchant", "Emeric Vasko", "Wilf Rudge", "Dorcas Tuppen"]
    expect(notebook.get_by_role("columnheader")).to_have_text(names)
    expect(notebook.locator("[scope=row]")).to_have_text(["9:45 pm", "10:05 pm", "10:15 pm"])
    isolde, emeric, wilf, _ = notebook.locator("tr:has([scope=row])").nth(1).locator("td").all()
    expect(isolde).to_contain_text("Still claim 2")
    expect(emeric).to_be_empty()
    expect(wilf).to_contain_text("sewing room")
    visitor.button("Ask: Where were you on September 8 at 9:45 pm?").click()
    expect(page.get_by_role("log", name="Wilf Rudge")).to_contain_text("at 9:45 pm?")

    visitor.close_case("Release everyone")
    visitor.button("Reread the interview").click()
    visitor.button("Transcript of Isolde").click()
    expect(visitor.log).to_contain_text("Who won?")
    expect(visitor.button("Bring in")).to_be_hidden()


def test_the_old_look_older_in_the_lobby_and_in_the_room(visit):
    visitor = visit("/?case=boathouse")
    photos = visitor.page.locator("#lineup .portrait")
    expect(photos).to_have_count(3)
    assert [each.locator(".wrinkles").count() for each in photos.all()] == [0, 0, 1]
    visitor.begin("Margaret Ashdown")
    expect(visitor.page.locator("#scene .wrinkles")).to_be_attached()
