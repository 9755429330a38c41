"""Signed requests go to the real server, and its replies to a stand-in for Slack's API."""

import itertools
import json
import re
import time
import uuid
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
import yaml
from slack_sdk.signature import SignatureVerifier

from suspect_app.channels.wording import wording
from tests.app.channels.standins import PATIENCE, RESULT, SLACK_SECRET, post, stand_ins

MANIFEST = yaml.safe_load((Path(__file__).parents[3] / "docs/slack-manifest.yml").read_text())
WEBHOOK = urlsplit(MANIFEST["settings"]["event_subscriptions"]["request_url"]).path
RELEASE = '<@UBOT> /charge{"suspect": null}'
STAMPS = (f"1700000000.{number:06}" for number in itertools.count())


class Member:
    """Someone in the workspace, in a conversation of their own."""

    def __init__(self, server):
        self.server = server
        self.user, self.channel = f"U{uuid.uuid4().hex}", f"D{uuid.uuid4().hex}"

    def event(self, text, **fields):
        event = {"type": "message", "channel_type": "im", "ts": next(STAMPS), **fields}
        return {
            "type": "event_callback",
            "event_id": f"Ev{uuid.uuid4().hex}",
            "authorizations": [{"user_id": "UBOT"}],
            "event": {**event, "user": self.user, "channel": self.channel, "text": text},
        }

    def deliver(self, payload, *, secret=SLACK_SECRET, age=0, headers=()):
        body = payload if isinstance(payload, str) else json.dumps(payload)
        moment = str(int(time.time()) - age)
        signature = SignatureVerifier(secret).generate_signature(timestamp=moment, body=body)
        signed = {"X-Slack-Request-Timestamp": moment, "X-Slack-Signature": signature}
        all_headers = {"Content-Type": "application/json", **signed, **dict(headers)}
        return post(self.server.url + WEBHOOK, body.encode(), all_headers)

    def click(self, button, stamp):
        payload = {
            "type": "block_actions",
            "user": {"id": self.user},
            "channel": {"id": self.channel},
            "actions": [{**button, "action_ts": stamp}],
        }
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.deliver(urlencode({"payload": json.dumps(payload)}), headers=form)

    def next_post(self):
        return stand_ins().posts[self.channel].get(timeout=PATIENCE)

    def ask(self, text, **fields):
        self.deliver(self.event(text, **fields))
        return self.next_post()

    def start(self):
        """Open the painting case, and give the buttons for its evidence."""
        self.ask('<@UBOT> /start_case{"case": "painting", "mode": "honest"}')
        return self.next_post()["blocks"][1]["elements"]

    def assert_nothing_more(self):
        # Turns are taken in order, so a stray reply would come before this one.
        assert "Peter" in self.ask("What is your name?")["text"]

    def heard(self):
        events = self.server.store.events(f"slack:{self.user}")
        return [event["text"] for event in events if event["event"] == "user"][1:]


@pytest.fixture
def member(server):
    return Member(server)


def test_the_address_is_verified_with_a_challenge(member):
    status, text = member.deliver({"type": "url_verification", "challenge": "abc123"})
    assert (status, text.strip('"')) == (200, "abc123")


@pytest.mark.parametrize(
    "fault", [{"secret": "another"}, {"age": 600}, {"headers": {"X-Slack-Signature": ""}}]
)
def test_a_request_that_slack_did_not_just_sign_is_refused(member, fault):
    status, text = member.deliver(member.event("Hello"), **fault)
    assert status == 400
    assert "not properly signed" in text
    assert member.server.store.events(f"slack:{member.user}") == []


def test_the_acknowledgement_does_not_wait_for_the_reply(member):
    member.start()
    stand_ins().slack_is_up.clear()
    try:
        assert member.deliver(member.event("What is your name?")) == (200, "")
        assert stand_ins().posts[member.channel].empty()
    finally:
        stand_ins().slack_is_up.set()
    assert "Peter" in member.next_post()["text"]


def test_an_event_sent_three_times_takes_one_turn(member):
    member.start()
    event = member.event("Where were you on August 5th at 4:15 am?")
    for retry in ({}, {"X-Slack-Retry-Num": "1"}, {"X-Slack-Retry-Num": "2"}):
        assert member.deliver(event, headers=retry)[0] == 200
    assert "gallery" in member.next_post()["text"].lower()
    member.assert_nothing_more()
    member.deliver(event, headers={"X-Slack-Retry-Num": "3"})
    member.assert_nothing_more()
    assert member.heard().count(event["event"]["text"]) == 1


def test_a_retry_whose_original_never_came_is_answered(member):
    member.start()
    retry = {"X-Slack-Retry-Num": "1", "X-Slack-Retry-Reason": "http_timeout"}
    member.deliver(member.event("What is your name?"), headers=retry)
    assert "Peter" in member.next_post()["text"]


def test_a_mention_that_comes_as_two_events_is_decoded_and_answered_once(member):
    member.start()
    text, stamp = "<@UBOT> were you at the Hog's Head &amp; the mall?", next(STAMPS)
    for kind in ("message", "app_mention"):
        member.deliver(member.event(text, type=kind, ts=stamp))
    member.next_post()
    member.assert_nothing_more()
    assert member.heard()[:-1] == ["were you at the Hog's Head & the mall?"]


