"""The links that a trainer is given. The network cards are made up, and nothing is contacted."""

import os
import socket
from types import SimpleNamespace

import pytest

from suspect_app.errors import CommandError
from suspect_app.settings import TRAINER_TOKEN
from suspect_app.trainer import key, links

HERE = "http://127.0.0.1:5005"
CARDS = {"lo": ["127.0.0.1", "::1"], "wifi": ["192.0.2.7", "fe80::1", "2001:db8::7"]}
UNPLUGGED = {"cable": ["192.0.2.8"]}


def card(address):
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return SimpleNamespace(address=address, family=family)


@pytest.mark.parametrize(
    ("seen", "host", "expected"),
    [
        (HERE, "127.0.0.1", []),
        ("http://localhost:5005", "localhost", []),
        (HERE, "0.0.0.0", ["http://192.0.2.7:5005"]),
        ("http://[::1]:5005", "::", ["http://[2001:db8::7]:5005"]),
        ("https://class.example.org", "127.0.0.1", ["https://class.example.org"]),
        ("http://[", "192.0.2.7", ["http://192.0.2.7:5005"]),
    ],
)
def test_the_class_gets_an_address_that_works_on_another_machine(monkeypatch, seen, host, expected):
    every = {name: list(map(card, found)) for name, found in (CARDS | UNPLUGGED).items()}
    states = {name: SimpleNamespace(isup=name in CARDS) for name in every}
    monkeypatch.setattr(links.psutil, "net_if_addrs", lambda: every)
    monkeypatch.setattr(links.psutil, "net_if_stats", lambda: states)
    assert links.class_addresses(seen, host, 5005) == expected


def test_each_start_has_a_token_of_its_own_in_the_links_fragment(monkeypatch):
    tokens = set()
    for _ in range(2):
        monkeypatch.setenv(TRAINER_TOKEN, "")
        assert key.issue() == f"/trainer/#token={os.environ[TRAINER_TOKEN]}"
        tokens.add(key.chosen_token())
    assert len(tokens) == 2


def test_a_token_that_the_host_chose_is_kept_and_not_printed(monkeypatch):
    monkeypatch.setenv(TRAINER_TOKEN, "correct-horse-battery\n")
    assert "horse" not in key.issue()
    assert key.chosen_token() == "correct-horse-battery"


@pytest.mark.parametrize("token", ["hunter2", "correct horse battery", "café-au-lait-sans-sucre"])
def test_a_weak_or_unsendable_token_is_refused_without_being_shown(monkeypatch, token):
    monkeypatch.setenv(TRAINER_TOKEN, token)
    with pytest.raises(CommandError, match="16 to 200") as raised:
        key.issue()
    assert token not in str(raised.value)
