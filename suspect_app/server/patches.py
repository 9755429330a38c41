"""Every use of Rasa's internals. tests/app/server/test_patches.py fails if they change."""

from __future__ import annotations

from functools import cache, partial
from typing import Any

import msgspec
from rasa.core.actions.action import RemoteAction
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker
from sanic import Sanic

from suspect_app.channels.origins import refuse_other_sites


class _Result(msgspec.Struct):
    events: tuple[dict[str, Any], ...] = ()
    responses: tuple[dict[str, Any], ...] = ()


@cache
def apply() -> None:
    # Rasa wraps every store so that a failed save goes to memory and a failed read looks like a
    # new sender. Either would lose an interview without a word.
    Agent._create_tracker_store = staticmethod(lambda store, _domain: store)
    Agent.handle_message = _through_the_gate
    # Each event of an action is tried against the schemas of all kinds of event, which doubles the
    # time of a turn. Building the events, which comes next, refuses a bad one just as well.
    RemoteAction._validate_action_result = staticmethod(partial(msgspec.convert, type=_Result))
    # No channel could add this, since `rasa shell` and `--connector` load only the one they name.
    for app in Sanic._app_registry.values():
        app.register_middleware(refuse_other_sites, "request")


async def answer(
    processor: MessageProcessor, message: UserMessage, tracker: DialogueStateTracker
) -> list[Event]:
    """`MessageProcessor.handle_message` without its load and save. Gives the new events.

    Slots are not filled from entities either: only the action may set one.
    """
    before = len(tracker.events)
    await processor._handle_message_with_tracker(message, tracker)
    await processor._run_prediction_loop(message.output_channel, tracker)
    return list(tracker.events)[before:]


async def _through_the_gate(agent: Agent, message: UserMessage) -> Any:
    """Makes the gate serve Rasa's stock connectors and `rasa shell` as well, with text alone."""
    from suspect_app.gate.gate import gate_for  # which imports this module

    channel = message.input_channel or "rasa"
    if response := await gate_for(agent).send(message.sender_id, message.text or "", channel):
        await message.output_channel.send_text_message(message.sender_id, response.text)
    return getattr(message.output_channel, "messages", None)
