"""What the skill says to each of Alexa's requests."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ask_sdk_core.response_helper import ResponseFactory
from ask_sdk_model import Intent, IntentRequest, LaunchRequest, Response

from suspect_app.channels import alexa_model
from suspect_app.channels.alexa_speech import speakable
from suspect_app.channels.case_choice import offered_cases, start_move
from suspect_app.channels.players import stored_interview
from suspect_app.channels.wording import wording
from suspect_app.errors import CommandError
from suspect_app.gate.gate import Gate
from suspect_app.gate.requests import meaning_of
from suspect_core.moves import reading
from suspect_core.moves.view import View
from suspect_core.state.state import StateError

_SAY = wording("alexa")
_FAREWELLS = (reading.Intent.STOP, reading.Intent.CLOSE)
_LEAVING = {"AMAZON.StopIntent", "AMAZON.CancelIntent", "AMAZON.NavigateHomeIntent"}
# Seconds from a request's arrival. Alexa gives up after 8, and the player must have heard any turn
# that counts, so there is time left to store it and to send it.
_TO_TAKE_A_TURN = 6
_TO_RESPOND = 7.5


@dataclass(frozen=True)
class Visit:
    """One request of one user. Alexa's sessions count for nothing: the interview outlasts them."""

    gate: Gate
    sender: str
    request: Any
    arrived: float  # by `time.monotonic`

    async def respond(self) -> Response:
        if isinstance(self.request, LaunchRequest):
            speech = self._launch()
        elif not isinstance(self.request, IntentRequest) or self.request.intent is None:
            # The end of a session, or an event. Alexa allows no speech in answer to those.
            return Response()
        elif _is_leaving(self.request.intent):
            return ResponseFactory().speak(_SAY["goodbye"]).set_should_end_session(True).response
        else:
            speech = self._answer(self.request.intent)
        try:
            text = await asyncio.wait_for(speech, self.arrived + _TO_RESPOND - time.monotonic())
        except asyncio.TimeoutError:
            text = _SAY["slow"]
        except CommandError:
            text = _SAY["unreadable"]
        return ResponseFactory().speak(speakable(text)).ask(_SAY["reprompt"]).response

    async def _launch(self) -> str:
        view = await self._view()
        if view is None:
            return await self._start_over(view)
        if view.ending:
            return _SAY["closed"].format(title=view.title)
        name = next(suspect.name for suspect in view.suspects if suspect.id == view.suspect)
        return _SAY["resumed"].format(title=view.title, name=name)

    async def _answer(self, intent: Intent) -> str:
        match intent.name:
            case alexa_model.QUESTION_INTENT:
                return await self._say(words) if (words := _words(intent)) else _SAY["missed"]
            case alexa_model.CASE_INTENT:
                return await self._choose_case(_resolved_case(intent))
            case "AMAZON.HelpIntent":
                return _SAY["help"]
            case "AMAZON.RepeatIntent":
                return await self._say("Say that again.")
            case "AMAZON.StartOverIntent":
                return await self._start_over(await self._view())
        return _SAY["missed"]

    async def _choose_case(self, slot_id: str | None) -> str:
        cases = await asyncio.to_thread(offered_cases, self.gate)
        for case in cases:
            if alexa_model.slot_id(case.id) == slot_id:
                return await self._start(case.id, await self._view())
        return _SAY["cases"].format(titles="; ".join(case.title for case in cases))

    async def _start_over(self, view: View | None) -> str:
        case_id = self.gate.settings.locked_case or (view and view.case)
        case_id = case_id or await asyncio.to_thread(self.gate.library.default_id)
        return await self._start(case_id, view)

    async def _start(self, case_id: str, present: View | None) -> str:
        under_way = present and present.turn and not present.ending
        return await self._say(start_move(case_id), after=_SAY["kept"] if under_way else "")

    async def _say(self, text: str, after: str = "") -> str:
        """`after` follows the reply, if the message was played."""
        # A request that is captured and sent again must not take a second turn.
        once = self.request.request_id and f"alexa:{self.request.request_id}"
        deadline = self.arrived + _TO_TAKE_A_TURN
        turn = await self.gate.send(self.sender, text, "alexa", once=once, deadline=deadline)
        if turn is None:
            return _SAY["heard already"]
        return turn.text if turn.notice else f"{turn.text}\n{after}"

    async def _view(self) -> View | None:
        # An interview that cannot be opened must not keep its player from starting another.
        with suppress(StateError):
            interview = await asyncio.to_thread(stored_interview, self.gate.store, self.sender)
            return interview.view() if interview else None
        return None


def _words(intent: Intent) -> str:
    slot = (intent.slots or {}).get(alexa_model.QUESTION_SLOT)
    return str(slot.value) if slot and slot.value else ""


def _is_leaving(intent: Intent) -> bool:
    """The slot for questions takes any words, so Alexa may pass a farewell on as a question."""
    return intent.name in _LEAVING or meaning_of(_words(intent)) in _FAREWELLS


def _resolved_case(intent: Intent) -> str | None:
    slot = (intent.slots or {}).get(alexa_model.CASE_SLOT)
    authorities = slot.resolutions.resolutions_per_authority if slot and slot.resolutions else ()
    return next((match.value.id for each in authorities or () for match in each.values or ()), None)
