"""A participant's way through a study. Where they stand follows from what is stored."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from suspect_app.errors import Refusal
from suspect_app.moves import Charge, Move, Play
from suspect_app.nlu.message import CLOCK
from suspect_app.storage.database import StorageError
from suspect_app.storage.roster import Participant, Roster
from suspect_app.storage.store import Store
from suspect_app.study.answers import accepted
from suspect_app.study.assignment import condition_at, interview_at
from suspect_app.study.model import Study
from suspect_app.study.registry import stored_study
from suspect_app.study.wording import says


class Stage(str, Enum):
    CONSENT = "consent"
    BEFORE = "before"
    INSTRUCTIONS = "instructions"
    INTERVIEW = "interview"
    AFTER = "after"
    DONE = "done"


@dataclass(frozen=True)
class Allowance:
    """What is left of the limit. None is no limit of that kind."""

    turns: int | None
    seconds: float | None


def stage_of(study: Study, who: Participant | None, game: Mapping[str, Any] | None) -> Stage:
    """`game` is the slot of that name."""
    if who is None:
        return Stage.CONSENT
    if game is None:
        return Stage.BEFORE if study.before and who.before is None else Stage.INSTRUCTIONS
    if game["outcome"] is None:
        return Stage.INTERVIEW
    return Stage.AFTER if study.after and who.after is None else Stage.DONE


class Course:
    """Serves one request, and blocks on the database. A step out of turn changes nothing."""

    def __init__(self, store: Store, study: str, sender: str) -> None:
        self._store, self._roster, self.sender = store, Roster(store), sender
        self.study = stored_study(self._roster, study)

    @cached_property
    def _game(self) -> Mapping[str, Any] | None:
        return self._store.slots(self.sender).get("game")

    def stage(self) -> Stage:
        return stage_of(self.study, self._roster.participant(self.sender), self._game)

    def consent(self) -> None:
        study = self.study
        self._roster.enrol(self.sender, study.id, lambda place: condition_at(study, place).id)

    def answer(self, stage: Stage, sent: Mapping[str, object]) -> None:
        """Raises `Refusal` for an answer that will not do."""
        questions = {Stage.BEFORE: self.study.before, Stage.AFTER: self.study.after}
        if stage in questions and stage is self.stage():
            self._roster.answer(self.sender, stage.value, accepted(questions[stage], sent))

    def enter(self) -> None:
        """Opens the interview here and not by an action, so that no message names its terms."""
        who = self._roster.participant(self.sender)
        if who is None or self.stage() is not Stage.INSTRUCTIONS:
            return
        interview = interview_at(self.study, who.place)
        slots = {**interview.save(), CLOCK: interview.case.interview.isoformat()}
        events = [{"event": "slot", "name": name, "value": value} for name, value in slots.items()]
        events.append({"event": "action", "name": "action_listen"})
        now = {"timestamp": time.time()}
        try:
            self._store.append(self.sender, [event | now for event in events], after=0)
        except StorageError:
            if not self._store.count_games(self.sender):  # or else another tab was first
                raise
        del self._game

    def allowance(self) -> Allowance:
        limit, entered = self.study.limit, self._roster.entered(self.sender)
        taken = self._game["turn"] if self._game else 0
        passed = time.time() - entered if entered else 0
        return Allowance(
            limit.turns and max(0, limit.turns - taken),
            limit.minutes and max(0, 60 * limit.minutes - passed),
        )

    def admit(self, move: Move | None) -> None:
        """Raises `Refusal` unless it may be played now. None stands for plain words."""
        if (stage := self.stage()) is not Stage.INTERVIEW:
            raise Refusal(says("closed" if self._game and stage != Stage.CONSENT else "outsider"))
        if move is not None and not isinstance(move, Play):
            raise Refusal(says("one interview"))
        left = self.allowance()
        if 0 in (left.turns, left.seconds) and not isinstance(move, Charge):
            raise Refusal(says("out of turns" if left.turns == 0 else "out of time"))
