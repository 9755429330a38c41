"""One action for each kind of turn. Each works from the intent, the entities and the slots."""

from __future__ import annotations

import logging
import math
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache, partial
from typing import Any

import msgspec
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from suspect_app.actor.choice import chosen_actor
from suspect_app.actor.staging import staged
from suspect_app.errors import Refusal
from suspect_app.gate.response import Notice, Response, evidence_for, notice
from suspect_app.library import shared_library
from suspect_app.moves import Move, Play, Start, move_of, play
from suspect_app.nlu.message import CLOCK, COMMAND, DEADLINE, reading_of
from suspect_app.opening import open_interview
from suspect_app.research.remote import REPLAY, is_scripted
from suspect_app.settings import Settings
from suspect_core import Interview
from suspect_core.actor import entailment
from suspect_core.actor.prompt import Actor
from suspect_core.moves.reading import LOBBY, ORDERS, TALK, Intent
from suspect_core.moves.view import Reply
from suspect_core.state.migration import RETIRED
from suspect_core.state.state import StateError

Turn = tuple[Reply, dict[str, Any]]  # the reply, and the slots to set

logger = logging.getLogger(__name__)
_shared_actor = cache(chosen_actor)


class TurnAction(Action, ABC):
    def __init__(self) -> None:
        self._actor = _shared_actor()  # now, so that a wrong setting stops the server's start
        if self._actor:
            entailment.load()  # and so that no player waits for it

    @abstractmethod
    def take_turn(self, tracker: Tracker, actor: Actor | None) -> Turn:
        """It must change nothing, since a turn with an actor is taken twice."""

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: object
    ) -> list[dict[str, Any]]:
        try:
            reply, slots = await self._turn(tracker)
        except Refusal as refusal:
            return _turn_away(dispatcher, notice(Notice.REFUSED, str(refusal)))
        except Exception:  # or Rasa would log the whole state, with the solution, to the terminal
            logger.exception("No reply could be made to %r.", tracker.latest_message["text"])
            return _turn_away(dispatcher, notice(Notice.FAILED))
        # Only `text=` is safe for braces: a response of the domain would be read as a template.
        dispatcher.utter_message(text=reply.text, json_message=_custom(reply))
        return [SlotSet(name, value) for name, value in slots.items()]

    async def _turn(self, tracker: Tracker) -> Turn:
        if self._actor is None or _is_replay(tracker):
            return self.take_turn(tracker, None)
        deadline = (tracker.latest_message.get("metadata") or {}).get(DEADLINE, math.inf)
        return await staged(partial(self.take_turn, tracker), self._actor, deadline)


class StartCase(TurnAction):
    def name(self) -> str:
        return "action_start_case"

    def take_turn(self, tracker: Tracker, actor: Actor | None) -> Turn:
        start = _command(tracker)
        if not isinstance(start, Start):
            raise Refusal("A case is opened with /start_case.")
        settings = Settings.from_environment()
        interview = open_interview(start, shared_library(), settings)
        return interview.opening, {**interview.save(), CLOCK: interview.case.interview.isoformat()}


class MakeMove(TurnAction):
    def name(self) -> str:
        return "action_make_move"

    def take_turn(self, tracker: Tracker, actor: Actor | None) -> Turn:
        move = _command(tracker)
        if not isinstance(move, Play):
            raise Refusal("That is no move of the game.")
        interview = _resume(tracker, actor)
        return play(interview, move), _changes(interview, tracker)


class WordsAction(TurnAction, ABC):
    """Plays those parts of a message that its kind of turn may hold, and no others."""

    allowed: frozenset[Intent]

    @abstractmethod
    def name(self) -> str: ...

    def take_turn(self, tracker: Tracker, actor: Actor | None) -> Turn:
        reading, interview = reading_of(tracker.latest_message), _resume(tracker, actor)
        parts = tuple(part for part in reading.parts if part.intent in self.allowed)
        return interview.say(replace(reading, parts=parts)), _changes(interview, tracker)


class FollowOrder(WordsAction):
    allowed = frozenset(Intent)

    def name(self) -> str:
        return "action_follow_order"


class Answer(WordsAction):
    """Spends no check and ends no game."""

    allowed = frozenset(Intent) - ORDERS

    def name(self) -> str:
        return "action_answer"


class Talk(WordsAction):
    """Puts no question on his story either."""

    allowed = TALK | LOBBY | {Intent.REMARK}

    def name(self) -> str:
        return "action_talk"


def _command(tracker: Tracker) -> Move:
    arguments = next(tracker.get_latest_entity_values(COMMAND), None)
    return move_of(tracker.latest_message["intent"]["name"], arguments or {})


def _turn_away(dispatcher: CollectingDispatcher, response: Response) -> list[dict[str, Any]]:
    dispatcher.utter_message(text=response.text, json_message=response.custom)
    return []


def _is_replay(tracker: Tracker) -> bool:
    label = (tracker.slots.get("settings") or {}).get("label")
    return label == REPLAY and is_scripted(tracker.sender_id, REPLAY)


def _resume(tracker: Tracker, actor: Actor | None) -> Interview:
    try:
        return Interview.load(tracker.slots, actor=actor)
    except StateError as error:
        logger.error("An interview could not be opened. %s", error)
        raise Refusal(
            'This interview cannot be opened. Say "play" and a case for another.'
        ) from error


def _changes(interview: Interview, tracker: Tracker) -> dict[str, Any]:
    """Compared as JSON, in which the old values came and a tuple is a list."""
    return {
        name: value
        for name, value in (dict.fromkeys(RETIRED) | interview.save()).items()
        if msgspec.json.encode(value) != msgspec.json.encode(tracker.slots.get(name))
    }


def _custom(reply: Reply) -> dict[str, Any]:
    custom: dict[str, Any] = {"act": reply.act.value}
    if reply.evidence is not None:
        custom["evidence"] = evidence_for(reply.evidence)
    return custom
