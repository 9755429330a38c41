"""Where the trainees can reach the room."""

from __future__ import annotations

import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import psutil


def class_addresses(seen: str, host: str, port: int) -> list[str]:
    """Those that other machines can use, of a server that listens on `host`. There may be none.

    `seen` is where the trainer's browser found the server, which may be a proxy's address.
    """
    with suppress(ValueError):
        if (name := urlsplit(seen).hostname) and not _is_local(name):
            return [seen]
    if host in ("0.0.0.0", "::"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        cards = [card for name, card in psutil.net_if_addrs().items() if name in up]
        hosts = [each.address for card in cards for each in card if each.family == family]
    else:
        hosts = [host]
    shared = [each for each in hosts if not _is_local(each)]
    return [
        f"http://[{each}]:{port}" if ":" in each else f"http://{each}:{port}" for each in shared
    ]


def _is_local(host: str) -> bool:
    """Whether this address means nothing on another machine."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_link_local or address.is_unspecified
