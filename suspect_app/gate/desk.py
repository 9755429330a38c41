"""Answers what a player asks about their games, however it was recognised."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from suspect_app.errors import Refusal
from suspect_app.gate.history import Listed, games_of
from suspect_app.gate.mentions import case_named, number_named
from suspect_app.gate.response import Response, evidence_for
from suspect_app.gate.wording import says
from suspect_app.library import Library
from suspect_app.moves import Errand, ListGames, Resume, ShowDebrief, Start
from suspect_app.reports.access import debrief_text
from suspect_app.settings import Settings
from suspect_app.storage.store import Store
from suspect_app.study.wording import says as study_says
from suspect_core import Interview
from suspect_core.moves.move import Act
from suspect_core.moves.reading import Intent
from suspect_core.state.state import StateError

MOST_LISTED = 20

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Resumption:
    number: int
    slots: dict[str, Any]
    response: Response


@dataclass(frozen=True)
class Opening:
    start: Start
    remark: str  # on the game that it sets aside, if any


@dataclass(frozen=True)
class Desk:
    """Serves one request. It blocks on the database, changes nothing, and raises `Refusal`."""

    store: Store
    library: Library
    settings: Settings
    sender: str

    def hear(self, request: Intent, text: str) -> Response | Resumption | Opening:
        if self.settings.study:
            raise Refusal(study_says("one interview"))
        match request:
            case Intent.NEW_CASE:
                return self._new_case(case_named(text, self._titles))
            case Intent.RESUME_GAME:
                return self.run(Resume(self._game_named(text, over=False)))
            case Intent.DEBRIEF:
                return self.run(ShowDebrief(self._game_named(text, over=True)))
        return self.run(ListGames())

    def run(self, errand: Errand) -> Response | Resumption:
        match errand:
            case Resume(number):
                return self._resume(number)
            case ShowDebrief(number):
                return _told(debrief_text(self.store, self.sender, number), private=True)
            case ListGames():
                return self._list()

    @cached_property
    def _titles(self) -> dict[str, str]:
        return self.library.titles()

    @cached_property
    def _games(self) -> list[Listed]:
        return games_of(self.store, self.sender, self._titles)

    def _new_case(self, named: str | None) -> Response | Opening:
        """In mid-game it takes a case's name, so that no stray remark sets the game aside."""
        present = next((game for game in self._games if game.current), None)
        under_way = present if present and present.turns and not present.over else None
        if named is None and under_way:
            return _told(says("which case", cases=self._offer()))
        again = present.case if present and present.case in self._offered() else None
        earlier = self.store.slots(self.sender).get("settings") or {}
        start = Start(
            case=named or again,
            mode=None if self.settings.locked_mode else earlier.get("mode"),
            difficulty=None if self.settings.locked_difficulty else earlier.get("difficulty"),
            label=earlier.get("label"),
        )
        if under_way:
            return Opening(start, says("kept", number=under_way.number, title=under_way.title))
        return Opening(start, self._offer() if not named and len(self._offered()) > 1 else "")

    def _game_named(self, text: str, *, over: bool) -> int | None:
        """Of a case's games, the latest that is over, or is open, as the request needs."""
        case = case_named(text, {game.case: game.title for game in self._games})
        played = [game for game in self._games if game.case == case]
        number = number_named(text)
        if played and (number is None or str(number) in f"{case} {played[0].title}"):
            return max(played, key=lambda game: (game.over == over, game.played)).number
        if number is None and case_named(text, self._titles):
            raise Refusal(says("no such game"))
        return number

    def _resume(self, number: int | None) -> Resumption:
        game = self._last_set_aside() if number is None else self._numbered(number)
        if game.over:
            raise Refusal(says("closed", number=game.number))
        slots = self.store.games(self.sender)[game.number - 1].slots
        try:
            view = Interview.load(slots).view()
        except StateError as error:
            logger.error("A game could not be resumed. %s", error)
            raise Refusal(says("unreadable", number=game.number)) from error
        name = next(each.name for each in view.suspects if each.id == view.suspect)
        text = says("resumed", number=game.number, title=view.title, name=name)
        custom = {"act": Act.SOCIAL.value, "evidence": evidence_for(view.evidence)}
        return Resumption(game.number, slots, Response(text, custom))

    def _last_set_aside(self) -> Listed:
        unfinished = [game for game in self._games if not game.over]
        if not unfinished:
            raise Refusal(says("none open", cases=self._offer()))
        return max(unfinished, key=lambda game: (not game.current, game.played))

    def _numbered(self, number: int) -> Listed:
        if not 1 <= number <= len(self._games):
            raise Refusal(says("no such game"))
        return self._games[number - 1]

    def _list(self) -> Response:
        if not self._games:
            return _told(says("no games", cases=self._offer()))
        lines = [says("games"), *map(_line, self._games[-MOST_LISTED:])]
        if (older := len(self._games) - MOST_LISTED) > 0:
            lines.append(says("older games", count=older))
        return _told("\n".join([*lines, says("games help")]), private=True)

    def _offered(self) -> dict[str, str]:
        return {case: title for case, title in self._titles.items() if self.settings.offers(case)}

    def _offer(self) -> str:
        titles = "; ".join(self._offered().values())
        return says("cases", titles=titles) if titles else says("no cases")


def _line(game: Listed) -> str:
    unfinished = "in play" if game.current else "open"
    standing = (game.outcome or "sealed") if game.over else unfinished
    return says("game", number=game.number, title=game.title, standing=says(standing))


def _told(text: str, *, private: bool = False) -> Response:
    return Response(text, {"act": Act.SOCIAL.value}, private=private)
