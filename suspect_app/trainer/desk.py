"""What a trainer can do to the stored interviews. Each function blocks on the database."""

from __future__ import annotations

from collections.abc import Iterable

import msgspec

from suspect_app.errors import Refusal
from suspect_app.reports.access import for_host
from suspect_app.research.archive import Stored, interviews_of, player_id
from suspect_app.storage.store import Conversation, Store
from suspect_core.tools.debrief.label import Conduct, Procedure, QuestionType


class Missing(Refusal):
    """No such interview, turn or file."""


class Correction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The part of a label that is the trainer's to say."""

    question: QuestionType | None
    conduct: frozenset[Conduct]
    procedure: frozenset[Procedure]


class Release(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    interviews: tuple[str, ...]
    released: bool = True


def locate(store: Store, ids: Iterable[str]) -> list[tuple[Conversation, int]]:
    """The conversation and the number of each interview, without reading any."""
    players = {player_id(each.sender): each for each in store.conversations()}
    found = []
    for name in ids:
        player, _, number = name.partition("-")
        conversation = players.get(player)
        count = store.count_games(conversation.sender) if conversation else 0
        if conversation is None or number not in map(str, range(1, count + 1)):
            raise Missing(f"There is no interview {name}. It may have been deleted.")
        found.append((conversation, int(number)))
    return found


def interview(store: Store, name: str) -> Stored:
    ((conversation, number),) = locate(store, [name])
    return interviews_of(store, conversation.sender)[number - 1]


def release(store: Store, order: Release) -> None:
    for conversation, number in locate(store, order.interviews):
        store.release(conversation.sender, number, order.released)


def correct(store: Store, name: str, turn: int, correction: Correction | None) -> None:
    """None takes a correction back."""
    stored = interview(store, name)
    if not any(each.turn == turn and each.label for each in for_host(stored).transcript):
        raise Missing(f"Interview {name} has no turn {turn} with a label to correct.")
    label = msgspec.to_builtins(correction, order="deterministic")
    store.correct(stored.sender, stored.number, turn, label)