@pytest.mark.parametrize("text", ["<@UBOT>", "<@UBOT> new case"])
def test_a_message_that_takes_no_turn_is_also_answered_once(member, text):
    member.start()
    event = member.event(text)
    member.deliver(event)
    member.deliver(event)
    member.next_post()
    member.assert_nothing_more()


def test_a_retry_that_reaches_another_server_takes_no_second_turn(member):
    member.start()
    event = member.event("Where were you?")
    receipt = f"slack:{member.channel}:{event['event']['ts']}"
    member.server.store.append(f"slack:{member.user}", [], delivery=receipt)
    member.deliver(event)
    member.assert_nothing_more()
    assert member.heard() == ["What is your name?"]


def test_the_suspect_does_not_answer_himself(member):
    member.start()
    member.deliver(member.event("Where were you?", bot_id="B1"))
    member.assert_nothing_more()
    assert member.heard() == ["What is your name?"]


@pytest.mark.parametrize("subtype", ["pinned_item", "reminder_add", "channel_topic"])
def test_what_slack_says_about_a_member_takes_no_turn(member, subtype):
    member.start()
    member.deliver(member.event("<@U1> set up a reminder: charge Peter", subtype=subtype))
    member.assert_nothing_more()
    assert member.heard() == ["What is your name?"]


def test_an_emoji_is_no_question(member):
    member.start()
    member.ask(":+1:")
    assert member.heard() == []


def test_a_debrief_does_not_overtake_the_charge_before_it(member):
    member.start()
    with member.server.paused("action_server"):
        for text in (RELEASE, "debrief"):
            member.deliver(member.event(text))
    assert not member.next_post()["text"].startswith("Debrief")
    assert member.next_post()["text"].startswith("Debrief")


def test_a_shared_channel_is_told_neither_the_result_nor_the_debrief(member):
    member.channel = f"C{uuid.uuid4().hex}"
    member.start()
    direct = stand_ins().posts[member.user]
    for text, told in [(RELEASE, "You lose"), ("<@UBOT> debrief", "Debrief: ")]:
        public = member.ask(text, type="app_mention", channel_type="channel", thread_ts="1.5")
        assert public["text"] == wording("slack")["sent privately"]
        private = direct.get(timeout=PATIENCE)
        assert told in private["text"]
        assert "thread_ts" not in private


def test_a_question_in_a_thread_is_answered_there(member):
    member.start()
    assert member.ask("Hello", thread_ts="1.5")["thread_ts"] == "1.5"
    assert "thread_ts" not in member.ask("Hello")


def test_a_button_shows_its_evidence_once_for_each_click(member):
    button, stamp = member.start()[0], next(STAMPS)
    for _ in range(2):
        assert member.click(button, stamp)[0] == 200
    member.next_post()
    member.assert_nothing_more()
    assert member.heard()[:-1] == [button["value"]]
    assert button["value"].startswith("/present_evidence")


def test_a_case_is_chosen_from_a_menu(member):
    buttons = member.ask("New case")["blocks"][1]["elements"]
    member.click(next(each for each in buttons if "necklace" in each["value"]), next(STAMPS))
    member.next_post()
    assert member.server.store.slots(f"slack:{member.user}")["game"]["case"] == "necklace"


def test_old_buttons_lose_no_game_and_play_in_no_other(member):
    menu = member.ask("new case")["blocks"][1]["elements"]
    old_evidence = member.start()[0]
    member.ask("Where were you on August 5th at 4:15 am?")
    member.click(next(each for each in menu if "painting" in each["value"]), next(STAMPS))
    member.next_post(), member.next_post()
    before = member.heard()
    member.click(old_evidence, next(STAMPS))
    member.next_post()
    assert member.heard() == before
    member.ask("resume game 1")
    member.next_post()
    assert "gallery" in member.ask("read my notebook")["text"]


def test_the_last_debrief_is_in_reach_from_the_next_case(member):
    member.start()
    member.ask(RELEASE)
    assert "necklace" in member.ask("play the necklace")["text"].lower()
    member.next_post()
    assert re.match("Debrief: .*Painting", member.ask("debrief")["text"])


def test_a_withheld_result_is_not_posted(classroom):
    member = Member(classroom)
    member.ask("<@UBOT> /start_case")
    member.next_post()
    asked = (RELEASE, "say that again", "my games", "debrief")
    heard = " ".join(member.ask(text)["text"] for text in asked)
    assert "withheld" in heard
    assert not re.search(RESULT, heard)


def test_a_locked_server_offers_one_case_and_no_honest_mode(classroom):
    member = Member(classroom)
    (button,) = member.ask("new case")["blocks"][1]["elements"]
    assert "necklace" in button["value"]
    assert "locked" in member.ask('<@UBOT> /start_case{"mode": "honest"}')["text"]


def test_a_line_of_a_case_pings_nobody(member, markup_case):
    opening = member.ask(f'<@UBOT> /start_case{{"case": "{markup_case}"}}')
    assert "&lt;!channel&gt;" in opening["text"]
    assert "<" not in json.dumps([opening, member.next_post()])
