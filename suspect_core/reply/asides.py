"""What he volunteers when the talk turns to the crime, and the slip that may be among it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from suspect_core.case.model import Evidence, Slip
from suspect_core.deception.slips import Setting
from suspect_core.dialogue.sources.stance import asks_his_theory
from suspect_core.english.inflection import stems
from suspect_core.moves.move import Act
from suspect_core.moves.reading import Intent, Topic
from suspect_core.reply.response import Asked, Response
from suspect_core.state.state import State

LATEST = 2  # a slip is among his first so many asides
_OF_THE_CRIME = (Topic.CRIME, Topic.CULPRIT, Topic.MOTIVE, Topic.NEWS, Topic.PUNISHMENT)
_ROOMY = (Intent.ASK_ABOUT, Intent.ASK_WHAT, Intent.ASK_HOW, Intent.ASK_WHY, Intent.ASK_DOER)
_NARROW = (Topic.MONEY, Topic.CONVERSATION, Topic.REALLY)


def with_aside(asked: Asked, response: Response) -> Response:
    state, step = response.state, response.step
    made = state.inquiry.asides.get(state.suspect, 0)
    remarks = _remarks(state)[made:]
    silent = step.act in (Act.REFUSE, Act.CLARIFY, Act.CONCEDE) or asked.mind.confessed
    if silent or not remarks or not _leaves_room(asked):
        return response
    text, item = remarks[0]
    text = text if item else state.story.tact.sayable(text, Setting())
    slipped = item.id if item and not is_spoilt(state, state.suspect, item) else None
    state = state.with_inquiry(
        asides={**state.inquiry.asides, state.suspect: made + 1},
        slipped=(*state.inquiry.slipped, *filter(None, [slipped])),
    )
    step = replace(step, reply=f"{step.reply} {text}".strip(), slipped=slipped)
    return replace(response, state=state, step=step)


def told(state: State, text: str) -> State:
    """Notes the slips whose words he has now had from the interviewer."""
    known = state.inquiry.fed.get(state.suspect, ())
    new = [item.id for item, slip in slips(state) if item.id not in known and betrays(slip, text)]
    return (
        state.with_inquiry(fed={**state.inquiry.fed, state.suspect: (*known, *new)})
        if new
        else state
    )


def is_spoilt(state: State, suspect: str, item: Evidence) -> bool:
    """Whether he has been given the words, by the interviewer or by an item."""
    shown = (state.file.items[key].text for key in state.shown_to(suspect))
    heard = item.slip is not None and betrays(item.slip, " ".join(shown))
    return heard or item.id in state.inquiry.fed.get(suspect, ())


def betrays(slip: Slip, text: str) -> bool:
    said = stems(text)
    return any(stems(word) <= said for word in slip.words)


def slips(state: State) -> Iterator[tuple[Evidence, Slip]]:
    return ((item, item.slip) for item in state.case.evidence if item.slip)


def _remarks(state: State) -> list[tuple[str, Evidence | None]]:
    """In the order in which he makes them. A slip takes an aside's place, so all have as many."""
    dice = Random(f"asides {state.settings.seed} {state.suspect}")
    asides = state.story.dossier.suspect.asides
    remarks: list[tuple[str, Evidence | None]] = [
        (a, None) for a in dice.sample(asides, len(asides))
    ]
    own = [
        (dice.choice(slip.says), item) for item, slip in slips(state) if slip.by == state.suspect
    ]
    del remarks[max(0, len(remarks) - len(own)) :]
    first = [*remarks[: max(0, LATEST - len(own))], *own]
    return [*dice.sample(first, len(first)), *remarks[max(0, LATEST - len(own)) :]]


def _leaves_room(asked: Asked) -> bool:
    question, crime = asked.question, asked.mind.crime
    closed = question.intent not in _ROOMY and question.topic not in (Topic.CRIME, Topic.CULPRIT)
    if crime is None or closed or question.topic in _NARROW or asked.move.accusing:
        return False
    named = any(crime.id in each.events for each in question.nouns)
    on_it = named or not {*crime.themes}.isdisjoint(question.entities)
    return on_it or question.topic in _OF_THE_CRIME or asks_his_theory(question, asked.mind)
