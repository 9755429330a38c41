"""What the skill says to each of Alexa's requests."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ask_sdk_core.response_helper import ResponseFactory
from ask_sdk_model import Intent, IntentRequest, LaunchRequest, Response

from suspect_app.channels import alexa_model
from suspect_app.channels.alexa_speech import speakable
from suspect_app.channels.case_choice import offered_cases, start_move
from suspect_app.channels.players import stored_interview
from suspect_app.errors import CommandError
from suspect_app.gate.gate import Gate
from suspect_core.state import StateError
from suspect_core.view import View

_REPROMPT = "Ask a question, or say help."
_MISSED = "I didn't catch that. What is your question?"
_GOODBYE = "The interview is paused. Open the skill again to go on."
_HELP = (
    "Question the suspect in your own words. You can also say: what evidence do I have; "
    "show, and the name of an item; read my notebook; check claim, and its number; "
    "give me a hint; charge, and a name; or, let them go. "
    "Say new case to choose another, or stop to pause. What is your question?"
)
_CLOSED = "That case is closed. Say new case, start over, or stop."
_LEAVING = {"AMAZON.StopIntent", "AMAZON.CancelIntent", "AMAZON.NavigateHomeIntent"}


@dataclass(frozen=True)
class Visit:
    """One request of one user. Alexa's sessions count for nothing: the interview outlasts them."""

    gate: Gate
    sender: str
    request: Any

    async def respond(self) -> Response:
        try:
            if isinstance(self.request, LaunchRequest):
                return _listening(await self._launch())
            if not isinstance(self.request, IntentRequest) or self.request.intent is None:
                # The end of a session, or an event. Alexa allows no speech in answer to those.
                return Response()
            if self.request.intent.name in _LEAVING:
                return ResponseFactory().speak(_GOODBYE).set_should_end_session(True).response
            return _listening(await self._answer(self.request.intent))
        except CommandError:
            return _listening("The interview cannot be read just now. Please try again.")

    async def _launch(self) -> str:
        view = await self._view()
        if view is None:
            return await self._start_over(view)
        if view.ending:
            return f"Welcome back. Your last case was {view.title}. {_CLOSED}"
        name = next(suspect.name for suspect in view.suspects if suspect.id == view.suspect)
        return f"Welcome back to {view.title}. {name} is waiting. What is your question?"

    async def _answer(self, intent: Intent) -> str:
        match intent.name:
            case alexa_model.QUESTION_INTENT:
                slot = (intent.slots or {}).get(alexa_model.QUESTION_SLOT)
                return await self._say(slot.value) if slot and slot.value else _MISSED
            case alexa_model.CASE_INTENT:
                return await self._choose_case(_resolved_case(intent))
            case "AMAZON.HelpIntent":
                return _HELP
            case "AMAZON.RepeatIntent":
                return await self._say("Say that again.")
            case "AMAZON.StartOverIntent":
                return await self._start_over(await self._view())
        return _MISSED

    async def _choose_case(self, slot_id: str | None) -> str:
        cases = await asyncio.to_thread(offered_cases, self.gate)
        for case in cases:
            if alexa_model.slot_id(case.id) == slot_id:
                return await self._say(start_move(case.id))
        titles = "; ".join(case.title for case in cases)
        return f"The cases are: {titles}. Say open the case, and then its name."

    async def _start_over(self, view: View | None) -> str:
        case_id = self.gate.settings.locked_case or (view and view.case)
        case_id = case_id or await asyncio.to_thread(self.gate.library.default_id)
        return await self._say(start_move(case_id))

    async def _say(self, text: str) -> str:
        # A request that is captured and sent again must not take a second turn.
        once = self.request.request_id and f"alexa:{self.request.request_id}"
        turn = await self.gate.send(self.sender, text, "alexa", once=once)
        return turn.text if turn else f"I have heard that already. {_REPROMPT}"

    async def _view(self) -> View | None:
        # An interview that cannot be opened must not keep its player from starting another.
        with suppress(StateError):
            interview = await asyncio.to_thread(stored_interview, self.gate.store, self.sender)
            return interview.view() if interview else None
        return None


def _listening(text: str) -> Response:
    return ResponseFactory().speak(speakable(text)).ask(_REPROMPT).response


def _resolved_case(intent: Intent) -> str | None:
    slot = (intent.slots or {}).get(alexa_model.CASE_SLOT)
    authorities = slot.resolutions.resolutions_per_authority if slot and slot.resolutions else ()
    return next((match.value.id for each in authorities or () for match in each.values or ()), None)
