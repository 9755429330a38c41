"""The stock widget, embedded in another site with the snippet that the docs give."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.channels.standins import stand_ins
from tests.app.conftest import MARKUP
from tests.servers import ROOT


@pytest.fixture
def embed(new_page, from_npm, server):
    docs = (ROOT / "docs/channels.md").read_text()
    version = re.search(r"npm pack rasa-webchat@([\d.]+)", docs)[1]
    snippet = re.search(r"```html\n(.*?)```", docs, re.DOTALL)[1]

    def open_site(case):
        site = snippet.replace("http://127.0.0.1:5005", server.url).replace("painting", case)
        stand_ins().files["/site.html"] = f"<!doctype html><body>{site}".encode()
        stand_ins().files["/webchat.js"] = from_npm(
            "rasa-webchat", version, "lib/index.js"
        ).encode()
        page = new_page()
        page.goto(f"{stand_ins().url}/site.html")
        page.locator(".rw-launcher").click()
        return page

    return open_site


def say(page, words):
    field = page.locator(".rw-new-message")
    field.fill(words)
    field.press("Enter")


def test_the_widget_holds_a_conversation_across_a_reload(embed):
    page = embed("necklace")
    replies = page.locator(".rw-response .rw-message-text")
    expect(replies.first).to_contain_text("necklace")
    expect(replies.first).to_contain_text("1. ")
    say(page, "What is your name?")
    expect(replies.nth(1)).to_contain_text("Peter Barker")
    page.reload()
    say(page, "Say that again.")
    expect(replies.nth(2)).to_contain_text("Peter Barker")
    expect(replies).to_have_count(3)


def test_markup_in_a_case_stays_text_in_the_widget(embed, markup_case):
    reply = embed(markup_case).locator(".rw-response .rw-message-text").first
    expect(reply).to_contain_text(MARKUP)
    assert reply.locator("script, img").count() == 0
