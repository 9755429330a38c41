"""Who may play: a named sender, from a program, the server's own page or a site that it allows."""

import http.client
import json
import uuid
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from suspect_app.server.client import WEBHOOK
from tests.app.channels.standins import PATIENCE, post, stand_ins

OTHER_SITES = ["https://other.example", "http://127.0.0.1:1", "null"]
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def start(server, headers):
    """The status, and whether a case was opened."""
    sender = uuid.uuid4().hex
    body = json.dumps({"sender": sender, "message": "/start_case"}).encode()
    status, _ = post(server.url + WEBHOOK, body, headers)
    return status, bool(server.store.events(sender))


def handshake(server, transport, origin):
    headers = {"Origin": origin, **(UPGRADE if transport == "websocket" else {})}
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as link:
        link.request("GET", f"/socket.io/?EIO=4&transport={transport}", headers=headers)
        return link.getresponse().status


@pytest.mark.parametrize("sender", [{}, {"sender": None}, {"sender": ""}, {"sender": " "}])
def test_a_message_with_no_sender_is_refused(server, sender):
    status, text = post(server.url + WEBHOOK, json.dumps({"message": "Hi", **sender}).encode(), {})
    assert status == 400
    assert "sender" in text


def test_a_program_needs_no_content_type(server):
    assert start(server, {}) == (200, True)


@pytest.mark.parametrize("origin", OTHER_SITES)
def test_a_page_of_another_site_cannot_play(server, origin):
    assert start(server, {"Origin": origin, "Content-Type": "text/plain"}) == (403, False)
    assert handshake(server, "websocket", origin) == 403
    assert handshake(server, "polling", origin) == 403


def test_the_servers_own_page_and_an_allowed_site_can(server):
    for origin in (server.url, stand_ins().url):
        assert start(server, {"Origin": origin}) == (200, True)
        assert handshake(server, "websocket", origin) == 101
        assert handshake(server, "polling", origin) == 200


@pytest.mark.parametrize(
    ("origin", "proxied", "status"),
    [
        ("https://play.example", {"Host": "play.example"}, 200),
        ("https://play.example", {"X-Forwarded-Host": "play.example"}, 200),
        ("https://play.example:8443", {"Host": "play.example", "X-Forwarded-Proto": "https"}, 200),
        ("http://play.example:8080", {"Host": "play.example"}, 403),
        ("https://other.example", {"Host": "play.example", "X-Forwarded-Proto": "https"}, 403),
    ],
)
def test_a_proxy_says_which_site_is_the_servers_own(server, origin, proxied, status):
    assert start(server, {"Origin": origin, **proxied})[0] == status
