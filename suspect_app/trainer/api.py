"""What the trainer's page asks of the server. Each handler blocks, and runs in a thread."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import cache
from urllib.parse import quote

import msgspec
from sanic import HTTPResponse, Request, response

from suspect_app.channels.case_choice import offered_cases
from suspect_app.gate.gate import Gate, gate_of
from suspect_app.storage.store import Store
from suspect_app.trainer import desk, downloads, pages
from suspect_app.trainer.board import Board
from suspect_app.trainer.links import class_addresses
from suspect_app.trainer.search import Search

_board_of = cache(Board)


def show_class(request: Request) -> HTTPResponse:
    gate, search = gate_of(request.app), _search(request)
    sheet = _board_of(gate.store).sheet(search)
    seen, listening = request.args.get("at", ""), request.app.state
    host = pages.Host(
        seen=seen,
        addresses=class_addresses(seen, listening.host, listening.port),
        offered={case.id: case.title for case in offered_cases(gate)},
        titles=gate.library.titles(),
        withholds=_withholds(gate),
        study=bool(gate.settings.study),
    )
    revision = f"{sheet.revision} {search} {host}"
    return _unless_seen(request, revision, lambda: pages.class_page(sheet, search, host))


def show_interview(request: Request, name: str) -> HTTPResponse:
    gate = gate_of(request.app)
    ((conversation, number),) = desk.locate(gate.store, [name])
    released = number in gate.store.released(conversation.sender) if _withholds(gate) else None

    def page() -> str:
        return pages.interview_page(desk.interview(gate.store, name), released)

    return _unless_seen(request, f"{name} {conversation.updated} {released}", page)


def class_file(request: Request, kind: str) -> HTTPResponse:
    return _attachment(downloads.of_class(_store(request), _search(request), kind))


def interview_file(request: Request, name: str, kind: str) -> HTTPResponse:
    store = _store(request)
    return _attachment(downloads.of_interview(store, desk.interview(store, name), kind))


def release(request: Request) -> HTTPResponse:
    desk.release(_store(request), msgspec.json.decode(request.body, type=desk.Release))
    return response.empty()


def correct(request: Request, name: str, turn: int) -> HTTPResponse:
    correction = msgspec.json.decode(request.body, type=desk.Correction)
    desk.correct(_store(request), name, turn, correction)
    return response.empty()


def undo(request: Request, name: str, turn: int) -> HTTPResponse:
    desk.correct(_store(request), name, turn, None)
    return response.empty()


ROUTES: tuple[tuple[str, str, Callable[..., HTTPResponse]], ...] = (
    ("GET", "/class", show_class),
    ("GET", "/class/<kind>", class_file),
    ("POST", "/releases", release),
    ("GET", "/interviews/<name>", show_interview),
    ("GET", "/interviews/<name>/files/<kind>", interview_file),
    ("PUT", "/interviews/<name>/turns/<turn:int>", correct),
    ("DELETE", "/interviews/<name>/turns/<turn:int>", undo),
)


def _withholds(gate: Gate) -> bool:
    """A study's participants get no debrief, so there is none to release."""
    return gate.settings.withhold_debrief and not gate.settings.study


def _store(request: Request) -> Store:
    return gate_of(request.app).store


def _search(request: Request) -> Search:
    return Search.typed(*(request.args.get(name, "") for name in ("case", "since", "names")))


def _unless_seen(request: Request, revision: str, page: Callable[[], str]) -> HTTPResponse:
    tag = f'"{hashlib.sha256(revision.encode(errors="replace")).hexdigest()[:32]}"'
    if request.headers.get("If-None-Match", "").endswith(tag):  # a proxy may mark it as weak
        return response.empty(304, {"ETag": tag})
    return response.html(page().encode(errors="replace"), headers={"ETag": tag})


def _attachment(file: downloads.File) -> HTTPResponse:
    disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
    return response.raw(file.content, headers={"Content-Disposition": disposition})
