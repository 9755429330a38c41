"""Gathers the common ground from what has been said aloud."""

from __future__ import annotations

from suspect_core.case.model import Kind, Role
from suspect_core.english.sentences import words
from suspect_core.speech.ground import Ground
from suspect_core.state.state import State


def heard_in(state: State) -> str:
    """The briefing, and the items that he was shown."""
    items = (state.file.items[key] for key in state.shown_to(state.suspect))
    return " ".join((state.case.briefing.text, *(item.text for item in items)))


def ground_of(state: State) -> Ground:
    context, claims = state.seat.context, state.ledger.standing(state.suspect)
    public = [span.begin for span in state.file.crime_times]
    dated = {moment.date() for moment in (*public, *(c.span.begin for c in claims if c.span))}
    moment = context.last_time.begin if context.last_time else next(iter(public), None)
    heard = set(words(heard_in(state)))
    people = (each for each in state.story.world.entities.values() if each.kind is Kind.PERSON)
    tellings = [claim.telling for claim in claims if claim.telling]
    return Ground(
        day=moment.date() if moment and moment.date() in dated else None,
        here=next((key for key in context.last_place[:1] if key in context.last_named), None),
        people=(
            *context.last_person,
            *(key for telling in tellings for key in telling.event.agents),
            *(each.id for each in people if heard.intersection(words(each.speech)[-1:])),
        ),
        deeds=tuple(each.event.id for each in tellings if Role.ACTION in each.roles),
        exact=state.speaker.persona.literal,
    )
