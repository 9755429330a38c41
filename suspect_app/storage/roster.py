"""The stored studies and their participants. Each method is one transaction, as the store's are."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from suspect_app.storage.schema import conversations, participants, studies
from suspect_app.storage.store import Store


@dataclass(frozen=True)
class Participant:
    sender: str
    study: str
    place: int  # in the order of consent, from 0
    condition: str
    consented: float  # in seconds since the epoch
    before: Mapping[str, Any] | None  # the answers by item, once they are given
    after: Mapping[str, Any] | None


@dataclass(frozen=True)
class Roster:
    store: Store

    def define(self, study: str, definition: str, check: Callable[[str], None]) -> None:
        """If the study has participants, `check` is given its present definition, and may raise.

        If it has none, a new definition deals from the first place again.
        """
        with self.store.writing() as connection:
            self.store.database.exclude_others(connection)
            own = select(studies.c.definition).filter_by(id=study).with_for_update()
            kept = connection.scalar(own)
            change = studies.update().filter_by(id=study).values(definition=definition)
            if kept is None:
                connection.execute(studies.insert(), {"id": study, "definition": definition})
            elif connection.scalar(select(participants.c.sender).filter_by(study=study).limit(1)):
                check(kept)
                connection.execute(change)
            else:
                connection.execute(change.values(dealt=0))

    def studies(self) -> list[str]:
        return [row.id for row in self.store.rows(select(studies.c.id).order_by(studies.c.id))]

    def definition(self, study: str) -> str | None:
        found = self.store.rows(select(studies.c.definition).filter_by(id=study))
        return found[0].definition if found else None

    def dealt(self, study: str) -> int:
        """How many have ever consented, with those who have since withdrawn."""
        return int(self.store.rows(select(studies.c.dealt).filter_by(id=study))[0].dealt)

    def enrol(self, sender: str, study: str, condition_at: Callable[[int], str]) -> None:
        """Gives a newcomer the next place. Those who come together queue at the study's row."""
        with self.store.writing() as connection:
            place = connection.scalar(select(studies.c.dealt).filter_by(id=study).with_for_update())
            if connection.scalar(select(participants.c.sender).filter_by(sender=sender)):
                return
            connection.execute(studies.update().filter_by(id=study).values(dealt=place + 1))
            dealt = {"place": place, "condition": condition_at(place), "consented": time.time()}
            connection.execute(participants.insert(), {"sender": sender, "study": study, **dealt})

    def answer(self, sender: str, questionnaire: str, answers: Mapping[str, object]) -> None:
        """`questionnaire` is "before" or "after". The first answers to it stand."""
        unanswered = participants.c[questionnaire].is_(None)
        change = participants.update().filter_by(sender=sender).where(unanswered)
        with self.store.writing() as connection:
            connection.execute(change.values({questionnaire: json.dumps(answers)}))

    def entered(self, sender: str) -> float | None:
        """When the participant's interview began."""
        found = self.store.rows(select(conversations.c.started).filter_by(sender=sender))
        return found[0].started if found else None

    def participant(self, sender: str) -> Participant | None:
        return next(iter(self.participants(sender=sender)), None)

    def participants(self, **matching: str) -> list[Participant]:
        query = select(participants).filter_by(**matching).order_by(participants.c.place)
        return [
            Participant(*row[:-2], *(text and json.loads(text) for text in row[-2:]))
            for row in self.store.rows(query)
        ]
