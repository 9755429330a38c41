"""Picking, typing and sending a move, and waiting for its reply."""

import re

from playwright.sync_api import expect

from tests.app.web.visitor import PHONE

ALIBI = "Where were you on August 5th at 4:15 am?"
SIZES = [(320, 568), (390, 844), (568, 320), (844, 390)]

# While `held` is a list, moves wait in it. While `down`, no new connection is answered.
SWITCHBOARD = """
window.held = null;
window.moves = 0;
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.wire = this; }
  send(packet) {
    if (window.down) return this.close();
    if (!packet.includes("user_uttered")) return super.send(packet);
    moves += 1;
    if (held) held.push(() => super.send(packet));
    else super.send(packet);
    if (window.cut) this.onmessage = ({data}) => data.includes("bot_uttered") && this.close();
  }
};"""
RELEASE = "() => { for (const send of held) send(); held = null; }"


def test_the_title_and_the_suggestions_show_whole_on_every_phone(visit):
    visitor = visit("/?case=waxworks", **PHONE)
    visitor.begin()
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        offered = visitor.page.locator("#prompts").get_by_role("button")
        assert offered.count() > 1
        for part in (*offered.all(), visitor.page.locator("#case-title"), visitor.question):
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate("part => part.scrollWidth <= part.clientWidth")
        assert visitor.page.locator("#transcript").bounding_box()["height"] > height / 3


def test_no_question_is_suggested_twice_and_a_claim_can_be_checked_again(visit):
    visitor = visit()
    visitor.begin()
    suggested, asked = visitor.page.locator("#suggestions button"), []
    for _ in range(4):
        asked.append(suggested.last.inner_text())
        visitor.play(asked[-1], "#prompts")
        assert not {*asked} & {*suggested.all_inner_texts()}

    visitor.button("Cases").click()
    visitor.begin()
    visitor.ask(ALIBI)
    for name in ("Check claim 1", "Check again claim 1"):
        assert "something turns up" in visitor.play(name)


def test_a_double_click_takes_one_turn(visit):
    visitor = visit(script=SWITCHBOARD)
    page = visitor.page
    visitor.begin()
    before = page.evaluate("moves")
    # The reply comes between the two clicks.
    visitor.play("Hint")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    # Or it comes after both.
    page.evaluate("held = []")
    with visitor.turn():
        visitor.button("Hint").press("Enter")
        visitor.button("Hint").press("Enter")
        page.evaluate(RELEASE)
    visitor.ask("What is your name?")
    assert page.evaluate("moves") == before + 3


def test_he_is_seen_and_heard_to_think_only_when_the_reply_is_slow(visit):
    visitor = visit(script=SWITCHBOARD)
    page, sign = visitor.page, visitor.page.locator("#thinking")
    visitor.begin()
    page.clock.install(time=0)
    page.clock.pause_at(10)
    visitor.question.fill("What is your name?")
    visitor.question.press("Enter")
    expect(visitor.replies.last).to_have_class("line suspect")
    page.clock.run_for(2000)
    expect(sign).to_be_hidden()

    page.evaluate("held = []")
    visitor.question.fill(ALIBI)
    visitor.question.press("Enter")
    expect(page.locator("#echo")).to_have_text(ALIBI)
    page.clock.run_for(400)
    expect(sign).to_be_hidden()
    page.clock.run_for(400)
    expect(sign).to_be_in_viewport()
    expect(page.get_by_role("status").filter(has_text="Peter Sanders is thinking")).to_have_count(1)

    page.clock.resume()
    visitor.audit()
    with visitor.turn():
        page.evaluate(RELEASE)
    expect(sign).to_be_hidden()
    expect(page.locator("#news")).to_be_empty()
    expect(page.get_by_text(ALIBI)).to_have_count(1)


def test_unsent_words_outlast_a_reload_and_stay_with_their_game(visit):
    visitor = visit()
    visitor.begin("The Stolen Painting")
    visitor.question.fill("Where were")
    visitor.page.reload()
    expect(visitor.question).to_have_value("Where were")
    visitor.button("Cases").click()
    visitor.begin("The Stolen Necklace")
    expect(visitor.question).to_be_empty()
    visitor.button("Cases").click()
    visitor.button("Resume game 1").click()
    expect(visitor.question).to_have_value("Where were")


def test_a_question_looks_sent_only_if_it_has_counted(visit):
    visitor = visit(script=SWITCHBOARD)
    page, sent = visitor.page, visitor.page.locator(".line.player:visible")
    visitor.begin()
    page.evaluate("down = true; wire.close()")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert "did not get through" in visitor.ask(ALIBI)
    expect(sent).to_have_count(0)
    expect(visitor.question).to_have_value(ALIBI)

    # Now the question arrives, and the line breaks before its reply.
    page.evaluate("down = false; cut = true")
    expect(page.locator("#trouble")).to_be_empty()
    visitor.question.press("Enter")
    expect(visitor.replies.last).to_have_text(re.compile("home"))
    expect(sent).to_have_count(1)
    expect(visitor.question).to_be_empty()
