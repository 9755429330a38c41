"""The host's choices. They travel in the environment, so plain `rasa` commands obey them too."""

from __future__ import annotations

import os
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from suspect_app.errors import CommandError
from suspect_app.runtime import places
from suspect_core.moves.settings import Difficulty, Mode

STORIES = "SUSPECT_STORIES"
DATA = "SUSPECT_DATA"
DATABASE_URL = "SUSPECT_DATABASE_URL"
LOCK_CASE = "SUSPECT_LOCK_CASE"
LOCK_MODE = "SUSPECT_LOCK_MODE"
LOCK_DIFFICULTY = "SUSPECT_LOCK_DIFFICULTY"
LOCK_VARIANT = "SUSPECT_LOCK_VARIANT"
RATE_LIMIT = "SUSPECT_RATE_LIMIT"
WITHHOLD_DEBRIEF = "SUSPECT_WITHHOLD_DEBRIEF"
STUDY = "SUSPECT_STUDY"
ADMIN_TOKEN = "SUSPECT_ADMIN_TOKEN"
TRAINER_TOKEN = "SUSPECT_TRAINER_TOKEN"
ACTIONS_URL = "SUSPECT_ACTIONS_URL"
DUCKLING_URL = "RASA_DUCKLING_HTTP_URL"
ACTOR_URL = "SUSPECT_ACTOR_URL"
ACTOR_MODEL = "SUSPECT_ACTOR_MODEL"
ACTOR_WAIT = "SUSPECT_ACTOR_WAIT"
ACTOR_KEY = "SUSPECT_ACTOR_KEY"

LOOPBACK = "127.0.0.1"
MESSAGES_A_MINUTE = 120
_OFF = ("", "0", "false", "no", "off")


@dataclass(frozen=True)
class Settings:
    stories: Path
    data: Path
    locked_case: str | None = None
    locked_mode: str | None = None  # also forbids starting with all the evidence
    locked_difficulty: str | None = None
    locked_variant: str | None = None  # of the locked case
    rate_limit: int = MESSAGES_A_MINUTE  # for each sender; 0 is no limit
    withhold_debrief: bool = False  # until the host releases it
    study: str | None = None  # the id of a stored one, which is then all that can be played

    @classmethod
    def from_environment(cls) -> Settings:
        rate = os.environ.get(RATE_LIMIT) or str(MESSAGES_A_MINUTE)
        if not rate.isdecimal():
            raise CommandError(f"{RATE_LIMIT} must be a number of messages a minute, not {rate}.")
        if os.environ.get(LOCK_VARIANT) and not os.environ.get(LOCK_CASE):
            raise CommandError(f"A variant belongs to one case, so lock that too ({LOCK_CASE}).")
        # A trainee could otherwise get the withheld answers from an honest or an easy game.
        withhold = os.environ.get(WITHHOLD_DEBRIEF, "").lower() not in _OFF
        return cls(
            stories=Path(os.environ.get(STORIES) or places.default_stories_dir()),
            data=Path(os.environ.get(DATA) or places.default_data_dir()),
            locked_case=os.environ.get(LOCK_CASE) or None,
            locked_mode=_choice(LOCK_MODE, Mode) or (Mode.LYING.value if withhold else None),
            locked_difficulty=_choice(LOCK_DIFFICULTY, Difficulty)
            or (Difficulty.NORMAL.value if withhold else None),
            locked_variant=os.environ.get(LOCK_VARIANT) or None,
            rate_limit=int(rate),
            withhold_debrief=withhold,
            study=os.environ.get(STUDY) or None,
        )

    def offers(self, case_id: str) -> bool:
        return not self.study and (self.locked_case or case_id).casefold() == case_id.casefold()


def _choice(variable: str, kind: type[Enum]) -> str | None:
    chosen, choices = os.environ.get(variable, "").lower(), [each.value for each in kind]
    if chosen and chosen not in choices:
        raise CommandError(f"{variable} must be {' or '.join(choices)}, not {chosen}.")
    return chosen or None
