"""“I never said that it was a knife”: turns a slip into evidence."""

from __future__ import annotations

from suspect_core.case.model import Evidence
from suspect_core.english.sentences import content
from suspect_core.game.comparing import rebuff
from suspect_core.game.showing import present
from suspect_core.moves.command import Command
from suspect_core.moves.record import Play
from suspect_core.reply.asides import betrays, slips
from suspect_core.reply.minds import crime_in
from suspect_core.reply.played import Played, chained, narrated
from suspect_core.resources.wordlists import words
from suspect_core.speech.narration import described, tells
from suspect_core.state.state import State


def catch(state: State, command: Command) -> Played:
    """The innocent get the same rebuff as a culprit who made no slip, or was given the words."""
    text = command.target or command.reading.text
    item = slip_meant(state, text)
    if item is None:
        said, own = _named(state, text), content(" ".join(state.story.dossier.suspect.asides))
        return rebuff(state, Play.CATCH, "you said" if said and not said & own else "no slip")
    parts = []
    if item.id not in state.inquiry.held:
        state = state.with_inquiry(held=(*state.inquiry.held, item.id))
        news = tells("gained", item=described(item))
        parts.append(narrated(state, Play.CATCH, news, found=(item.id,), caught=True))
    shown = present(state, Command(Play.PRESENT, item.id))
    return chained([*parts, shown])


def slip_meant(state: State, text: str) -> Evidence | None:
    """One that he has made, if the words point to it, or to nothing else."""
    said = _named(state, text)
    for item, slip in slips(state):
        made = slip.by == state.suspect and item.id in state.inquiry.slipped
        if made and (not said or betrays(slip, text) or said & content(" ".join(slip.says))):
            return item
    return None


def _named(state: State, text: str) -> frozenset[str]:
    """The words for what he should not know."""
    crime = crime_in(state.story)
    victims = (state.case.entities[key].speech for key in (crime.themes if crime else ()))
    return content(text) - words("challenges", "of a slip") - content(" ".join(victims))
