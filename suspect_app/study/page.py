"""Serves a study's pages, and takes each step of a participant."""

from __future__ import annotations

import asyncio
import logging
from pathlib import Path
from typing import Any

import msgspec
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, response

from suspect_app.channels.players import STRONG_SESSION, web_sender
from suspect_app.errors import CommandError, Refusal
from suspect_app.gate.gate import gate_of
from suspect_app.settings import Settings
from suspect_app.storage.store import Store
from suspect_app.study.course import Course, Stage
from suspect_app.study.screens import screen
from suspect_app.study.wording import says
from suspect_app.web.page import send_file

logger = logging.getLogger(__name__)


class _Step(msgspec.Struct, forbid_unknown_fields=True):
    session: str | None = None  # the room's; a newcomer has none
    finish: Stage | None = None  # None only looks
    answers: dict[str, Any] = {}


class StudyPage(InputChannel):
    """A channel only so that Rasa mounts it. Without a study it has no routes."""

    def url_prefix(self) -> str:
        return "/study"

    def blueprint(self, _on_new_message: object) -> Blueprint:
        routes = Blueprint("study")
        if Settings.from_environment().study:
            routes.add_route(_page, "/")
            routes.add_route(_step, "/step", methods=["POST"])
        return routes


async def _page(request: Request) -> HTTPResponse:
    if request.path.endswith("/"):  # under which the page's relative addresses would be wrong
        return response.redirect("../study")
    return await send_file(Path(__file__).with_name("page.html"))


async def _step(request: Request) -> HTTPResponse:
    try:
        step = msgspec.json.decode(request.body, type=_Step)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        return _json({"error": f"That is no step of the study: {error}."}, 400)
    if step.finish and not STRONG_SESSION.fullmatch(step.session or ""):
        return _json({"error": "A session is 32 to 128 random letters and digits."}, 400)
    gate = gate_of(request.app)
    try:
        return _json(await asyncio.to_thread(_take, step, gate.store, gate.settings.study or ""))
    except Refusal as refusal:
        return _json({"error": str(refusal)})
    except CommandError as error:
        logger.error("A step of the study was not stored. %s", error)
        return _json({"error": says("not stored")}, 503)


def _take(step: _Step, store: Store, study: str) -> dict[str, Any]:
    course = Course(store, study, web_sender(step.session or "", study))
    match step.finish:
        case Stage.CONSENT:
            course.consent()
        case Stage.BEFORE | Stage.AFTER:
            course.answer(step.finish, step.answers)
        case Stage.INSTRUCTIONS:
            course.enter()
    return screen(course)


def _json(body: object, status: int = 200) -> HTTPResponse:
    headers = {"Cache-Control": "no-store"}
    return response.raw(msgspec.json.encode(body), status, headers, "application/json")
